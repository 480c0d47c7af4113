"""What a hunt's panel and a sure sinking's have in common."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton

from seabattle_qt.gui.board.solo_panel import SoloPanel
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.stop_panel import Ui_StopPanel
from seabattle_qt.gui.widgets.buttons import lead_with
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.play.solo_games import SoloGames

# What a button says and does.
Offer = tuple[str, Callable[[], object]]


def show_offers(ui: Ui_StopPanel, main: Offer | None, second: Offer | None) -> None:
    for button, offer in (ui.main, main), (ui.second, second):
        button.setHidden(offer is None)
        button.setText(offer[0] if offer else "")
    lead_with(ui.main if main else None, ui.main, ui.second)


class StopPanel(SoloPanel):
    """A title with stars, a message, and up to two buttons. A tall panel has a ``picture`` too."""

    help_page = "41-voyage"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._controller, self._saved = context.controller, SoloGames(context.store)
        self._main: Offer | None = None
        self._second: Offer | None = None
        self.ui = ui = Ui_StopPanel()
        ui.setupUi(self)
        self.picture = Emblem(self)
        ui.whole.insertWidget(0, self.picture)
        ui.main.clicked.connect(lambda: self._main and self._main[1]())
        ui.second.clicked.connect(lambda: self._second and self._second[1]())

    def sizes_in(self, room: QRect) -> tuple[QSize, QSize]:
        text = self.context.appearance.text_size
        return QSize(25 * text, 46 + 25 * text), QSize(25 * text, 46 + round(9.5 * text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture.setVisible(self.height() > self.width())

    def default_button(self) -> QAbstractButton | None:
        return self.ui.main if self._main else None

    def _show(
        self, title: str, text: str, stars: int | None, main: Offer | None, second: Offer | None
    ) -> None:
        ui, self._main, self._second = self.ui, main, second
        if (title, text) != (ui.title.text(), ui.message.text()) and (main or not ui.title.text()):
            announce(self, f"{title}. {text}")
        ui.title.setText(title)
        ui.message.setText(text)
        ui.stars.show_stars(stars)
        show_offers(ui, main, second)
