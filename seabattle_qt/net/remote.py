"""A friend on another machine, as one more kind of player."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal

from seabattle_qt.core import Chart, Rules, Square
from seabattle_qt.core.match import Match
from seabattle_qt.net import referee
from seabattle_qt.net.protocol import Message, RefusedError, State
from seabattle_qt.net.reunion import Reunion
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.players import Player


class RemoteFriend(Player):
    """Replies to the controller from the friend's latest `State`, and tells them of ours once it is saved.

    Since nothing is told before it is saved, a crash can lose nothing that the other side has seen.
    """

    changed = Signal()
    rematch_agreed = Signal(Match)
    _look_again = Signal()

    def __init__(self, match: Match, reunion: Reunion, controller: GameController) -> None:
        super().__init__(None, controller)
        self.reunion = reunion
        self.rematch_wanted = False
        self._controller = controller
        self._saved = match
        self._theirs = State(match.id)
        self._sent: State | None = None
        self._heard_on_this_line = False
        self._shot_after: int | None = None
        self._answer_after: int | None = None
        # Queued, so that the controller never gets a reply while it is still asking.
        self._look_again.connect(self._act, Qt.ConnectionType.QueuedConnection)
        reunion.received.connect(self._receive)
        reunion.changed.connect(self._follow_line)
        controller.saved.connect(self._publish)
        self._publish(match)

    @property
    def rematch_offered(self) -> bool:
        return self._theirs.rematch

    def request_fleet(self, rules: Rules) -> None:
        pass  # It stays with the friend. Their seal says that it is placed.

    def request_shot(self, chart: Chart) -> None:
        self._shot_after = len(chart.shots)
        self._look_again.emit()

    def request_answer(self, square: Square, chart: Chart) -> None:
        self._answer_after = len(chart.shots)
        link = self._controller.decided.link
        if link and link.in_flight != square:
            self._controller.amend(lambda match: match.with_link(in_flight=square))
        self._look_again.emit()

    def cancel(self) -> None:
        self._shot_after = self._answer_after = None

    def want_rematch(self, wanted: bool) -> None:
        self.rematch_wanted = wanted
        self._publish(self._saved)
        self.changed.emit()

    def _follow_line(self) -> None:
        self._sent, self._heard_on_this_line = None, False
        self._publish(self._saved)
        self.changed.emit()

    def _publish(self, match: Match) -> None:
        if match.id != self._saved.id:
            return
        self._saved = match
        state, line = referee.state_of(match, rematch=self.rematch_wanted), self.reunion.line
        if line and line.is_open and state != self._sent:
            self._sent = state
            line.send(state)
        self._look_again.emit()

    def _receive(self, message: Message) -> None:
        match = self._controller.decided
        if match.id != self._saved.id:
            return
        try:
            if not isinstance(message, State):
                raise RefusedError("the game has already been agreed")
            if match.finished and message.game == referee.rematch_id(match):
                message = replace(self._theirs, rematch=True)  # They have begun it, so they did agree.
            elif message == self._theirs and self._heard_on_this_line:
                raise RefusedError("it is repeated")
            elif not match.finished:
                referee.check_state(match, message)
        except RefusedError as error:
            assert self.reunion.line
            self.reunion.line.refuse(error)
        except referee.CheatError as error:
            self._controller.conclude(match.with_link(check=error.check))
        else:
            if not (self._heard_on_this_line or message.seal) and self._sent and self._sent.seal:
                self._sent = None  # They have only just begun this game, and may have missed our seal.
                self._publish(self._saved)
            self._theirs, self._heard_on_this_line = message, True
            self._act()
            self.changed.emit()

    def _act(self) -> None:
        """Take the next step that the friend's state allows. Each step is saved, and then this runs again."""
        controller, theirs = self._controller, self._theirs
        match = controller.decided
        if match.id != self._saved.id or not match.link:
            return
        me, charts = match.me, match.game.charts
        if match.finished:
            if self.rematch_wanted and theirs.rematch:
                self.rematch_wanted = False
                self.rematch_agreed.emit(match)
        elif theirs.seal and not match.link.their_seal:
            controller.amend(lambda match: match.with_link(their_seal=theirs.seal))
        elif match.game.over:
            # Only after our own fleet has gone out: a verified game is not there to be continued.
            if theirs.salt and theirs.fleet is not None and self._saved.game.over:
                controller.conclude(referee.opened(match, theirs.salt, theirs.fleet))
        elif self._answer_after is not None and len(theirs.answers) > self._answer_after:
            self.answered.emit(theirs.answers[self._answer_after])
        elif self._shot_after is not None and len(theirs.shots) > self._shot_after:
            self.shot_chosen.emit(theirs.shots[self._shot_after])
        elif theirs.resigned and (len(theirs.shots), len(theirs.answers)) == (
            len(charts[me.other].shots),
            len(charts[me].shots),
        ):
            controller.resign(me.other)
