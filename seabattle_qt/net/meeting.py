"""Two people meet on a code: the host offers a game, and the guest accepts it."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from seabattle_qt.core import RuleError, Rules
from seabattle_qt.core.game import Side
from seabattle_qt.match import Friend, Match, Settings
from seabattle_qt.net.events import UNANSWERED, Loss, Route
from seabattle_qt.net.line import Dialler, Line
from seabattle_qt.net.nearby.network import Address
from seabattle_qt.net.protocol import Accept, Message, Offer, RefusedError
from seabattle_qt.net.referee import new_link

# How long a guest waits for a host on the code, in milliseconds.
HOST_TIME = 6000
# How long a guest nearby goes on calling, and the pause between rounds. The system may be asking a player
# whether to allow it.
CALL_TIME, CALL_PAUSE = 20_000, 1000


class Meeting(QObject):
    """One side of a meeting. ``agreed`` gives the match, with no seed yet, and hands the open line over."""

    agreed = Signal(Match, Line)
    reached = Signal()
    lost = Signal(object)

    def __init__(self, line: Line, parent: QObject) -> None:
        super().__init__(parent)
        self._handed_over = False
        self._use(line)

    def end(self) -> None:
        if not self._handed_over:
            self.line.hang_up()
        self.deleteLater()

    def _use(self, line: Line) -> None:
        self.line = line
        line.reached.connect(self.reached)
        line.received.connect(self._receive)
        line.lost.connect(self._lose)

    def _lose(self, loss: Loss) -> None:
        self.lost.emit(loss)

    def _receive(self, message: Message) -> None:
        raise NotImplementedError

    def _agree(self, match: Match) -> None:
        self._handed_over = True
        self.line.received.disconnect(self._receive)
        route = self.line.route
        host = route.host if isinstance(route, Address) else None
        self.agreed.emit(match.with_link(nearby=not isinstance(route, str), host=host), self.line)


def _new_match(offer: Offer, me: Side, names: tuple[str, str]) -> Match:
    match = Match.new(offer.game, Settings(Rules.for_battle(offer.rules), Friend.ONLINE), 0, me)
    return replace(match.with_participants(name=names), link=new_link(offer.secret))


class Invitation(Meeting):
    """The host's side. It offers a new game under these rules, or else the saved one."""

    def __init__(self, route: Route, name: str, game: Rules | Match, dialler: Dialler) -> None:
        super().__init__(Line(route, None, None, dialler), dialler)
        self._saved = game if isinstance(game, Match) else None
        if isinstance(game, Match):
            # The friend has the secret. Someone else who types the code must not get it.
            self._offer = Offer(game.id, secrets.token_hex(32), game.settings.rules.key, name, continued=True)
        else:
            self._offer = Offer(secrets.token_hex(16), secrets.token_hex(32), game.key, name, continued=False)
        self.line.opened.connect(lambda: self.line.send(self._offer))

    def _receive(self, message: Message) -> None:
        if isinstance(message, Accept):
            self._agree(self._saved or _new_match(self._offer, Side.FIRST, (self._offer.name, message.name)))
        else:
            self.line.refuse(RefusedError("the offer has not been accepted"))


class Visit(Meeting):
    """The guest's side. An offer to continue one of the ``saved`` games needs no question.

    ``routes`` is a relay, or the addresses of a host nearby, which are called in turn and in several rounds.
    ``delayed`` comes when the first round has failed.
    """

    delayed = Signal()
    offered = Signal(Offer)
    unknown_game = Signal()
    bad_rules = Signal(object)  # With the RuleError.

    def __init__(
        self, routes: Sequence[Route], code: str, name: str, saved: Sequence[Match], dialler: Dialler
    ) -> None:
        super().__init__(Line(routes[0], code, HOST_TIME, dialler), dialler)
        self._routes, self._code, self._name, self._saved = routes, code, name, saved
        self._offer: Offer | None = None
        self._dialler = dialler
        self._losses: list[Loss] = []
        self._deadline = QDeadlineTimer(CALL_TIME)
        self._next_call = QTimer(self, singleShot=True)
        self._next_call.timeout.connect(self._call)

    def end(self) -> None:
        self._next_call.stop()
        super().end()

    def accept(self) -> None:
        if self._offer and self.line.is_open:
            self.line.send(Accept(self._name))
            self._agree(_new_match(self._offer, Side.SECOND, (self._offer.name, self._name)))

    def _call(self) -> None:
        route = self._routes[len(self._losses) % len(self._routes)]
        self._use(Line(route, self._code, HOST_TIME, self._dialler))

    def _lose(self, loss: Loss) -> None:
        self._losses.append(loss)
        latest_round = self._losses[-len(self._routes) :]
        if loss not in (*UNANSWERED, Loss.NOBODY):
            self.lost.emit(loss)
        elif len(self._losses) % len(self._routes):
            self._next_call.start(0)
        elif self._deadline.hasExpired() or set(latest_round) == {Loss.NOBODY}:
            self.lost.emit(latest_round[0])
        else:
            self._next_call.start(CALL_PAUSE)
            if len(self._losses) == len(self._routes):
                self.delayed.emit()

    def _receive(self, message: Message) -> None:
        if self._offer or not isinstance(message, Offer):
            self.line.refuse(RefusedError("only one offer is expected"))
        elif not message.continued:
            self._consider(message)
        elif saved := next((match for match in self._saved if match.id == message.game), None):
            self.line.send(Accept(self._name))
            self._agree(saved)
        else:
            self.unknown_game.emit()

    def _consider(self, offer: Offer) -> None:
        try:
            Rules.for_battle(offer.rules)
        except RuleError as error:
            self.bad_rules.emit(error)
        else:
            self._offer = offer
            self.offered.emit(offer)
