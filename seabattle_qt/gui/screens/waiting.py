"""The popup that says what a game with a friend on another machine is waiting for."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from seabattle_qt.core.match import Phase
from seabattle_qt.gui.screens.popups import Popups
from seabattle_qt.gui.screens.prompt import Choice, Prompt, PromptCard
from seabattle_qt.gui.screens.results import ResultsCard
from seabattle_qt.gui.words import breakable, translate
from seabattle_qt.net.line import Loss
from seabattle_qt.net.session import Session
from seabattle_qt.play.controller import GameController
from seabattle_qt.storage.record import Outcome

# In milliseconds. The friend's fleet nearly always comes at once, and a popup would only flash.
GRACE_TIME = 2500


def explain(loss: Loss, refusal: str) -> str:
    nobody = translate("Online", "Nobody is waiting with that code. Check its number, or ask for a new one.")
    return {
        Loss.NO_RELAY: translate("Online", "The relay cannot be reached. Check your connection."),
        Loss.REFUSED: translate("Online", "The relay refuses: “{words}”").format(words=breakable(refusal)),
        Loss.WRONG_CODE: translate("Online", "The code was wrong, and is now used up. Try with a new one."),
        Loss.NOBODY: nobody,
        Loss.SPOILT_CODE: nobody,
        Loss.SILENCE: translate("Online", "The connection to your friend was lost."),
        Loss.HUNG_UP: translate("Online", "Your friend has left."),
        Loss.NONSENSE: translate("Online", "The other side sent nonsense, and was cut off."),
        Loss.THEY_MUST_UPDATE: translate(
            "Online", "Your friend's Sea Battle is older than yours: they must update."
        ),
        Loss.WE_MUST_UPDATE: translate(
            "Online", "Your Sea Battle is older than your friend's: you must update."
        ),
    }[loss]


class Waiting(QObject):
    new_code_wanted = Signal()
    typing_wanted = Signal()

    def __init__(self, popups: Popups, controller: GameController, parent: QObject) -> None:
        super().__init__(parent)
        self.session: Session | None = None
        self._popups, self._controller = popups, controller
        self._shown: tuple[PromptCard, Callable[[], Prompt]] | None = None
        self._grace = QTimer(self, singleShot=True, interval=GRACE_TIME)
        self._graced = ""
        for signal in self._grace.timeout, controller.changed, popups.results_shown:
            signal.connect(self.follow)

    def follow(self) -> None:
        """Put up, change or take down the popup that says what the game is waiting for."""
        session, popups = self.session, self._popups
        if not session or popups.choosing or self._controller.match.link is None:
            return
        wanted = self._wanted(session)
        shown = self._shown[1] if self._shown and self._shown[0] is popups.card else None
        if isinstance(popups.card, ResultsCard):
            popups.card.note_rematch(offered=session.rematch_offered)
        if shown and wanted == shown:
            assert self._shown
            self._shown[0].retranslate()
        elif wanted and (shown or session.rematch_wanted or not (popups.card or self._controller.paused)):
            back = self._withdraw_rematch if session.rematch_wanted else popups.show_start
            self._shown = (popups.prompt(wanted, back), wanted)
        elif shown:
            popups.dismiss()

    def _wanted(self, session: Session) -> Callable[[], Prompt] | None:
        match = self._controller.match
        if match.finished:
            return self._rematch_prompt if session.rematch_wanted else None
        if session.games_differ:
            return self._difference_prompt
        if not session.in_step:
            return self._reunion_prompt
        if match.phase is Phase.OVER and self._graced != match.id:
            self._graced = match.id
            self._grace.start()
        return self._fleet_prompt if match.phase is Phase.OVER and not self._grace.isActive() else None

    def _trouble(self) -> str:
        if not self.session or (reunion := self.session.reunion).trouble in (None, Loss.NOBODY):
            return ""
        return f"{explain(reunion.trouble, reunion.refusal)} "

    def _difference_prompt(self) -> Prompt:
        text = self.tr(
            "Your game and your friend's no longer agree, so the battle cannot go on. "
            "That happens when one of them could not be saved, or came back from a backup."
        )
        later = Choice("later", self.tr("Later"), self._popups.show_start)
        return Prompt(self.tr("The games differ"), text, [later, self._leave()])

    def _reunion_prompt(self) -> Prompt:
        return Prompt(
            self.tr("Waiting for your friend"),
            self._trouble()
            + self.tr("The game is saved, and goes on by itself when you are both back in it."),
            [
                Choice("later", self.tr("Later"), self._popups.show_start),
                Choice("invite", self.tr("New code"), self.new_code_wanted.emit),
                Choice("join", self.tr("Type a code"), self.typing_wanted.emit),
                self._leave(),
            ],
        )

    def _fleet_prompt(self) -> Prompt:
        text = self.tr(
            "The battle is over. Your friend has yet to show their fleet, so that it can be checked."
        )
        later = Choice("later", self.tr("Later"), self._popups.show_start)
        return Prompt(self.tr("Waiting for your friend"), text, [later, self._leave()])

    def _rematch_prompt(self) -> Prompt:
        text = self._trouble() + self.tr("The rematch begins when your friend wants it too.")
        return Prompt(
            self.tr("Waiting for your friend"),
            text,
            [Choice("cancel", self.tr("Cancel"), self._withdraw_rematch)],
        )

    def _withdraw_rematch(self) -> None:
        self._popups.come_back()
        if self.session:
            self.session.want_rematch(False)

    def _leave(self) -> Choice:
        def leave() -> None:
            self._popups.hang_up()
            self._popups.dismiss()
            self._controller.conclude(self._controller.decided.given_up())

        lost = Outcome.of(self._controller.decided.given_up()) is Outcome.LOSS
        label = self.tr("Leave for good: a loss") if lost else self.tr("Leave for good: no loss")
        return Choice("leave", label, leave, "danger")
