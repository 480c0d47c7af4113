"""One match against a friend on another machine: what is told to them, and what is done about their state."""

from dataclasses import replace

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from seabattle_qt.match import Check, Match
from seabattle_qt.net import receipts, referee
from seabattle_qt.net.events import Loss
from seabattle_qt.net.protocol import Message, Phrase, RefusedError, State
from seabattle_qt.net.remote import RemoteAgent
from seabattle_qt.net.reunion import Reunion
from seabattle_qt.play.controller import GameController

# How long to wait for a state that fits the game, after one that does not, in milliseconds.
CATCH_UP_TIME = 2500
# A phrase that follows the last one sooner than this is dropped.
PHRASE_GAP = 1000


class Session(QObject):
    """Connects the controller to the friend, for one match.

    ``in_step``: the friend's state has agreed with the match on this line, so a move may be made.
    A side can lose moves that it has told, to a failed save or an old backup, but only between two lines.
    So a contradiction is cheating only once the two are in step. Before that, the ``games_differ``.
    """

    changed = Signal()
    rematch_agreed = Signal(Match)  # With the new match.
    phrase_heard = Signal(str)

    def __init__(self, match: Match, reunion: Reunion, controller: GameController, *, resumed: bool) -> None:
        super().__init__(reunion)
        self.reunion = reunion
        self.agent = RemoteAgent(match.id, controller)
        self.in_step = not resumed
        self.games_differ = self.rematch_wanted = self.rematch_offered = False
        self._controller = controller
        self._told = match
        self._sent: State | None = None
        self._heard_on_this_line = self._rematch_begun = False
        self._next_phrase = QDeadlineTimer(0)
        self._catch_up_due = QTimer(self, singleShot=True, interval=CATCH_UP_TIME)
        self._catch_up_due.timeout.connect(self._give_up_on_catching_up)
        reunion.received.connect(self._receive)
        reunion.pinged.connect(self._begin_rematch_if_agreed)
        reunion.changed.connect(self._on_line_changed)
        controller.save_tried.connect(self._on_save_tried)
        self._send()

    def want_rematch(self, wanted: bool) -> None:
        """Ask for a rematch, or withdraw.

        It begins at the friend's next message, which shows they are there.
        """
        self.rematch_wanted = wanted
        self._send()
        self.changed.emit()
        if self._rematch_begun:
            self._begin_rematch_if_agreed()

    @property
    def friend_has_left(self) -> bool:
        return self.reunion.trouble in (Loss.HUNG_UP, Loss.LEFT_FOR_GOOD)

    @property
    def shot_is_held(self) -> bool:
        """Whether the friend has fired, and a pause here keeps them from the answer."""
        match = self._controller.decided
        fired = len(self.agent.state.shots) > len(match.game.chosen_by(match.me.other))
        return fired and self._controller.paused and self.in_step and not match.game.over

    def say(self, phrase: str) -> None:
        if self.reunion.line:
            self.reunion.line.send(Phrase(phrase))

    @property
    def _current(self) -> bool:
        return self._controller.decided.id == self._told.id

    def _on_line_changed(self) -> None:
        self._sent = None
        self.in_step = self.rematch_offered = self._heard_on_this_line = self._rematch_begun = False
        self._send()
        self.changed.emit()

    def _on_save_tried(self, match: Match) -> None:
        """Tell the friend of a move, even if its save failed, so that a full disk keeps nobody waiting."""
        if match.id == self._told.id:
            self._told = match
            self._send()
            QTimer.singleShot(0, self, self._act)

    def _send(self) -> None:
        match, line = self._told, self.reunion.line
        state = referee.state_of(match, rematch=self.rematch_wanted)
        if line and line.is_open and state != self._sent:
            assert match.link
            self._sent = state
            line.send(replace(state, receipt=receipts.receipt(match), your_receipt=match.link.their_receipt))

    def _receive(self, message: Message) -> None:
        if not self._current:
            return
        if isinstance(message, Phrase):
            if self._next_phrase.hasExpired():
                self._next_phrase.setRemainingTime(PHRASE_GAP)
                self.phrase_heard.emit(message.id)
            return
        match = self._controller.decided
        if not isinstance(message, State):
            self._refuse(RefusedError("the game has already been agreed"))
        elif message == self.agent.state and self._heard_on_this_line:
            self._refuse(RefusedError("it is repeated"))
        elif match.finished:
            self._rematch_begun = message.game == referee.rematch_id(match.id)
            self.rematch_offered = self._rematch_begun or (message.game == match.id and message.rematch)
            self._begin_rematch_if_agreed()
        elif referee.rematch_id(message.game) == match.id and message.salt and not match.game.moves:
            self.in_step = True  # They are still at the results of the game before.
        else:
            self._check(message)
        self.changed.emit()

    def _check(self, state: State) -> None:
        controller = self._controller
        if not self.in_step:
            self._make_up_for_losses(state)
        try:
            referee.check_state(controller.decided, state)
        except RefusedError as error:
            self._refuse(error)
            self._catch_up_due.start()
        except referee.CheatError as error:
            if self.in_step:
                controller.end_online(error.check, controller.decided.game)
            else:
                self._catch_up_due.start()
        else:
            self._accept(state)

    def _make_up_for_losses(self, state: State) -> None:
        controller, match = self._controller, self._controller.decided
        if later := receipts.later_position(match, state):
            controller.catch_up(*later)
        elif referee.may_place_again(match, state):
            controller.note_seal(state.seal, state.receipt)

    def _accept(self, state: State) -> None:
        if not (self._heard_on_this_line or state.seal) and self._sent and self._sent.seal:
            self._sent = None  # They have only just begun this game, and may have missed our seal.
            self._send()
        self._catch_up_due.stop()
        self.in_step = self._heard_on_this_line = True
        self.games_differ, self.rematch_offered = False, state.rematch
        link = self._controller.decided.link
        if link and link.their_seal != state.seal:
            self._controller.note_seal(state.seal, state.receipt)
        elif link and link.their_receipt != state.receipt:
            self._controller.note_receipt(state.receipt)
        self.agent.hear(state)
        self._act()

    def _refuse(self, error: RefusedError) -> None:
        assert self.reunion.line
        self.reunion.line.refuse(error)

    def _give_up_on_catching_up(self) -> None:
        self.games_differ = True
        self.changed.emit()

    def _act(self) -> None:
        """End the battle or the match, if the friend's state does."""
        controller, match = self._controller, self._controller.decided
        if not self._current or match.finished:
            return
        theirs, game, them = self.agent.state, match.game, match.me.other
        if match.game.over:
            # Only after our own fleet has gone out: a verified game is not there to be continued.
            if theirs.salt and theirs.fleet is not None and self._told.game.over:
                self._verify(theirs.salt, theirs.fleet)
        elif (
            theirs.resigned
            # All that they fired or answered before it comes first.
            and (theirs.shots, theirs.answers) == (game.chosen_by(them), game.answers_to(match.me))
            and not (game.pending and game.turn is them)
        ):
            controller.resign(them)

    def _verify(self, salt: str, fleet: str) -> None:
        controller, match = self._controller, self._controller.decided
        game = referee.final_game(match, self.agent.state)
        try:
            controller.end_online(Check.VERIFIED, game, referee.verified_fleet(match, game, salt, fleet))
        except referee.CheatError as error:
            controller.end_online(error.check, game)

    def _begin_rematch_if_agreed(self) -> None:
        if self._current and self.rematch_wanted and self.rematch_offered:
            self.rematch_wanted = False
            self.rematch_agreed.emit(referee.rematch_of(self._controller.decided))
