"""The popups that lead from INVITE or JOIN to an agreed match, through a relay or on this network."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import RuleError, Rules
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.online.code_card import CodeCard, NearbyCard, explain_slip
from seabattle_qt.gui.online.losses import explain
from seabattle_qt.gui.routes import FriendsRoute
from seabattle_qt.gui.text import refusals, words
from seabattle_qt.gui.widgets.prompt import Choice, Prompt, PromptCard, cancel_choice
from seabattle_qt.match import Match
from seabattle_qt.net import codes, meeting
from seabattle_qt.net.events import UNANSWERED, Loss
from seabattle_qt.net.line import Dialler, Line
from seabattle_qt.net.meeting import Invitation, Meeting, Visit
from seabattle_qt.net.nearby import adapters, network
from seabattle_qt.net.nearby.announcements import Hosting
from seabattle_qt.net.nearby.discovery import Search
from seabattle_qt.net.protocol import Offer

SomeCard = TypeVar("SomeCard", bound=PromptCard)
Act = Callable[[], None]

# In milliseconds. The player may join a network while the invitation is up.
_ADDRESS_CHECK = 2000


class Setup(QObject):
    """One meeting at a time. ``began`` comes before each, so that any other line can be hung up."""

    began = Signal()
    guest_arrived = Signal()
    agreed = Signal(Match, Line)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._intents = context, context.intents
        self.dialler = Dialler(context.transport(), self)
        self._meeting: Meeting | None = None
        self._search: Search | None = None

    @property
    def relay(self) -> str:
        return self._context.preferences.relay_for_this_run or self._context.preferences.relay

    @property
    def is_meeting(self) -> bool:
        """Whether an invitation is open, or a friend is being looked for."""
        return bool(self._meeting or self._search)

    def end(self) -> None:
        if self._meeting:
            self._meeting.end()
        if self._search:
            self._search.end()
        self._meeting = self._search = None

    # The host

    def invite(self, game: Rules | Match, *, nearby: bool = False, replaces_code: bool = False) -> None:
        def used_up() -> str:
            return self.tr("Someone tried the code and went away, so it is used up. Try with a new one.")

        def lose_code(loss: Loss) -> None:
            if loss is Loss.FORGOTTEN:
                self.invite(game, replaces_code=True)
                QApplication.alert(self._context.window)
            elif loss is Loss.SPOILT_CODE:
                self._fail(used_up, retry)

        self.began.emit()
        name, rules = self._context.players.own_name, game.settings.rules if isinstance(game, Match) else game
        route = Hosting.invitation(name, rules) if nearby else self.relay
        invitation = Invitation(route, name, game, self.dialler)
        retry, switch = (partial(self.invite, game, nearby=each) for each in (nearby, not nearby))
        invitation.lost.connect(lose_code)
        self._meet(invitation, retry, None if nearby else switch)
        invitation.line.coded.connect(
            partial(self._show_code, switch, invitation.line, replaced=replaces_code)
        )
        invitation.line.opened.connect(self._await_acceptance)

    def _show_code(self, switch: Act, line: Line, code: str, *, replaced: bool) -> None:
        def copy() -> None:
            QApplication.clipboard().setText(code)
            if port:
                card.complain(words.sentences(self.tr("Copied."), self._where_to_find(port)))
            else:
                card.complain(self.tr("Copied. Send it to your friend, who types it under JOIN."))

        def advice() -> str:
            if port:
                return self._where_to_find(port)
            if line.cut_off:
                return self.tr("The relay is out of reach, so the code does not work for now. Reconnecting…")
            if replaced:
                return self.tr(
                    "The earlier code ran out while this computer was offline. Tell your friend this new one."
                )
            return self.tr("Tell it to your friend, who types it under JOIN. It works once.")

        def prompt() -> Prompt:
            other_way = self._by_relay(switch) if port else self._nearby(switch)
            return Prompt(
                self.tr("Invite code"),
                advice(),
                [Choice("copy", self.tr("Copy"), copy, "main"), other_way, self._cancel()],
                code=code,
            )

        port = line.port
        card = self._wait(prompt)
        line.cut_off_changed.connect(card.retranslate)
        if port:
            address_check = QTimer(card, interval=_ADDRESS_CHECK)
            address_check.timeout.connect(card.retranslate)
            address_check.start()

    def _where_to_find(self, port: int) -> str:
        own = adapters.interfaces()
        lines = [
            self.tr("Your friend presses JOIN, then “On this network”, and types the code."),
            "",
            self.tr("Not in their list? They add this address:"),
            *(str(network.Address(str(each.ip), port)) for each in own[:2]),
        ]
        if own[0].is_loopback:
            lines.append(self.tr("This computer is on no network."))
        return "\n".join(lines)

    def _await_acceptance(self) -> None:
        text = self.tr("Your friend is looking at the rules.")
        self._wait(lambda: Prompt(self.tr("Waiting for your friend"), text, [self._cancel()]))
        self.guest_arrived.emit()

    # The guest

    def ask_for_code(self, typed: str = "") -> None:
        def submit() -> None:
            try:
                code = codes.find(card.ui.field.text())
            except codes.CodeError as error:
                card.complain(explain_slip(error))
            else:
                self.join(code)

        def prompt() -> Prompt:
            nearby = self._nearby(lambda: self.list_nearby(card.ui.field.text()))
            return Prompt(
                self.tr("Join a friend"),
                self.tr("Type the code that your friend sees after INVITE."),
                [Choice("join", self.tr("JOIN"), submit, "main"), nearby, self._cancel()],
                field=self.tr("Code"),
            )

        self.began.emit()
        self.dialler.transport.warm_up()
        card = self._show(CodeCard, prompt)
        card.fill(typed)

    def list_nearby(self, typed: str = "") -> None:
        def submit() -> None:
            try:
                code, address = _code_and_address(text := card.ui.field.text())
            except (codes.CodeError, network.AddressError) as error:
                card.complain(explain_slip(error))
                return
            meant = card.meant_by(code.partition("-")[0])
            if address or len(meant) == 1:
                self._visit(
                    [address] if address else meant[0].addresses, code, partial(self.list_nearby, text)
                )
            elif meant:
                card.complain(self.tr("Several invitations have this number. Choose your friend's."))
            else:
                self.join_nearby(code)

        def prompt() -> Prompt:
            return Prompt(
                self.tr("Join a friend"),
                "",  # The card words it, by what it has found.
                [Choice("join", self.tr("JOIN"), submit, "main"), self._cancel()],
                field=self.tr("Code"),
                heading=self.tr("On this network"),
            )

        search = self._begin_search()
        card = self._show(NearbyCard, prompt)
        card.fill(typed)
        search.changed.connect(lambda: card.show_invitations(search.invitations()))

    def join(self, code: str, *, unasked: bool = False) -> None:
        self._visit([self.relay], code, partial(self.ask_for_code, code), unasked=unasked)

    def join_nearby(self, text: str, *, unasked: bool = False) -> None:
        """Join by a valid code and perhaps an address. With no address, search the network for the code."""

        def look() -> None:
            found = [each for each in search.invitations() if each.number == number]
            if len(found) == 1:
                self._visit(found[0].addresses, code, retry, unasked=unasked)
            elif found:
                retry()

        def why() -> str:
            return self.tr(
                "No invitation on this network has the number {number}. "
                "If your friend is waiting, type their address after the code."
            ).format(number=number)

        def give_up() -> None:
            if search is self._search:
                self._fail(why, retry, Loss.NO_HOST)

        code, address = _code_and_address(text)
        number, retry = code.partition("-")[0], partial(self.list_nearby, text.strip())
        if address:
            self._visit([address], code, retry, unasked=unasked)
            return
        search = self._begin_search()
        search.changed.connect(look)
        QTimer.singleShot(meeting.CALL_TIME, search, give_up)
        self._await_host()

    def _begin_search(self) -> Search:
        self.began.emit()
        self.dialler.transport.warm_up()
        self._search = Search(self)
        return self._search

    def _visit(
        self, routes: Sequence[str | network.Address], code: str, retry: Act, *, unasked: bool = False
    ) -> None:
        self.began.emit()
        saved = [match for match in self._context.store.own_saved if match.online]
        visit = Visit(routes, code, self._context.players.own_name, saved, self.dialler)
        by_relay = isinstance(routes[0], str)
        ask_again = self.ask_for_code if by_relay else self.list_nearby
        self._meet(visit, retry, partial(self.list_nearby, code) if by_relay else None)
        visit.offered.connect(visit.accept if unasked else partial(self._show_offer, visit))
        visit.unknown_game.connect(partial(self._refuse_unknown_game, ask_again))
        visit.bad_rules.connect(partial(self._refuse_rules, ask_again))
        visit.reached.connect(self._await_host)
        visit.delayed.connect(self._await_permission)

    def _await_permission(self) -> None:
        text = self.tr("Still calling your friend… If either computer asks for permission, allow it.")
        self._wait(lambda: Prompt(self.tr("Connecting"), text, [self._cancel()]))

    def _await_host(self) -> None:
        if self.is_meeting:
            self._wait(self._looking_prompt)

    def _looking_prompt(self) -> Prompt:
        return Prompt(self.tr("Connecting"), self.tr("Looking for your friend…"), [self._cancel()])

    def _show_offer(self, visit: Visit, offer: Offer) -> None:
        def prompt() -> Prompt:
            lines = [
                self.tr("{name} invites you.").format(name=words.friend(offer.name)),
                words.rules_in_full(Rules.for_battle(offer.rules)),
            ]
            decline = Choice("cancel", self.tr("Decline"), self._back_to_friends)
            return Prompt(
                self.tr("Invitation"),
                "\n".join(lines),
                [Choice("accept", self.tr("Accept"), visit.accept, "main"), decline],
            )

        self._wait(prompt)

    def _refuse_unknown_game(self, retry: Act) -> None:
        self._fail(
            lambda: self.tr("That code continues a game which is not saved here for this player."), retry
        )

    def _refuse_rules(self, retry: Act, error: RuleError) -> None:
        def why() -> str:
            cause = refusals.explain(error.message)
            return self.tr("Your friend's rules cannot be played: {cause}.").format(cause=cause)

        self._fail(why, retry)

    # Both

    def _meet(self, meeting: Meeting, retry: Act, nearby: Act | None) -> None:
        """Follow a meeting to its end. ``nearby`` tries the same on this network if the relay fails."""

        def failed(loss: Loss) -> None:
            if meeting is self._meeting:
                self._fail(partial(explain, loss, meeting.line.refusal), retry, loss, nearby)

        def prompt() -> Prompt:
            if not nearby:
                return self._looking_prompt()
            choices = [self._cancel(), self._nearby(nearby)]
            return Prompt(self.tr("Connecting"), self.tr("Calling the relay…"), choices)

        self._meeting = meeting
        meeting.agreed.connect(self.agreed)
        meeting.lost.connect(failed)
        self._wait(prompt)

    def _fail(
        self, why: Callable[[], str], retry: Act, loss: Loss | None = None, nearby: Act | None = None
    ) -> None:
        """Say why there is no game, and offer the other way to meet if it may help with this ``loss``."""

        def prompt() -> Prompt:
            text, choices = why(), [Choice("retry", self.tr("Try once more"), retry, "main")]
            if loss in UNANSWERED:
                text += "\n\n" + self.tr(
                    "You can also swap, so that you invite your friend, or play over the internet."
                )
                choices.append(self._by_relay(self.ask_for_code))
            elif nearby and loss in (Loss.NO_RELAY, Loss.REFUSED, Loss.NOBODY):
                text += "\n\n" + self.tr("A friend on the same Wi-Fi can play with no internet.")
                choices.append(self._nearby(nearby))
            return Prompt(self.tr("Not connected"), text, [*choices, self._cancel()])

        self.end()
        self._wait(prompt)

    def _wait(self, prompt: Callable[[], Prompt]) -> PromptCard:
        return self._show(PromptCard, prompt)

    def _show(self, kind: type[SomeCard], prompt: Callable[[], Prompt]) -> SomeCard:
        card = kind(prompt, self._back_to_friends, self._context.window)
        self._intents.show_setup.emit(card)
        return card

    def _nearby(self, act: Act) -> Choice:
        return Choice("nearby", self.tr("On this network"), act)

    def _by_relay(self, act: Act) -> Choice:
        return Choice("relay", self.tr("Over the internet"), act)

    def _back_to_friends(self) -> None:
        self._intents.go.emit(FriendsRoute())

    def _cancel(self) -> Choice:
        return cancel_choice(self._back_to_friends)


def _code_and_address(text: str) -> tuple[str, network.Address | None]:
    address, rest = network.split_address(text)
    return codes.find(rest), address
