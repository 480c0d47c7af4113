"""Inviting, joining and waiting: the popups of a game with a friend on another machine."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import Rules
from seabattle_qt.core.link import Check
from seabattle_qt.core.match import Friend, Match, Phase
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui import words
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.screens.popups import Popups
from seabattle_qt.gui.screens.prompt import Choice, Prompt, PromptCard
from seabattle_qt.gui.screens.results import ResultsCard
from seabattle_qt.net import codes, referee
from seabattle_qt.net.line import Line, Loss
from seabattle_qt.net.meeting import Invitation, Meeting, Visit
from seabattle_qt.net.protocol import Offer
from seabattle_qt.net.relay import warm_up
from seabattle_qt.net.remote import RemoteFriend
from seabattle_qt.net.reunion import Reunion
from seabattle_qt.play.archive import Archive
from seabattle_qt.play.controller import GameController


class Online(QObject):
    """``friend`` is the other side of the game on the screen. ``relay`` overrides the preference."""

    def __init__(
        self,
        popups: Popups,
        controller: GameController,
        archive: Archive,
        preferences: Preferences,
        relay: str,
    ) -> None:
        super().__init__(popups)
        self.friend: RemoteFriend | None = None
        self._popups, self._controller, self._archive = popups, controller, archive
        self._preferences, self._relay_given = preferences, relay
        self._meeting: Meeting | None = None
        self._waiting: tuple[PromptCard, Callable[[], Prompt]] | None = None
        # The friend's fleet nearly always comes at once, and a popup would only flash over the last sinking.
        self._grace = QTimer(self, singleShot=True, interval=2500)
        self._graced = ""
        for signal in self._grace.timeout, controller.changed, popups.results_shown:
            signal.connect(self._follow)

    @property
    def _relay(self) -> str:
        return self._relay_given or self._preferences.relay

    def close(self) -> None:
        """Hang up. An unfinished game stays saved."""
        self._end_meeting()
        if friend := self.friend:
            self.friend = None
            friend.reunion.end()

    # Meeting

    def invite(self, game: Rules | Match) -> None:
        def retry() -> None:
            self.invite(game)

        invitation = Invitation(self._relay, self._preferences.name, game, self)
        self._meet(invitation, retry)
        invitation.line.coded.connect(self._show_code)
        invitation.line.opened.connect(self._await_acceptance)

    def ask_for_code(self, typed: str = "") -> None:
        def submit() -> None:
            if code := codes.tidy(card.ui.field.text()):
                self.join(code)
            else:
                card.complain(
                    self.tr("That is not a code. A code is a number and two words, such as 7-guitar-revenge.")
                )

        self._popups.leave_game()
        warm_up()
        card = self._popups.prompt(
            lambda: Prompt(
                self.tr("Join a friend"),
                self.tr("Type the code that your friend sees after INVITE."),
                [Choice("join", self.tr("JOIN"), submit, "main"), self._cancel()],
                field=self.tr("Code"),
            ),
            self._popups.show_start,
        )
        card.ui.field.setText(typed)

    def join(self, code: str, *, unasked: bool = False) -> None:
        visit = Visit(self._relay, code, self._preferences.name, self._archive.saved.get(Friend.ONLINE), self)
        self._meet(visit, lambda: self.ask_for_code(code))
        visit.offered.connect(visit.accept if unasked else partial(self._show_offer, visit))
        visit.unknown_game.connect(self._refuse_unknown_game)

    def _meet(self, meeting: Meeting, retry: Callable[[], None]) -> None:
        def failed(loss: Loss) -> None:
            if meeting is self._meeting:
                self._fail(lambda: self._why(loss), retry)

        self._popups.leave_game()
        self._meeting = meeting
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
            rules, saved = RULE_SETS[offer.rules], self._archive.saved.get(Friend.ONLINE)
            lines = [
                self.tr("{name} invites you.").format(name=offer.name or self.tr("Your friend")),
                f"{words.rules_name(rules)}. {words.rules_line(rules)}",
                *(
                    [self.tr("Your saved online game will be left unverified.")]
                    if saved and saved.at_stake
                    else []
                ),
            ]
            decline = Choice("cancel", self.tr("Decline"), self._popups.show_start)
            return Prompt(
                self.tr("Invitation"),
                "\n".join(lines),
                [Choice("accept", self.tr("Accept"), visit.accept, "main"), decline],
            )

        self._wait(prompt)

    def _refuse_unknown_game(self) -> None:
        self._fail(
            lambda: self.tr("That code continues a game which is not saved on this computer."),
            self.ask_for_code,
        )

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
            self._meeting = None
            meeting.end()

    def _wait(self, prompt: Callable[[], Prompt]) -> PromptCard:
        return self._popups.prompt(prompt, self._popups.show_start)

    def _cancel(self) -> Choice:
        return Choice("cancel", self.tr("Cancel"), self._popups.show_start)

    def _why(self, loss: Loss) -> str:
        nobody = self.tr("Nobody is waiting with that code. Check its number, or ask for a new one.")
        return {
            Loss.NO_RELAY: self.tr("The relay cannot be reached. Check your connection."),
            Loss.WRONG_CODE: self.tr("The code was wrong, and is now used up. Try with a new one."),
            Loss.NOBODY: nobody,
            Loss.SPOILT_CODE: nobody,
            Loss.SILENCE: self.tr("The connection to your friend was lost."),
            Loss.HUNG_UP: self.tr("Your friend has left."),
            Loss.NONSENSE: self.tr("The other side sent nonsense, and was cut off."),
            Loss.THEY_MUST_UPDATE: self.tr("Your friend's Sea Battle is older than yours: they must update."),
            Loss.WE_MUST_UPDATE: self.tr("Your Sea Battle is older than your friend's: you must update."),
        }[loss]

    # Playing

    def resume(self, match: Match, line: Line | None = None) -> None:
        assert match.link
        self.close()
        self._seat(match, Reunion(self._relay, match.link.secret, line, self))

    def _begin(self, match: Match, line: Line) -> None:
        saved = self._archive.saved.get(Friend.ONLINE)
        self.resume(saved if saved and saved.id == match.id else self._controller.enter(match), line)

    def _seat(self, match: Match, reunion: Reunion) -> None:
        self.friend = RemoteFriend(match, reunion, self._controller)
        self.friend.changed.connect(self._follow)
        self.friend.rematch_agreed.connect(self._begin_rematch)
        self._popups.start(match, self.friend)

    def _begin_rematch(self, old: Match) -> None:
        assert self.friend
        assert old.link
        match = replace(old.rematch(referee.rematch_id(old)), link=referee.new_link(old.link.secret))
        self._seat(self._controller.enter(match), self.friend.reunion)

    def offer_rematch(self) -> None:
        if self.friend:
            self.friend.want_rematch(True)
        else:
            self._popups.show_start()

    def _follow(self) -> None:
        """Put up, change or take down the popup that says what the game is waiting for."""
        friend, popups = self.friend, self._popups
        if not friend or popups.choosing or self._controller.match.link is None:
            return
        wanted = self._wanted(friend)
        shown = self._waiting[1] if self._waiting and self._waiting[0] is popups.card else None
        if isinstance(popups.card, ResultsCard):
            popups.card.note_rematch(offered=friend.rematch_offered and friend.reunion.trouble is None)
        if shown and wanted == shown:
            assert self._waiting
            self._waiting[0].retranslate()
        elif wanted and (shown or friend.rematch_wanted or not (popups.card or self._controller.paused)):
            back = self._withdraw_rematch if friend.rematch_wanted else popups.show_start
            self._waiting = (popups.prompt(wanted, back), wanted)
        elif shown:
            popups.dismiss()

    def _wanted(self, friend: RemoteFriend) -> Callable[[], Prompt] | None:
        match = self._controller.match
        if match.finished:
            return self._rematch_prompt if friend.rematch_wanted else None
        if friend.reunion.trouble:
            return self._reunion_prompt
        if match.phase is Phase.OVER and self._graced != match.id:
            self._graced = match.id
            self._grace.start()
        return self._fleet_prompt if match.phase is Phase.OVER and not self._grace.isActive() else None

    def _trouble(self) -> str:
        trouble = self.friend.reunion.trouble if self.friend else None
        return "" if trouble in (None, Loss.NOBODY) else f"{self._why(trouble)} "

    def _reunion_prompt(self) -> Prompt:
        return Prompt(
            self.tr("Waiting for your friend"),
            self._trouble()
            + self.tr("The game is saved, and goes on by itself when you are both back in it."),
            [
                Choice("later", self.tr("Later"), self._popups.show_start),
                Choice("invite", self.tr("New code"), lambda: self.invite(self._controller.decided)),
                Choice("join", self.tr("Type a code"), self.ask_for_code),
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
        if self.friend:
            self.friend.want_rematch(False)

    def _leave(self) -> Choice:
        def leave() -> None:
            self.close()
            self._popups.dismiss()
            self._controller.conclude(self._controller.decided.with_link(check=Check.UNVERIFIED))

        return Choice("leave", self.tr("Leave for good: no loss"), leave, "danger")
