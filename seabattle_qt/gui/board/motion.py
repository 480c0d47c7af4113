"""Animations. Each only catches the picture up with the model, so any of them can be cut short."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import sin, tau

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from seabattle_qt.play.pace import Pace

Step = Callable[[float], object]

ease_out = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress
ease_in_out = QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress


def shake(progress: float) -> float:
    """Three swings between -1 and 1 that die away."""
    return sin(progress * 3 * tau) * (1 - progress)


class Motion(QObject):
    """Runs a scene's animations at the player's pace."""

    still_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = Pace.INSTANT
        self.reduced = False
        self.suspended = False
        self.lag = 0.0
        self.running: dict[Hashable, QVariantAnimation] = {}

    @property
    def still(self) -> bool:
        """Whether changes show at once, with no movement."""
        return self.reduced or self.suspended or self.pace is Pace.INSTANT

    def configure(self, pace: Pace, reduced: bool, suspended: bool) -> None:
        if (pace, reduced, suspended) != (self.pace, self.reduced, self.suspended):
            self.pace, self.reduced, self.suspended = pace, reduced, suspended
            if self.still:
                self.settle()
            self.still_changed.emit()

    def play(
        self,
        milliseconds: float,
        step: Step,
        *,
        delay: float = 0,
        done: Callable[[], object] = lambda: None,
        key: Hashable = None,
    ) -> None:
        """Call ``step`` with the progress from 0 to 1, then ``done``. It replaces one of the same ``key``."""
        key = object() if key is None else key
        self.drop(key)
        if self.still:
            step(1)
            done()
            return

        def finish() -> None:
            self.drop(key)
            step(1)  # The last value can fall short by a rounding error.
            done()

        step(0)
        delay += self.lag
        animation = self.running[key] = QVariantAnimation(self)
        animation.setStartValue(-float(delay) / milliseconds)
        animation.setEndValue(1.0)
        animation.setDuration(self.pace.scaled(delay + milliseconds))
        animation.valueChanged.connect(lambda progress: progress > 0 and step(progress))
        animation.finished.connect(finish)
        animation.start()

    def after(self, milliseconds: float, done: Callable[[], object]) -> None:
        """Call ``done`` after a wait, which follows the pace and is cut short as an animation is."""
        self.play(milliseconds, lambda _: None, done=done)

    @contextmanager
    def following(self, key: Hashable) -> Iterator[None]:
        """Delay all that is played inside the block until the animation of this key has ended."""
        if earlier := self.running.get(key):
            self.lag = (earlier.duration() - earlier.currentTime()) * 1000 / self.pace.scaled(1000)
        try:
            yield
        finally:
            self.lag = 0

    def drop(self, key: Hashable) -> None:
        """Stop an animation where it is."""
        if animation := self.running.pop(key, None):
            animation.blockSignals(True)
            animation.stop()
            animation.deleteLater()

    def settle(self) -> None:
        """Take every animation to its end."""
        while self.running:
            animation = next(iter(self.running.values()))
            animation.setCurrentTime(animation.duration())
