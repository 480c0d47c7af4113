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
    HomeRoute,
    PlacingRoute,
    PopupRoute,
    Route,
    ScreenRoute,
    every_route,
)
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.overlay import Card, Dialog, Overlay
from seabattle_qt.gui.widgets.screen import Screen
from seabattle_qt.match import Match, Phase


class Navigator(QObject):
    """Shows the top of the stack of routes. With an empty stack, it shows the match.

    Away from any match, the stack begins with home and perhaps a popup. Screens lie over either.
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
        self._routes: list[Route] = [HomeRoute()]
        self._views: dict[str, Any] = {}
        for signal, slot in (
            (context.actions.new_game.triggered, context.intents.go_home),
            (context.intents.go, self.go),
            (context.intents.go_from, self._go_from),
            (context.intents.go_home, self.go_home),
            (context.intents.show_setup, self._show_setup),
            (context.intents.back, self.back),
            (context.intents.state_changed, self._update_commands),
            (context.controller.changed, self._update_commands),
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
        """Whether the player is away from any match."""
        return any(isinstance(route, HomeRoute) for route in self._routes)

    @property
    def popup(self) -> Card | None:
        return self._overlay.card

    @property
    def game_screen(self) -> Screen:
        return self.screen(PlacingRoute if self._controller.match.phase is Phase.PLACING else BattleRoute)

    @property
    def side_screen(self) -> Screen | None:
        """The screen that lies over the match or over home, if any."""
        return self.screen(type(route)) if (route := self._screen_route) else None

    @property
    def current_screen(self) -> Screen:
        return self.side_screen or (self.screen(HomeRoute) if self.choosing else self.game_screen)

    @property
    def way_out(self) -> tuple[Glyph, ...]:
        """The buttons in the window's corner."""
        if self.popup or self.side_screen:
            return Glyph.BACK, Glyph.HOME
        return self.current_screen.way_out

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
        if not self.choosing and self._controller.paused and self._controller.match.phase is not Phase.OVER:
            return self.tr("Paused")
        return self.current_screen.state()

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
        elif isinstance(route, ScreenRoute):
            self._open_screen(route)
        else:
            self._open_home(route)

    def go_home(self) -> None:
        self.go(HomeRoute())

    def back(self) -> None:
        """Return to what lay under the side screen, or under a popup that only asked a question."""
        self._leave_side_screen()
        if self._routes:
            self.go(self._routes[-1])
        else:
            self.returned_to_match.emit()

    def enter_match(self) -> None:
        """Empty the stack. The match's screen is shown by the next `present`."""
        self._leave_side_screen()
        self._routes = []
        self._overlay.present(None)

    def _open_home(self, route: Route) -> None:
        """Go home, and open the route's popup if it has one."""
        self._connection.hang_up()
        self._leave_side_screen()  # First, since home may show what the screen saves as it goes.
        home, card = route if isinstance(route, HomeRoute) else HomeRoute(), None
        self._routes = [home]
        self._controller.pause()
        self.screen(HomeRoute).enter(home.choice_changed)
        if self._context.store.upgrading:
            from seabattle_qt.gui.home.upgrade import UpgradeCard

            card = UpgradeCard(self._context)
        elif route is not home:
            self._routes.append(route)
            card = route.view_class()(self._context, **vars(route))
        self.covered.emit()
        self.present(card)

    def _go_from(self, origin: PopupRoute, route: ScreenRoute) -> None:
        self._routes = [HomeRoute(), origin]
        self.go(route)

    def _open_screen(self, route: ScreenRoute) -> None:
        def enter() -> None:
            if route.over_home and not self.choosing:
                self.go_home()
            earlier = self._screen_route
            self._leave_side_screen()
            self._routes += [earlier] if earlier and earlier.stays_under else []
            # A screen is in the stack once, since there is only one of it.
            self._routes = [each for each in self._routes if each.view != route.view]
            self._controller.pause()
            self.screen(type(route)).enter(route.to_enter(self._context))
            self._routes.append(route)
            self.present(None)
            self._context.window.activateWindow()

        if self.choosing or route.over_home:
            self._connection.hang_up_with_consent(enter)
        else:
            enter()

    def _show_setup(self, card: Card) -> None:
        """Show a popup that has no route of its own, over home. The match stays saved."""
        if not self.choosing:
            self._routes.insert(0, HomeRoute())
            self.screen(HomeRoute).enter(False)
        self.pause_under(card)

    def _leave_side_screen(self) -> None:
        if screen := self.side_screen:
            self._routes.pop()
            screen.hide()
            screen.leave()

    # Showing

    def pause_under(self, card: Card | None) -> None:
        self._controller.pause()
        self.present(card)

    def present(self, card: Card | None) -> None:
        """Put up this popup in place of any other, and of any side screen."""
        if card or self.side_screen:
            self.covered.emit()
        while card and self.side_screen:
            self._leave_side_screen()
        self._overlay.present(card)
        self.show_screen()

    def show_screen(self) -> None:
        screen, stack, popup = self.current_screen, self._stack, self.popup
        stack.setEnabled(not popup)
        if stack.indexOf(screen) < 0:
            stack.addWidget(screen)
        screen.setGeometry(stack.rect())
        screen.show()
        # Under a popup, the other player could see the fleet that is being placed.
        stack.setHidden(bool(popup) and not self.choosing and self._controller.match.placing_in_secret)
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
