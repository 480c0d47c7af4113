"""The screen with a player's rank and medals, their history, and the family's table."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.progress.family import FamilyPage
from seabattle_qt.gui.progress.history import HistoryPage
from seabattle_qt.gui.progress.overview import Overview
from seabattle_qt.gui.widgets.day_watch import DayWatch
from seabattle_qt.gui.widgets.header import Header
from seabattle_qt.gui.widgets.screen import Screen

_WIDEST = 78  # In sizes of the text.


class ProgressScreen(Screen):
    """Only the page that is in view reads the store."""

    help_page = "43-progress"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.header = Header([], self)
        self.tabs = QTabWidget(self)
        self.overview, self.history = Overview(context, self), HistoryPage(context, self)
        self.family = FamilyPage(context, self)
        self._pages: list[Overview | HistoryPage | FamilyPage] = [self.overview, self.history, self.family]
        for page in self._pages:
            self.tabs.addTab(page, "")
        (day_watch := DayWatch(self)).start()
        store, players = context.store, context.players
        for signal in store.results_changed, store.reloaded, players.renamed, day_watch.turned:
            signal.connect(self._refresh)
        for signal in self.tabs.currentChanged, context.appearance.changed:
            signal.connect(self._refresh)

    def enter(self, page: str) -> None:
        if page or not self.history.has_opened_a_review:
            self.tabs.setCurrentWidget(self.family if page == "family" else self.overview)

    def take_focus(self) -> None:
        reviewed = self.tabs.currentWidget() is self.history
        (self.history.ui.games if reviewed else self.tabs).setFocus()

    def state(self) -> str:
        return self.tr("Progress")

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def lay_out_parts(self) -> None:
        self.header.arrange(self.width(), len(self.way_out))
        self.header.offer([])
        side = max(8, (self.width() - _WIDEST * self.context.appearance.text_size) // 2)
        self.tabs.setGeometry(self.rect().adjusted(side, self.header.height(), -side, -8))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        players = self.context.players
        self.header.show_state(self.state(), players.name(players.current))
        for number, name in enumerate((self.tr("Medals"), self.tr("History"), self.tr("Family"))):
            self.tabs.setTabText(number, name)
        self.tabs.setTabVisible(self.tabs.indexOf(self.family), len(players.everyone) > 1)
        self._pages[self.tabs.currentIndex()].refresh()
