"""The course of a match in the window: beginning, hand-over, pause, waiting, results and rematch."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from seabattle_qt.gui.connection import Connection
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.home.new_game import NewGame, chosen_match
from seabattle_qt.gui.navigator import Navigator
from seabattle_qt.gui.routes import ReviewRoute
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match import Friend, Level, Match, new_match_id
from seabattle_qt.play.agents import Agent

if TYPE_CHECKING:
    from seabattle_qt.gui.widgets.prompt import Prompt

# The last ship goes down, the finale plays, and only then do the results cover it. In milliseconds.
_RESULTS_DELAY = 1700


class MatchFlow(QObject):
    """Decides which popup lies over the match, and starts, pauses and resumes the controller to suit."""

    def __init__(self, context: Context, navigator: Navigator, connection: Connection) -> None:
        super().__init__(context.window)
        self._context, self._navigator, self._connection = context, navigator, connection
        self._controller = controller = context.controller
        self._waiting_popup: Card | None = None
        self._hand_over_due = False
        self._results_due = QTimer(self, singleShot=True)
        actions, intents = context.actions, context.intents
        for signal, slot in (
            (actions.pause.triggered, self._escape),
            (actions.resign.triggered, self._ask_to_resign),
            (actions.results.triggered, lambda: self._show_results()),
            (actions.review.triggered, lambda: navigator.go(ReviewRoute(controller.match))),
            (intents.play_new, self._play_new),
            (intents.play, self._play),
            (intents.begin, self._begin),
            (intents.continue_saved, self._continue),
            (intents.resume, self._resume),
            (navigator.returned_to_match, self._show_paused_match),
            (navigator.covered, self._results_due.stop),
            (connection.changed, self._show_wait),
            (controller.began, self._enter_game),
            (controller.changed, self._show_wait),
            (controller.ended, self._await_results),
            (context.players.switched, self._put_game_away),
            (self._results_due.timeout, partial(self._show_results, celebrate=True)),
        ):
            signal.connect(slot)

    # Beginning

    def _play_new(self, opponent: Level | Friend) -> None:
        if opponent is Friend.ONLINE:
            self._connection.online.invite(self._context.choices.rules)
        else:
            self._begin(chosen_match(self._context, opponent), self._play)

    def _play_again(self) -> None:
        if self._controller.match.online:
            self._connection.online.offer_rematch()
        else:
            self._begin(self._controller.match.rematch(new_match_id()), self._play)

    def _begin(self, match: Match, start: Callable[[Match], object]) -> None:
        new = NewGame(self._context, match, start)
        if new.needs_consent:
            self._ask(partial(new.question, self._navigator.back), self._navigator.back)
        else:
            new.begin()

    def _continue(self, saved: Match) -> None:
        match = self._context.store.saved.get(saved.id, saved)
        if match.online:
            self._connection.online.resume(match)
        else:
            self._play(match)

    def _play(self, match: Match, remote: Agent | None = None) -> None:
        self._hand_over_due = False
        self._results_due.stop()
        self._navigator.enter_match()
        save = None
        if match.stop:
            from seabattle_qt.play.solo_games import SoloGames

            save = SoloGames(self._context.store, match.owner).keep_duel
        self._controller.start(self._context.players.as_now(match), remote, save)

    def _enter_game(self) -> None:
        match, screen = self._controller.match, self._navigator.game_screen
        screen.enter(match)
        if self._navigator.choosing:  # The navigator shows a one-sided match when its route is in the stack.
            return
        # Unless nothing has been hidden yet, the screen changes hands before a fleet is placed.
        if match.placing_in_secret and (any(match.fleets) or match.layout.at_sea):
            self._show_hand_over()
            return
        self._navigator.show_screen()
        if not self._controller.paused:
            announce(screen, screen.introduction())

    def _put_game_away(self) -> None:
        """Leave the match when the player changes, since it may not be theirs."""
        self._hand_over_due = False
        self._navigator.go_home()
        self._controller.put_away()

    # Pausing

    def _escape(self) -> None:
        navigator = self._navigator
        if popup := navigator.popup:
            if not popup.guard.ignores_keys:
                popup.reject()
        elif navigator.current_screen.cancel_gesture():
            return
        elif navigator.side_screen:
            navigator.back()
        else:
            self._show_pause()

    def _resume(self) -> None:
        if self._hand_over_due:
            self._show_hand_over()
        else:
            self._navigator.present(None)
            self._controller.resume()

    def _show_paused_match(self) -> None:
        if self._controller.match.finished:
            self._show_results()
        else:
            self._show_pause()

    def _show_hand_over(self) -> None:
        from seabattle_qt.gui.pause.questions import hand_over

        def ready() -> None:
            self._hand_over_due = False
            self._resume()

        self._hand_over_due = True
        self._ask(partial(hand_over, self._controller.match, ready), self._show_pause)

    def _show_pause(self) -> None:
        from seabattle_qt.gui.pause.menu import PauseCard

        card = PauseCard(self._context.actions, self._context.window)
        card.rejected.connect(self._resume)
        self._navigator.pause_under(card)

    def _ask_to_resign(self) -> None:
        from seabattle_qt.gui.pause.questions import resign

        def yes() -> None:
            self._controller.resign(match.actor)
            self._resume()

        match, no = self._controller.match, self._show_pause if self._controller.paused else self._resume
        self._ask(partial(resign, match, yes, no), no)

    def _ask(self, prompt: Callable[[], "Prompt"], escape: Callable[[], object]) -> None:
        from seabattle_qt.gui.widgets.prompt import PromptCard

        self._navigator.pause_under(PromptCard(prompt, escape, self._context.window))

    def _show_wait(self) -> None:
        """Put up, change or take down the popup that says what a match online is waiting for."""
        if self._navigator.choosing or not self._connection.session:
            return
        waiting, controller, popup = self._connection.online.waiting, self._controller, self._navigator.popup
        prompt, up = waiting.prompt(), popup is not None and popup is self._waiting_popup
        if up and waiting.reword(prompt):
            return
        # Only the wait for a rematch, which the player has just asked for, replaces another popup.
        if prompt and (up or controller.match.finished or not (popup or controller.paused)):
            self._waiting_popup = waiting.card(prompt)
            self._navigator.present(self._waiting_popup)
        elif up:
            self._resume()

    # Ending

    def _await_results(self) -> None:
        if not self._navigator.choosing:
            self._results_due.start(self._controller.pace.scaled(_RESULTS_DELAY))

    def _show_results(self, *, celebrate: bool = False) -> None:
        from seabattle_qt.gui.results.card import ResultsCard

        if self._controller.match.stop:
            from seabattle_qt.gui.voyage.duel import DuelCard

            self._navigator.present(ending := DuelCard(self._context))
            ending.rejected.connect(self._resume)
            return
        card = ResultsCard(
            self._controller.match,
            self._context,
            self._navigator.game_screen,
            lambda: self._connection.session,
        )
        card.celebrates = celebrate
        card.accepted.connect(self._play_again)
        card.head_start_wanted.connect(self._offer_head_start)
        card.rejected.connect(self._resume)
        self._connection.changed.connect(card.retranslate)
        self._navigator.present(card)
        self._show_wait()

    def _offer_head_start(self, player: int) -> None:
        from seabattle_qt.gui.results.head_start import offer

        choices, rules = self._context.choices.of(player), self._controller.match.settings.rules
        self._ask(partial(offer, choices, rules, self._play_again, self._show_results), self._show_results)
