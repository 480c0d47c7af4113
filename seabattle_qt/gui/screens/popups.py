"""Which popup is up, and what its answers lead to."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from seabattle_qt.core.match import Friend, Match, Phase, Settings
from seabattle_qt.gui import endings, words
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.screens.overlay import Card, Overlay
from seabattle_qt.gui.screens.pause import PauseCard
from seabattle_qt.gui.screens.prompt import Choice, Prompt, PromptCard
from seabattle_qt.gui.screens.results import ResultsCard
from seabattle_qt.gui.screens.start import StartCard
from seabattle_qt.options import Options
from seabattle_qt.play.archive import Archive
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.players import Player

if TYPE_CHECKING:
    from seabattle_qt.gui.screens.online import Online

# The last ship goes down, the finale plays, and only then do the results cover it. In milliseconds.
_RESULTS_DELAY = 1700


class Popups(QObject):
    """``choosing`` holds from the start popup until a game is under way."""

    results_shown = Signal()
    game_started = Signal()
    told = Signal(str)

    def __init__(
        self,
        overlay: Overlay,
        controller: GameController,
        archive: Archive,
        preferences: Preferences,
        actions: Actions,
    ) -> None:
        super().__init__(overlay)
        self.choosing = True
        self.relay = ""
        self._hand_over_due = False
        self._overlay, self._controller, self._archive = overlay, controller, archive
        self._preferences, self._actions = preferences, actions
        self._results_due = QTimer(self, singleShot=True)
        self._results_due.timeout.connect(self._show_results)
        actions.new_game.triggered.connect(self.show_start)
        actions.resign.triggered.connect(self._ask_to_resign)
        actions.results.triggered.connect(self._show_results)
        controller.began.connect(self._hand_over)
        controller.ended.connect(self._await_results)
        controller.changed.connect(self._enable)
        overlay.card_changed.connect(self._enable)
        archive.saved_changed.connect(self._refresh_start)

    @cached_property
    def online(self) -> "Online":
        """Loaded only for a player who goes online."""
        from seabattle_qt.gui.screens.online import Online

        return Online(self, self._controller, self._archive, self._preferences)

    @property
    def card(self) -> Card | None:
        return self._overlay.card

    @property
    def game_covered(self) -> bool:
        """Under any popup, the other player at a shared screen could see the fleet being placed."""
        match = self._controller.match
        return (
            len(match.sides_here) > 1
            and match.phase is Phase.PLACING
            and bool(self.card or self._hand_over_due)
        )

    def go_online(self, options: Options) -> None:
        """Invite or join, if the command line asks for it."""
        if options.invite or options.join:
            self.relay = options.relay or self.relay
            self.online.join(options.join, unasked=True) if options.join else self.online.invite(
                self._preferences.rules
            )

    def hang_up(self) -> None:
        if "online" in vars(self):
            self.online.close()

    def leave_game(self) -> None:
        """Turn to choosing. The game that was on the screen stays saved."""
        self.choosing = True
        self._results_due.stop()
        self.hang_up()
        self._controller.pause()

    def show_start(self) -> None:
        self.leave_game()
        card = StartCard(self._preferences, list(self._archive.saved.values()), self._overlay)
        card.ui.play.clicked.connect(self._play_chosen)
        card.ui.join.clicked.connect(lambda: self.online.ask_for_code())
        card.continued.connect(self._continue)
        self._overlay.present(card)

    def start(self, match: Match, guest: Player | None = None) -> None:
        self.choosing = False
        self._results_due.stop()
        self._hand_over_due = False
        self.game_started.emit()
        self._overlay.present(None)
        self._controller.start(match, guest)

    def prompt(self, prompt: Callable[[], Prompt], escape: Callable[[], object]) -> PromptCard:
        card = PromptCard(prompt, escape, self._overlay)
        self._overlay.present(card)
        return card

    def dismiss(self) -> None:
        if self._hand_over_due:
            self._hand_over()
        else:
            self._overlay.present(None)
            self._controller.resume()

    def step_aside(self) -> None:
        """Pause, and leave the window to a review until `come_back`."""
        if self.choosing:
            self.hang_up()
        self._present_paused(None)

    def come_back(self) -> None:
        if self.choosing:
            self.show_start()
        elif self._controller.match.finished:
            self._show_results()
        else:
            self._show_pause()

    def escape(self) -> None:
        """Back out of the popup that is up, or else pause."""
        card = self.card
        if card is None:
            self._show_pause()
        elif isinstance(card, StartCard):
            if self._archive.saved:
                card.default_button().click()
        elif not card.deaf:
            card.reject()

    def _present_paused(self, card: Card | None) -> None:
        self._results_due.stop()
        self._controller.pause()
        self._overlay.present(card)

    def _enable(self) -> None:
        match = self._controller.match
        self._actions.resign.setEnabled(match.phase is Phase.BATTLE and not self.choosing)
        self._actions.results.setEnabled(match.finished and not self.choosing)

    def _refresh_start(self) -> None:
        if isinstance(self.card, StartCard):
            self.show_start()

    def _play_chosen(self) -> None:
        settings = self._preferences.settings
        saved = self._archive.latest(settings.kind)
        if saved and saved.at_stake:
            self._ask_to_give_up(saved, partial(self._play, settings), self.show_start)
        else:
            self._play(settings)

    def _play(self, settings: Settings) -> None:
        if settings.opponent is Friend.ONLINE:
            self.online.invite(settings.rules)
            return
        match = Match.new(os.urandom(16).hex(), settings, 0)
        if settings.opponent is Friend.HERE:
            match = replace(match, names=(self._preferences.name, self._preferences.friend_name))
        self.start(self._controller.enter(match))

    def _play_again(self) -> None:
        match = self._controller.match
        if match.link:
            self.online.offer_rematch()
        elif match.settings.level:
            self._play(match.settings)
        else:
            self.start(self._controller.enter(match.rematch(os.urandom(16).hex())))

    def _continue(self, match: Match) -> None:
        if match.link:
            self.online.resume(match)
        else:
            self.start(match)

    def _hand_over(self) -> None:
        """Before a fleet is placed at a shared screen, unless nothing has been hidden yet."""
        match = self._controller.match
        if (
            len(match.sides_here) > 1
            and match.phase is Phase.PLACING
            and (any(match.fleets) or match.layout.at_sea)
        ):

            def prompt() -> Prompt:
                name, other = (
                    words.breakable(words.names(match)[side]) for side in (match.actor, match.actor.other)
                )
                return Prompt(
                    self.tr("Pass to {name}").format(name=name),
                    self.tr("{name}, look away while the fleet is placed.").format(name=other),
                    [Choice("ready", self.tr("Ready"), self._take_over, "main")],
                )

            card = PromptCard(prompt, self._show_pause, self._overlay)
            card.show_ornament()
            self._hand_over_due = True
            self._present_paused(card)

    def _take_over(self) -> None:
        self._hand_over_due = False
        self.dismiss()

    def _show_pause(self) -> None:
        card = PauseCard(self._actions, self._overlay)
        card.rejected.connect(self.dismiss)
        self._present_paused(card)

    def _ask_to_resign(self) -> None:
        def resign() -> None:
            self._controller.resign(match.actor)
            self.dismiss()

        match = self._controller.match
        self._ask_to_give_up(match, resign, self._show_pause if self._controller.paused else self.dismiss)

    def _ask_to_give_up(self, match: Match, yes: Callable[[], None], no: Callable[[], None]) -> None:
        replacing = self.choosing

        def prompt() -> Prompt:
            cost = endings.cost_of_giving_up(match) if replacing else endings.cost_of_resigning(match)
            title = self.tr("Give up the saved battle?") if replacing else self.tr("Resign this battle?")
            confirm = Choice("confirm", self.tr("Give up") if replacing else self.tr("Resign"), yes, "danger")
            return Prompt(title, cost, [Choice("cancel", self.tr("Cancel"), no), confirm], in_title=False)

        self._present_paused(PromptCard(prompt, no, self._overlay))

    def _await_results(self) -> None:
        if not self.choosing:
            self._results_due.start(self._controller.pace.scaled(_RESULTS_DELAY))

    def _show_results(self) -> None:
        self._results_due.stop()
        match = self._controller.match
        card = ResultsCard(match, self._actions, self._overlay)
        card.accepted.connect(self._play_again)
        card.rejected.connect(self.dismiss)
        self._overlay.present(card)
        self.results_shown.emit()
        self._archive.records(
            [match.settings], lambda records: card.show_record(records[0]) if self.card is card else None
        )
