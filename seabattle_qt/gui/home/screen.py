"""The screen that the game opens on: a harbour with the player, the panel with PLAY, and the doors."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.home.panel import PlayPanel
from seabattle_qt.gui.home.plan import HomePlan, Parts, plan_home
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.guard import InputGuard
from seabattle_qt.gui.widgets.screen import Screen
from seabattle_qt.gui.widgets.scroller import Scroller
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.gui.widgets.themed import draw_part

if TYPE_CHECKING:
    from seabattle_qt.gui.home.surroundings import Surroundings

_DOORS = 5
_BADGE_HEIGHT = 5.4  # In sizes of the text.


class HomeScreen(Screen):
    """The panel is painted first. The ``surroundings`` and all pictures follow once it takes keys."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setAccessibleName(self.state())
        self._scroller = Scroller(self)
        self._scroller.setWidgetResizable(False)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._page = self._scroller.new_page()
        self.panel = PlayPanel(context, self._page)
        self.surroundings: Surroundings | None = None
        self._plan: HomePlan | None = None
        self._guard = InputGuard(self)
        self._refresh_soon = QTimer(self, singleShot=True)
        self._refresh_soon.timeout.connect(self._refresh_if_shown)
        context.intents.painted.connect(self._add_surroundings)
        for signal in context.appearance.changed, context.store.reloaded, context.players.renamed:
            signal.connect(self._refresh_if_shown)
        context.store.results_changed.connect(self._refresh_if_shown)
        context.choices.changed.connect(self._refresh_soon.start)
        self.panel.changed.connect(self._refresh)

    @property
    def way_out(self) -> tuple[Glyph, ...]:
        return ()

    def enter(self, choice_changed: bool) -> None:
        self.panel.choice_changed = choice_changed
        self._refresh()
        self._guard.watch()

    def take_focus(self) -> None:
        self.default_button().setFocus()
        self._scroller.ensureWidgetVisible(self.default_button(), 0, 0)

    def default_button(self) -> QAbstractButton:
        return self.panel.main

    def state(self) -> str:
        return self.tr("New game")

    def cancel_gesture(self) -> bool:
        """Esc goes back to the latest saved battle, if there is one."""
        self.panel.continue_latest()
        return True

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self.surroundings:
            self.surroundings.day_watch.start()
        if event.type() == QEvent.Type.Hide and self.surroundings:
            self.surroundings.day_watch.stop()
        if event.type() == QEvent.Type.EnabledChange:  # A popup has the harbour to itself.
            self._scroller.setVisible(self.isEnabled())
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self.surroundings and (plan := self._plan)):
            return
        theme, players = self.context.appearance.theme, self.context.players
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("water"))
            for part, area, wash in (
                ("harbour", plan.harbour, None),
                ("flagship", plan.flagship, None),
                ("flagship-colours", plan.flagship, theme.colour(players.face(players.current).colour)),
            ):
                draw_part(painter, self, part, area.toAlignedRect(), wash)

    def _add_surroundings(self) -> None:
        from seabattle_qt.gui.home.surroundings import Surroundings

        self.surroundings, self.panel.is_complete = Surroundings(self.context, self._page), True
        self.surroundings.day_watch.turned.connect(self._refresh)
        self._refresh()
        self._guard.watch()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        self._refresh_soon.stop()
        self.panel.refresh()
        if self.surroundings:
            self.surroundings.refresh()
        set_tab_order(*self.panel.tab_stops, *(self.surroundings.tab_stops if self.surroundings else ()))
        self.arrange()

    def lay_out_parts(self) -> None:
        appearance, size = self.context.appearance, self.size()
        tool, text = appearance.control_size + 4, appearance.text_size
        parts = Parts(text, round(_BADGE_HEIGHT * text), QSize(3 * tool + 12, tool), _DOORS, self.panel.fit)
        plan = plan_home(size, parts)
        if plan.height > size.height():
            size -= QSize(self._scroller.verticalScrollBar().sizeHint().width(), 0)
            plan = plan_home(size, parts)
        self._plan = plan
        self._scroller.setGeometry(self.rect())
        self._page.setGeometry(QRect(self._page.pos(), QSize(size.width(), plan.height)))
        self.panel.setGeometry(plan.panel)
        if self.surroundings:
            self.surroundings.arrange(plan)
        self.update()
