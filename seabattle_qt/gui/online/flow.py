"""Inviting and joining a friend on another machine, and seating them at the game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import RuleError, Rules
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.online.waiting import Waiting, explain
from seabattle_qt.gui.text import endings, refusals, words
from seabattle_qt.gui.widgets.prompt import Choice, Prompt, PromptCard
from seabattle_qt.match import Friend, Match
from seabattle_qt.net import codes
from seabattle_qt.net.line import Line, Loss
from seabattle_qt.net.meeting import Invitation, Meeting, Visit
from seabattle_qt.net.protocol import Offer
from seabattle_qt.net.reunion import Reunion
from seabattle_qt.net.session import Session
from seabattle_qt.net.tunnel import warm_up


class Online(QObject):
    """The way from a code to a seat in a match. ``session`` belongs to the match on the screen."""

    changed = Signal()  # What the match is waiting for may be something else now.

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.session: Session | None = None
        self._context, self._intents = context, context.intents
        self._controller, self._store, self._preferences = (
            context.controller,
            context.store,
            context.preferences,
        )
        self._meeting: Meeting | None = None
        self._ends_saved = False
        self.waiting = Waiting(context, lambda: self.session, self)
        self.waiting.changed.connect(self.changed)
        self.waiting.new_code_wanted.connect(lambda: self.invite(context.controller.decided))
        self.waiting.typing_wanted.connect(self.ask_for_code)
        self.waiting.hang_up_wanted.connect(self.hang_up)

    @property
    def _relay(self) -> str:
        return self._preferences.relay_for_this_run or self._preferences.relay

    def hang_up(self) -> None:
        """An unfinished game stays saved."""
        self._end_meeting()
        if session := self.session:
            self.session = None
            session.reunion.end()

    # Meeting

    def invite(self, game: Rules | Match) -> None:
        def retry() -> None:
            self.invite(game)

        invitation = Invitation(self._relay, self._context.people.own_name, game, self)
        self._meet(invitation, retry, new=isinstance(game, Rules))
        invitation.line.coded.connect(self._show_code)
        invitation.line.opened.connect(self._await_acceptance)

    def ask_for_code(self, typed: str = "") -> None:
        def submit() -> None:
            try:
                code = codes.find(card.ui.field.text())
            except codes.CodeError as error:
                card.complain(self._explain_code(error))
            else:
                self.join(code)

        self.hang_up()
        warm_up()
        card = self._wait(
            lambda: Prompt(
                self.tr("Join a friend"),
                self.tr("Type the code that your friend sees after INVITE."),
                [Choice("join", self.tr("JOIN"), submit, "main"), self._cancel()],
                field=self.tr("Code"),
            ),
        )
        card.ui.field.setMaxLength(codes.LONGEST_TEXT)
        card.ui.field.setText(typed)

    def _explain_code(self, error: codes.CodeError) -> str:
        if error.several:
            return self.tr("There are several codes here. Leave only one.")
        if error.meant:
            text = self.tr("No code has the word “{word}”. Did you mean “{meant}”?")
        elif error.word:
            text = self.tr("No code has the word “{word}”. Check its spelling.")
        else:
            text = self.tr("That is not a code. A code is a number and two words, such as {example}.")
        return text.format(word=words.breakable(error.word), meant=error.meant, example=codes.EXAMPLE)

    def join(self, code: str, *, unasked: bool = False) -> None:
        visit = Visit(
            self._relay, code, self._context.people.own_name, self._store.latest(Friend.ONLINE), self
        )
        self._meet(visit, lambda: self.ask_for_code(code), new=unasked)
        visit.offered.connect(visit.accept if unasked else partial(self._show_offer, visit))
        visit.unknown_game.connect(self._refuse_unknown_game)
        visit.bad_rules.connect(self._refuse_rules)

    def _meet(self, meeting: Meeting, retry: Callable[[], None], *, new: bool) -> None:
        def failed(loss: Loss) -> None:
            if meeting is self._meeting:
                refusal = meeting.line.refusal
                self._fail(lambda: explain(loss, refusal), retry)

        self.hang_up()
        self._meeting, self._ends_saved = meeting, new
        meeting.agreed.connect(self._begin)
        meeting.line.lost.connect(failed)
        self._wait(lambda: Prompt(self.tr("Connecting"), self.tr("Calling the relay…"), [self._cancel()]))
        if isinstance(meeting, Visit):
            meeting.line.reached.connect(self._await_host)

    def _await_host(self) -> None:
        if self._meeting:
            self._wait(
                lambda: Prompt(self.tr("Connecting"), self.tr("Looking for your friend…"), [self._cancel()])
            )

    def _show_code(self, code: str) -> None:
        def copy() -> None:
            QApplication.clipboard().setText(code)
            card.complain(self.tr("Copied. Send it to your friend, who types it under JOIN."))

        card = self._wait(
            lambda: Prompt(
                self.tr("Invite code"),
                self.tr("Tell it to your friend, who types it under JOIN. It works once."),
                [Choice("copy", self.tr("Copy"), copy, "main"), self._cancel()],
                code=code,
            )
        )

    def _await_acceptance(self) -> None:
        text = self.tr("Your friend is looking at the rules.")
        self._wait(lambda: Prompt(self.tr("Waiting for your friend"), text, [self._cancel()]))

    def _show_offer(self, visit: Visit, offer: Offer) -> None:
        def prompt() -> Prompt:
            rules = Rules.parse(offer.rules)
            lines = [
                self.tr("{name} invites you.").format(
                    name=words.breakable(offer.name) or self.tr("Your friend")
                ),
                words.rules_in_full(rules),
            ]
            decline = Choice("cancel", self.tr("Decline"), self._intents.show_start.emit)
            return Prompt(
                self.tr("Invitation"),
                "\n".join(lines),
                [Choice("accept", self.tr("Accept"), visit.accept, "main"), decline],
            )

        self._ends_saved = True
        self._wait(prompt)

    def _refuse_unknown_game(self) -> None:
        self._fail(
            lambda: self.tr("That code continues a game which is not saved on this computer."),
            self.ask_for_code,
        )

    def _refuse_rules(self, error: RuleError) -> None:
        def why() -> str:
            cause = refusals.explain(error.message)
            return self.tr("Your friend's rules cannot be played: {cause}.").format(cause=cause)

        self._fail(why, self.ask_for_code)

    def _fail(self, why: Callable[[], str], retry: Callable[[], None]) -> None:
        self._end_meeting()
        self._wait(
            lambda: Prompt(
                self.tr("Not connected"),
                why(),
                [Choice("retry", self.tr("Try once more"), retry, "main"), self._cancel()],
            )
        )

    def _end_meeting(self) -> None:
        if meeting := self._meeting:
            self._meeting, self._ends_saved = None, False
            meeting.end()

    def _wait(self, prompt: Callable[[], Prompt]) -> PromptCard:
        def with_warning() -> Prompt:
            plain = prompt()
            if not (self._ends_saved and (saved := self._battle_at_stake())):
                return plain
            warning = self.tr("A new game will end your saved online battle.")
            return plain._replace(text=f"{plain.text}\n\n{warning} {endings.cost_of_giving_up(saved)}")

        card = PromptCard(with_warning, self._intents.show_start.emit, self._context.window)
        self._intents.show_setup.emit(card)
        return card

    def _battle_at_stake(self) -> Match | None:
        saved = self._store.latest(Friend.ONLINE)
        return saved if saved and saved.at_stake else None

    def _cancel(self) -> Choice:
        return Choice("cancel", self.tr("Cancel"), self._intents.show_start.emit)

    # Playing

    def resume(self, match: Match, line: Line | None = None, *, resumed: bool = True) -> None:
        self.hang_up()
        self._seat(match, Reunion(self._relay, match, line, self), resumed=resumed)

    def _begin(self, match: Match, line: Line) -> None:
        if saved := self._store.saved.get(match.id):
            self.resume(saved, line)
            return
        if old := self._battle_at_stake():
            ended = self.tr("The new game ends your saved online battle.")
            self._context.notify(f"{ended} {endings.cost_of_giving_up(old)}", "")
        self.resume(self._controller.register(match), line, resumed=False)

    def _seat(self, match: Match, reunion: Reunion, *, resumed: bool) -> None:
        self.session = session = Session(match, reunion, self._controller, resumed=resumed)
        session.changed.connect(self.changed)
        session.rematch_agreed.connect(self._begin_rematch)
        self._intents.play.emit(match, session.player)

    def _begin_rematch(self, match: Match) -> None:
        assert self.session
        self.session.deleteLater()
        self._seat(self._controller.register(match), self.session.reunion, resumed=False)

    def rematch_offered(self) -> bool:
        return self.session is not None and self.session.rematch_offered

    def offer_rematch(self) -> None:
        if self.session:
            self.session.want_rematch(True)
        else:
            self._intents.show_start.emit()
