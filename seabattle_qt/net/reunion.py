"""Keeps a line to the friend open, and finds them again with no new code when it is lost."""

from random import uniform

from PySide6.QtCore import QObject, QTimer, Signal

from seabattle_qt.match import Match
from seabattle_qt.net.codes import reunion_code
from seabattle_qt.net.line import Line, Loss

# In milliseconds. A wait on one code doubles each time that nobody comes.
FIRST_WAIT, LONGEST_WAIT = 8000, 60_000
# The pause before a relay that fails or refuses is called again doubles in the same way.
FIRST_PAUSE = 2000

_CODES = 50


class Reunion(QObject):
    """A line to the friend that is dialled again whenever it is lost.

    Both sides try the same sequence of codes, past the spoilt ones, and wait on the first clean one.
    A spoilt code becomes clean when the relay forgets it, so a side that waits in vain starts again from the
    first. ``trouble`` is why the friend is out of reach, or None while the line is open.
    """

    changed = Signal()
    received = Signal(object)
    pinged = Signal()

    def __init__(self, relay: str, match: Match, line: Line | None, parent: QObject) -> None:
        super().__init__(parent)
        self.line: Line | None = None
        self.trouble: Loss | None = None if line else Loss.NOBODY
        self.refusal = ""
        assert match.link
        self._relay, self._secret, self._rules = relay, match.link.secret, match.settings.rules
        self._number, self._wait, self._pause = 0, FIRST_WAIT, FIRST_PAUSE
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._dial)
        if line:
            self._use(line)
        else:
            self._dial()

    def end(self) -> None:
        self._retry.stop()
        if self.line:
            self.line.hang_up()
        self.deleteLater()

    def _dial(self) -> None:
        # Uneven waits keep two sides from starting again in step and missing each other every time.
        patience = round(self._wait * uniform(0.7, 1.3))
        self._use(Line(self._relay, reunion_code(self._secret, self._number), patience, self._rules, self))

    def _use(self, line: Line) -> None:
        self.line = line
        line.reached.connect(self._reached)
        line.opened.connect(self._opened)
        line.received.connect(self.received)
        line.pinged.connect(self.pinged)
        line.lost.connect(self._lost)

    def _reached(self) -> None:
        if self.trouble in (Loss.NO_RELAY, Loss.REFUSED):
            self._set_trouble(Loss.NOBODY)

    def _opened(self) -> None:
        self._number, self._wait, self._pause = 0, FIRST_WAIT, FIRST_PAUSE
        self._set_trouble(None)

    def _lost(self, loss: Loss) -> None:
        assert self.line
        self.refusal, self.line = self.line.refusal, None
        spoilt = loss in (Loss.SPOILT_CODE, Loss.WRONG_CODE)
        self._number = (self._number + 1) % _CODES if spoilt else 0
        if loss is Loss.NOBODY:
            self._wait, self._pause = min(2 * self._wait, LONGEST_WAIT), FIRST_PAUSE
        if loss in (Loss.NO_RELAY, Loss.REFUSED):
            self._retry.start(self._pause)
            self._pause = min(2 * self._pause, LONGEST_WAIT)
        elif loss not in (Loss.NONSENSE, Loss.WE_MUST_UPDATE, Loss.THEY_MUST_UPDATE):
            self._retry.start(100)
        if not spoilt and loss is not Loss.NOBODY:
            self._set_trouble(loss)

    def _set_trouble(self, trouble: Loss | None) -> None:
        self.trouble = trouble
        self.changed.emit()
