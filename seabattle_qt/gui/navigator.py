"""The stack of routes, from which follow the screen, the popup, the title, Back and the enabled commands."""

from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget

from seabattle_qt.core import Rules
from seabattle_qt.gui.connection import Connection
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.routes import (
    BattleRoute,
    DialogRoute,
    PlacingRoute,
    PopupRoute,
    Route,
    ScreenRoute,
    StartRoute,
    every_route,
)
from seabattle_qt.gui.widgets.overlay import Card, Dialog, Overlay
from seabattle_qt.gui.widgets.screen import Screen
from seabattle_qt.match import Match, Phase


class Navigator(QObject):
    """Shows the top of the stack of routes. With an empty stack, it shows the match.

    The stack holds at most a popup, then a dialog, then a screen. Back from the screen returns to the others.
    """

    changed = Signal()
    covered = Signal()  # A popup or a side screen has been put over the match.
    returned_to_match = Signal()

    def __init__(
        self, context: Context, connection: Connection, stack: QStackedWidget, overlay: Overlay
    ) -> None:
        super().__init__(context.window)
        self._context, self._connection, self._stack, self._overlay = context, connection, stack, overlay
        self._controller, self._actions = context.controller, context.actions
        self._routes: list[Route] = [StartRoute()]
        self._views: dict[str, Any] = {}
        for signal, slot in (
            (context.actions.new_game.triggered, context.intents.show_start),
            (context.intents.go, self.go),
            (context.intents.go_from_dialog, self._open_screen),
            (context.intents.show_start, self.show_start),
            (context.intents.show_setup, self._show_setup),
            (context.intents.back, self.back),
            (context.intents.state_changed, self._update_commands),
            (context.controller.changed, self._update_commands),
            (context.store.reloaded, self._refresh_start),
            (self.changed, context.intents.navigated),
        ):
            signal.connect(slot)
        for kind in every_route():
            if kind.command:
                trigger = getattr(self._actions, kind.command).triggered
                trigger.connect(lambda _=False, kind=kind: self.go(kind()))

    # What is up

    @property
    def choosing(self) -> bool:
        """Whether the player is away from any match, so that the match's screen is only a backdrop."""
        return any(isinstance(route, PopupRoute) for route in self._routes)

    @property
    def popup(self) -> Card | None:
        return self._overlay.card

    @property
    def game_screen(self) -> Screen:
        return self.screen(PlacingRoute if self._controller.match.phase is Phase.PLACING else BattleRoute)

    @property
    def side_screen(self) -> Screen | None:
        """The screen that has taken the window from the match's, if any."""
        return self.screen(type(route)) if (route := self._screen_route) else None

    @property
    def match_on_screen(self) -> Match:
        subject = self._screen_route and self._screen_route.subject
        return subject if isinstance(subject, Match) else self._controller.match

    @property
    def puzzle_on_screen(self) -> str:
        return self.side_screen.puzzle_text() if self.side_screen else ""

    @property
    def rules_on_screen(self) -> Rules:
        own = self.side_screen.own_rules() if self.side_screen else None
        return own or self.match_on_screen.settings.rules

    @property
    def rules_in_view(self) -> Rules:
        """The rules of the battle on the screen or, where there is none, those that are chosen."""
        chosen = self.puzzle_on_screen if self.side_screen else self.choosing
        return self._context.choices.rules if chosen else self.rules_on_screen

    @property
    def help_page(self) -> str:
        return up.help_page if (up := self.side_screen or self.popup) else ""

    def state(self) -> str:
        """What the window's title says."""
        if self.side_screen:
            return self.side_screen.state()
        if self.popup and (state := self.popup.state()):
            return state
        if self.choosing:
            return self.tr("New game")
        if self._controller.paused and self._controller.match.phase is not Phase.OVER:
            return self.tr("Paused")
        return self.game_screen.state()

    def screen(self, kind: type[Route]) -> Screen:
        screen: Screen = self._view(kind)
        return screen

    def dialog(self, kind: type[DialogRoute]) -> Dialog:
        dialog: Dialog = self._view(kind)
        return dialog

    def _view(self, kind: type[Route]) -> Any:
        if kind.view not in self._views:
            self._views[kind.view] = kind.view_class()(self._context)
        return self._views[kind.view]

    @property
    def _screen_route(self) -> ScreenRoute | None:
        return top if self._routes and isinstance(top := self._routes[-1], ScreenRoute) else None

    # Going somewhere

    def go(self, route: Route) -> None:
        if isinstance(route, DialogRoute):
            self.dialog(type(route)).bring_up()
        elif isinstance(route, PopupRoute):
            self._open_popup(route)
        elif isinstance(route, ScreenRoute):
            self._open_screen(route)

    def show_start(self) -> None:
        self.go(StartRoute())

    def back(self) -> None:
        """Return to what lay under the side screen, or under a popup that only asked a question."""
        dialogs = [route for route in self._routes if isinstance(route, DialogRoute)]
        if not self.choosing:
            self.returned_to_match.emit()
        elif isinstance(popup := self._routes[0], StartRoute):
            self.show_start()
        else:
            self.go(popup)
        for dialog in dialogs:
            self.go(dialog)

    def enter_match(self) -> None:
        """Empty the stack. The match's screen is shown by the next `present`."""
        self._leave_side_screen()
        self._routes = []
        self._overlay.present(None)

    def _open_popup(self, route: PopupRoute) -> None:
        self._connection.hang_up()
        self._leave_side_screen()  # First, since the popup may show what the screen saves as it goes.
        if self._context.store.upgrading:
            from seabattle_qt.gui.start.upgrade import UpgradeCard

            self._show_setup(UpgradeCard(self._context))
        else:
            self._routes = [route]
            self.pause_under(route.view_class()(self._context, **vars(route)))

    def _open_screen(self, route: ScreenRoute, dialog: DialogRoute | None = None) -> None:
        def enter() -> None:
            if dialog:
                self.dialog(type(dialog)).close()
            self._leave_side_screen()
            self._controller.pause()
            self.screen(type(route)).enter(route.to_enter(self._context))
            self._routes += filter(None, (dialog, route))
            self.present(None)
            self._context.window.activateWindow()

        if self.choosing:
            self._connection.hang_up_with_consent(enter)
        else:
            enter()

    def _show_setup(self, card: Card) -> None:
        """Show a popup that has no route of its own. The match that was on the screen stays saved."""
        if not self.choosing:
            self._routes.insert(0, StartRoute())
        self.pause_under(card)

    def _refresh_start(self) -> None:
        if self.popup and self.popup.lists_saved_games:
            self.show_start()

    def _leave_side_screen(self) -> None:
        if screen := self.side_screen:
            self._routes = [route for route in self._routes if isinstance(route, PopupRoute)]
            screen.hide()
            screen.leave()

    # Showing

    @property
    def has_shown_a_screen(self) -> bool:
        return bool(self._stack.count())

    def pause_under(self, card: Card | None) -> None:
        self._controller.pause()
        self.present(card)

    def present(self, card: Card | None) -> None:
        """Put up this popup in place of any other, and of any side screen."""
        if card or self.side_screen:
            self.covered.emit()
        if card:
            self._leave_side_screen()
        self._overlay.present(card)
        # The start popup is painted before any screen is built.
        if self.has_shown_a_screen or not card:
            self.show_screen()
        else:
            self._update_commands()

    def show_screen(self) -> None:
        screen, stack, popup = self.side_screen or self.game_screen, self._stack, self.popup
        screen.set_backdrop(self.choosing and not self.side_screen)
        stack.setEnabled(not popup)
        if stack.indexOf(screen) < 0:
            stack.addWidget(screen)
        screen.setGeometry(stack.rect())
        screen.show()
        # Under a popup, the other player could see the fleet that is being placed.
        stack.setHidden(self._controller.match.placing_in_secret and popup is not None)
        if not popup:
            screen.take_focus()  # Before the last screen goes, or a screen reader names each stop on the way.
        stack.setCurrentWidget(screen)
        self._update_commands()

    def _update_commands(self) -> None:
        match, shown, actions = self._controller.match, self.match_on_screen, self._actions
        actions.resign.setEnabled(match.phase is Phase.BATTLE and not self.choosing)
        actions.results.setEnabled(match.finished and not self.choosing)
        actions.review.setEnabled(match.finished and not self.side_screen)
        in_view = not self._screen_route or self._screen_route.subject is shown
        record = in_view and shown.game.over and all(shown.fleets)
        actions.offer_text(puzzle=bool(self.puzzle_on_screen), record=record)
        self.changed.emit()
