"""Keeps a line to the friend open, and finds them again with no new code when it is lost."""

from functools import partial
from random import uniform

from PySide6.QtCore import QObject, QTimer, Signal

from seabattle_qt.match import Match
from seabattle_qt.net.codes import reunion_code
from seabattle_qt.net.events import UNANSWERED, Event, Loss, Note, Transport
from seabattle_qt.net.line import Dialler, Line
from seabattle_qt.net.nearby import network
from seabattle_qt.net.nearby.announcements import Hosting
from seabattle_qt.net.nearby.discovery import Search

# In milliseconds. A wait on one code doubles each time that nobody comes.
FIRST_WAIT, LONGEST_WAIT = 8000, 60_000
# The pause before a relay that fails or refuses is called again doubles in the same way.
FIRST_PAUSE = 2000
# Between a guest's calls to a host nearby.
NEARBY_PAUSE = 1000
# A relay keeps a note for 11 minutes, so it is written again this often.
NOTE_PAUSE = 300_000

_CODES = 50
_FINAL = (Loss.NONSENSE, Loss.WE_MUST_UPDATE, Loss.THEY_MUST_UPDATE)


def reunite(relay: str, match: Match, line: Line | None, dialler: Dialler) -> "Reunion":
    """The kind of reunion that goes with the way in which the two last met."""
    assert match.link
    kind = Reunion if not match.link.nearby else GuestReunion if match.link.host else HostReunion
    return kind(relay, match, line, dialler)


def leave_note(relay: str, match: Match, dialler: Dialler) -> None:
    """Tell a friend who is not connected that the match is given up, for as long as ``dialler`` lives.

    A match on the local network has no relay to hold a note, and calls none.
    """
    if match.link and not match.link.nearby:
        note = Note(relay, match.link.secret, write=True)
        write = partial(dialler.transport, note, None, None, lambda *_: None)
        again = QTimer(dialler, interval=NOTE_PAUSE)
        again.timeout.connect(lambda: write())
        again.start()
        write()


class Reunion(QObject):
    """A line to the friend that is dialled again whenever it is lost.

    Both sides try the same sequence of codes, past the spoilt ones, and wait on the first clean one.
    A spoilt code becomes clean when the relay forgets it, so a side that waits in vain starts again from the
    first. ``trouble`` is why the friend is out of reach, or None while the line is open.
    Word that the friend has left for good only changes ``trouble``, so a false one decides nothing.
    """

    changed = Signal()
    received = Signal(object)
    pinged = Signal()

    def __init__(self, relay: str, match: Match, line: Line | None, dialler: Dialler) -> None:
        super().__init__(dialler)
        self.line: Line | None = None
        self.trouble: Loss | None = None if line else Loss.NOBODY
        self.refusal = ""
        assert match.link
        self._reader: Transport | None = None
        self._dialler, self.relay, self._secret = dialler, relay, match.link.secret
        self._number, self._wait, self._pause = 0, FIRST_WAIT, FIRST_PAUSE
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._dial)
        if line:
            self._use(line)
        else:
            self._retry.start(0)

    def end(self) -> None:
        self._retry.stop()
        self._stop_reading()
        if self.line:
            self.line.hang_up()
        self.deleteLater()

    def _dial(self) -> None:
        # Uneven waits keep two sides from starting again in step and missing each other every time.
        patience = round(self._wait * uniform(0.7, 1.3))
        self._use(Line(self.relay, reunion_code(self._secret, self._number), patience, self._dialler))
        if not self._number and self.trouble is not Loss.LEFT_FOR_GOOD:
            self._stop_reading()
            note = Note(self.relay, self._secret, write=False)
            self._reader = self._dialler.transport(note, None, None, self._read)

    def _read(self, event: Event, _: object) -> None:
        if event is Event.NOTE:
            self._set_trouble(Loss.LEFT_FOR_GOOD)

    def _stop_reading(self) -> None:
        if self._reader:
            self._reader.close()

    def _use(self, line: Line) -> None:
        self.line = line
        line.reached.connect(self._reached)
        line.opened.connect(self._opened)
        line.received.connect(self.received)
        line.pinged.connect(self.pinged)
        line.lost.connect(self._lost)

    def _reached(self) -> None:
        if self.trouble in (Loss.NO_RELAY, Loss.NO_PORT, Loss.REFUSED):
            self._set_trouble(Loss.NOBODY)

    def _opened(self) -> None:
        self._number, self._wait, self._pause = 0, FIRST_WAIT, FIRST_PAUSE
        self._stop_reading()
        self._set_trouble(None)

    def _lost(self, loss: Loss) -> None:
        assert self.line
        self.refusal, self.line = self.line.refusal, None
        if loss not in _FINAL:
            self._retry.start(self._prepare_retry(loss))
        if loss not in (Loss.SPOILT_CODE, Loss.WRONG_CODE, Loss.NOBODY, *UNANSWERED):
            self._set_trouble(loss)

    def _prepare_retry(self, loss: Loss) -> int:
        """Get ready to connect again, and return how long to wait first."""
        self._number = (self._number + 1) % _CODES if loss in (Loss.SPOILT_CODE, Loss.WRONG_CODE) else 0
        if loss is Loss.NOBODY:
            self._wait, self._pause = min(2 * self._wait, LONGEST_WAIT), FIRST_PAUSE
        if loss not in (Loss.NO_RELAY, Loss.NO_PORT, Loss.REFUSED):
            return 100
        pause, self._pause = self._pause, min(2 * self._pause, LONGEST_WAIT)
        return pause

    def _set_trouble(self, trouble: Loss | None) -> None:
        if self.trouble is not Loss.LEFT_FOR_GOOD or trouble is None:
            self.trouble = trouble
        self.changed.emit()


class HostReunion(Reunion):
    """The host nearby. Each line has a fresh relay, so the first code is never spoilt."""

    def _dial(self) -> None:
        code = reunion_code(self._secret, 0)
        self._use(Line(Hosting.reunion(self._secret), code, None, self._dialler))


class GuestReunion(Reunion):
    """The guest nearby. It calls in turn where the host is announced, and where the host last was."""

    def __init__(self, relay: str, match: Match, line: Line | None, dialler: Dialler) -> None:
        super().__init__(relay, match, line, dialler)
        assert match.link and match.link.host
        self._last_host = match.link.host
        self._search: Search | None = None
        self._tried: list[network.Address] = []

    def end(self) -> None:
        self._end_search()
        super().end()

    def _dial(self) -> None:
        if not self._search:
            self._search = Search(self)
            self._search.changed.connect(self._hurry)
        if not self._untried():
            self._tried.clear()
        self._tried.append(address := self._untried()[0])
        self._use(Line(address, reunion_code(self._secret, 0), FIRST_WAIT, self._dialler))

    def _announced(self) -> list[network.Address]:
        return self._search.reunions(self._secret) if self._search else []

    def _untried(self) -> list[network.Address]:
        known = [*self._announced(), network.Address(self._last_host, network.USUAL_PORT)]
        return [each for each in known if each not in self._tried]

    def _hurry(self) -> None:
        """Call a newly announced address at once, and hang up a call to one that is no longer announced."""
        announced = self._announced()
        if set(announced) <= set(self._tried) or (self.line and self.line.route in announced):
            return
        if line := self.line:
            self.line = None
            line.hang_up()
        self._retry.start(0)

    def _prepare_retry(self, loss: Loss) -> int:
        return 100 if self._untried() else NEARBY_PAUSE

    def _opened(self) -> None:
        self._last_host = self._tried[-1].host
        self._tried.clear()
        self._end_search()
        super()._opened()

    def _lost(self, loss: Loss) -> None:
        if loss in _FINAL:
            self._end_search()
        super()._lost(loss)

    def _end_search(self) -> None:
        if search := self._search:
            self._search = None
            search.end()
