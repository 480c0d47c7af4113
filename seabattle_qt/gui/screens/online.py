"""Inviting and joining a friend on another machine, and seating them at the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import Rules
from seabattle_qt.core.match import Friend, Match
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui import words
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.screens.popups import Popups
from seabattle_qt.gui.screens.prompt import Choice, Prompt, PromptCard
from seabattle_qt.gui.screens.waiting import Waiting, explain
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
        self._popups, self._controller, self._archive = popups, controller, archive
        self._preferences, self._relay_given = preferences, relay
        self._meeting: Meeting | None = None
        self._waiting = Waiting(popups, controller, self)
        self._waiting.new_code_wanted.connect(lambda: self.invite(controller.decided))
        self._waiting.typing_wanted.connect(self.ask_for_code)

    @property
    def friend(self) -> RemoteFriend | None:
        return self._waiting.friend

    @property
    def _relay(self) -> str:
        return self._relay_given or self._preferences.relay

    def close(self) -> None:
        """Hang up. An unfinished game stays saved."""
        self._end_meeting()
        if friend := self.friend:
            self._waiting.friend = None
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
                self._fail(lambda: explain(loss), retry)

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
                self.tr("{name} invites you.").format(
                    name=words.breakable(offer.name) or self.tr("Your friend")
                ),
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

    # Playing

    def resume(self, match: Match, line: Line | None = None) -> None:
        assert match.link
        self.close()
        self._seat(match, Reunion(self._relay, match.link.secret, line, self))

    def _begin(self, match: Match, line: Line) -> None:
        saved = self._archive.saved.get(Friend.ONLINE)
        self.resume(saved if saved and saved.id == match.id else self._controller.enter(match), line)

    def _seat(self, match: Match, reunion: Reunion) -> None:
        self._waiting.friend = friend = RemoteFriend(match, reunion, self._controller)
        friend.changed.connect(self._waiting.follow)
        friend.rematch_agreed.connect(self._begin_rematch)
        self._popups.start(match, friend)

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
