"""Animations. Each only catches the picture up with the model, so any of them can be cut short."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from seabattle_qt.play.pace import Pace

Step = Callable[[float], object]


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


class Motion(QObject):
    still_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = Pace.INSTANT
        self.reduced = False
        self.asleep = False
        self.running: dict[Hashable, QVariantAnimation] = {}

    @property
    def still(self) -> bool:
        """Whether changes show at once, with no movement."""
        return self.reduced or self.asleep or self.pace is Pace.INSTANT

    def configure(self, pace: Pace, reduced: bool, asleep: bool) -> None:
        if (pace, reduced, asleep) != (self.pace, self.reduced, self.asleep):
            self.pace, self.reduced, self.asleep = pace, reduced, asleep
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
            done()

        step(0)
        animation = self.running[key] = QVariantAnimation(self)
        animation.setStartValue(-float(delay) / milliseconds)
        animation.setEndValue(1.0)
        animation.setDuration(self.pace.scaled(delay + milliseconds))
        animation.valueChanged.connect(lambda progress: progress > 0 and step(progress))
        animation.finished.connect(finish)
        animation.start()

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
