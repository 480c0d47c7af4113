"""The popup that says what a game with a friend on another machine is waiting for."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.online.losses import explain
from seabattle_qt.gui.online.setup import Setup
from seabattle_qt.gui.text import endings, words
from seabattle_qt.gui.text.words import breakable, friend
from seabattle_qt.gui.widgets.prompt import Choice, Prompt, PromptCard, cancel_choice, confirmation
from seabattle_qt.match import Phase, Result
from seabattle_qt.net.events import Loss
from seabattle_qt.net.reunion import leave_note
from seabattle_qt.net.session import Session

# In milliseconds. The friend's fleet nearly always comes at once, and a popup would only flash.
GRACE_TIME = 2500


class Waiting(QObject):
    """Works out what a match online is waiting for, and words the popup that says so."""

    changed = Signal()
    hang_up_wanted = Signal()

    def __init__(self, context: Context, session: Callable[[], Session | None], setup: Setup) -> None:
        super().__init__(setup)
        self._window, self._controller, self._intents = context.window, context.controller, context.intents
        self._session, self._setup = session, setup
        self._grace = QTimer(self, singleShot=True, interval=GRACE_TIME)
        self._grace.timeout.connect(self.changed)
        self._graced = ""
        self._asked_to_leave: Session | None = None

    def prompt(self) -> Callable[[], Prompt] | None:
        """The function that words the popup, or None while there is nothing to wait for."""
        wait = self._wait_prompt()
        if not wait or self._asked_to_leave is not self._session():
            self._asked_to_leave = None
        return self._leave_prompt if self._asked_to_leave else wait

    def _wait_prompt(self) -> Callable[[], Prompt] | None:
        match, session = self._controller.match, self._session()
        if not session:
            return None
        if match.finished:
            return self._rematch_prompt if session.rematch_wanted else None
        if session.reunion.trouble is Loss.LEFT_FOR_GOOD:
            return self._left_prompt
        if session.games_differ:
            return self._difference_prompt
        if not session.in_step:
            return self._reunion_prompt
        if match.phase is Phase.OVER and self._graced != match.id:
            self._graced = match.id
            self._grace.start()
        return self._fleet_prompt if match.phase is Phase.OVER and not self._grace.isActive() else None

    def card(self, prompt: Callable[[], Prompt]) -> PromptCard:
        if self._asked_to_leave:
            self._card = PromptCard(prompt, self._stay, self._window)
        elif self._controller.match.finished:
            self._card = PromptCard(prompt, self._withdraw_rematch, self._window)
        else:
            self._card = PromptCard(prompt, self._intents.go_home.emit, self._window)
            self._card.guard.ignore_keys_briefly()
        return self._card

    def reword(self, prompt: Callable[[], Prompt] | None) -> bool:
        """Bring the latest card up to date, if it is for this prompt."""
        if same := self._card.prompt == prompt:
            self._card.retranslate()
        return same

    @property
    def _name(self) -> str:
        match = self._controller.match
        return match.names[match.me.other]

    def _wait(self, text: str, choices: list[Choice]) -> Prompt:
        heading = self._name and self.tr("Waiting for {name}").format(name=breakable(self._name))
        return Prompt(self.tr("Waiting for your friend"), text, choices, heading=heading)

    def _trouble(self) -> str:
        if not (session := self._session()) or (reunion := session.reunion).trouble in (None, Loss.NOBODY):
            return ""
        return explain(reunion.trouble, reunion.refusal, self._name)

    def _difference_prompt(self) -> Prompt:
        text = self.tr(
            "{name}'s game and yours no longer agree, so the battle cannot go on. "
            "That happens when one of them could not be saved, or came back from a backup."
        ).format(name=friend(self._name))
        return Prompt(self.tr("The games differ"), text, [self._later(), self._leave()])

    def _left_prompt(self) -> Prompt:
        text = words.sentences(self._trouble(), endings.cost_of_giving_up(self._controller.decided))
        end = Choice("leave", self.tr("End the game"), self._ask_to_leave)
        return Prompt(self.tr("Your friend has left"), text, [self._later(), end])

    def _reunion_prompt(self) -> Prompt:
        def invite() -> None:
            setup.invite(self._controller.decided, nearby=nearby)

        setup, link = self._setup, self._controller.decided.link
        nearby = link is not None and link.nearby
        saved = self.tr("The game is saved, and goes on by itself when you are both back in it.")
        advice = self.tr("If your friend does not come, ask whether they have left it for good.")
        new_code = Choice("invite", self.tr("New code"), invite)
        join = Choice("join", self.tr("Type a code"), setup.list_nearby if nearby else setup.ask_for_code)
        text = words.sentences(self._trouble(), saved, advice)
        return self._wait(text, [self._later(), new_code, join, self._leave()])

    def _fleet_prompt(self) -> Prompt:
        text = self.tr(
            "The battle is over. {name} has yet to show their fleet, so that it can be checked."
        ).format(name=friend(self._name))
        return self._wait(text, [self._later(), self._leave()])

    def _rematch_prompt(self) -> Prompt:
        text = self.tr("{name} has yet to accept the rematch.").format(name=friend(self._name))
        return self._wait(self._trouble() or text, [cancel_choice(self._withdraw_rematch)])

    def _withdraw_rematch(self) -> None:
        self._intents.back.emit()
        if session := self._session():
            session.want_rematch(False)

    def _later(self) -> Choice:
        return Choice("later", self.tr("Later"), self._intents.go_home.emit)

    def _leave(self) -> Choice:
        lost = self._controller.decided.outcome_if_given_up.result is Result.LOSS
        label = self.tr("Leave for good: a loss") if lost else self.tr("Leave for good: no loss")
        return Choice("leave", label, self._ask_to_leave)

    def _ask_to_leave(self) -> None:
        """Ask before leaving for good, since a click that was meant as a shot may have hit the button."""
        self._asked_to_leave = self._session()
        self.changed.emit()

    def _leave_prompt(self) -> Prompt:
        def leave() -> None:
            self._tell_of_leaving()
            self.hang_up_wanted.emit()
            self._intents.resume.emit()
            self._controller.give_up()

        text, heading = (
            endings.cost_of_giving_up(self._controller.decided),
            self.tr("Leave this game for good?"),
        )
        question = confirmation(self.tr("Waiting for your friend"), text, self.tr("Leave"), leave, self._stay)
        return question._replace(in_title=True, heading=heading)

    def _tell_of_leaving(self) -> None:
        if (session := self._session()) and (reunion := session.reunion).trouble is not Loss.LEFT_FOR_GOOD:
            # Also with an open line, which may be dead by now.
            leave_note(reunion.relay, self._controller.decided, self._setup.dialler)
            if reunion.line:
                reunion.line.hang_up(for_good=True)

    def _stay(self) -> None:
        self._asked_to_leave = None
        self.changed.emit()
