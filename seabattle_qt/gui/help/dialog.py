"""The help: Markdown pages from ``resources/help/<language>``, set in the theme's colours."""

import re
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import QBoxLayout, QScroller

from seabattle_qt.core import Square
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.windows.help import Ui_Help
from seabattle_qt.gui.help import this_game
from seabattle_qt.gui.help.diagram import WIDTH_IN_SQUARES
from seabattle_qt.gui.help.typesetter import Typesetter
from seabattle_qt.gui.keys import hint_key
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import Theme
from seabattle_qt.gui.widgets.overlay import Dialog
from seabattle_qt.paths import RESOURCES

_SQUARE = re.compile(r"\b(?!F1 \|)[A-J](10|[1-9])\b")  # In a table, F1 is a key.
_HINT_KEY = re.compile(r"\bT\b")
_THIS_GAME, _GENERAL_RULES = "this game", "10-rules"
# These lengths are in ems, the size of the text.
_LONGEST_LINE, _LARGEST_SQUARE, _SIDEBAR, _ROOM_FOR_SIDEBAR = 38, 2.2, 14, 44


class Page(NamedTuple):
    name: str
    markdown: str

    @property
    def title(self) -> str:
        return self.markdown.partition("\n")[0].lstrip("# ")


def pages(language: str) -> list[Page]:
    """The help's pages, in the order of their files' names. One that is not translated is in English."""
    folder = RESOURCES / "help"
    files = {path.stem: path for name in ("en", language) for path in (folder / name).glob("*.md")}
    return [
        Page(name, _with_chosen_letters(files[name].read_text(encoding="utf-8"))) for name in sorted(files)
    ]


def _with_chosen_letters(markdown: str) -> str:
    """The pages are written for Latin columns."""
    markdown = _SQUARE.sub(lambda name: words.square(Square.parse(name[0])), markdown)
    return _HINT_KEY.sub(hint_key(), markdown)


class HelpDialog(Dialog):
    """The pages are listed beside the text or, in a narrow window, in a drop-down list over it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._appearance = context, context.appearance
        self._rules = context.rules_in_view()
        self._opened_for = ""
        self._pages: list[Page] = []
        self._shown: tuple[Page, Typesetter, bool] | None = None
        self.ui = ui = Ui_Help()
        ui.setupUi(self)
        QScroller.grabGesture(ui.page.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        # A finger that scrolls also sends mouse events, which would select text.
        ui.page.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByKeyboard)
        ui.page.viewport().installEventFilter(self)
        for key, step in (Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1):
            QShortcut(QKeySequence(key), self).activated.connect(lambda step=step: self._turn_page(step))
        ui.chooser.setModel(ui.contents.model())
        ui.contents.currentRowChanged.connect(ui.chooser.setCurrentIndex)
        ui.chooser.currentIndexChanged.connect(self._open)
        ui.dismiss.clicked.connect(self.reject)
        self._appearance.changed.connect(self.retranslate)
        self._appearance.zoomed.connect(self.retranslate)
        self.resize((QSize(60, 48) * self._em).boundedTo(context.window.size()))
        for changed in context.intents.navigated, context.preferences.changed:
            changed.connect(self._show_rules_in_view)
        self.retranslate()
        ui.page.setFocus()

    def bring_up(self) -> None:
        """Open the help on the page for what is on the screen.

        If that is unchanged, keep the reader's place.
        """
        self._rules = self._context.rules_in_view()
        self.retranslate()
        rules_page = _GENERAL_RULES if self._rules in RULE_SETS.values() else _THIS_GAME
        if (wanted := self._context.help_page() or rules_page) != self._opened_for:
            self._opened_for = wanted
            self.ui.chooser.setCurrentIndex([page.name for page in self._pages].index(wanted))
        super().bring_up()

    def _show_rules_in_view(self) -> None:
        if self.isVisible() and self._rules != self._context.rules_in_view():
            self._rules = self._context.rules_in_view()
            self.retranslate()

    @property
    def _em(self) -> int:
        return self._appearance.text_size + 2

    def retranslate(self) -> None:
        ui = self.ui
        ui.retranslateUi(self)
        self._pages = [Page(_THIS_GAME, this_game.markdown(self._rules)), *pages(self._appearance.language)]
        for row, page in enumerate(self._pages):
            if row == ui.chooser.count():
                ui.contents.addItem(page.title)
            ui.contents.item(row).setText(page.title)
        ui.contents.setFixedWidth(_SIDEBAR * self._em)
        self.setStyleSheet(_style_sheet(self._appearance.theme, self._em))
        self._lay_out_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ui, wide = self.ui, self.width() >= _ROOM_FOR_SIDEBAR * self._em
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        ui.contents.setVisible(wide)
        ui.chooser.setVisible(not wide)
        ui.whole.setDirection(across if wide else down)
        ui.controls.setDirection(down if wide else across)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._lay_out_page()
        return False

    def _turn_page(self, step: int) -> None:
        self.ui.chooser.setCurrentIndex((self.ui.chooser.currentIndex() + step) % len(self._pages))

    def _open(self, row: int) -> None:
        self.ui.contents.setCurrentRow(row)
        self.ui.page.verticalScrollBar().setValue(0)
        self._lay_out_page()

    def _lay_out_page(self) -> None:
        """Lay it out again if it would look different, and keep the reader's place in it."""
        view, em = self.ui.page, self._em
        if not view.isVisible():
            return
        width, bar = view.viewport().width(), view.verticalScrollBar()
        margin = max(em * 3 // 4, (width - _LONGEST_LINE * em) // 2)
        cell = int(min(_LARGEST_SQUARE * em, (width - 2 * margin) / WIDTH_IN_SQUARES)) // 2 * 2
        page = self._pages[self.ui.chooser.currentIndex()]
        setter = Typesetter(self._appearance.theme, em, max(8, cell), self.devicePixelRatioF(), self._rules)
        read = bar.value() / max(1, view.document().size().height())
        if (wanted := (page, setter, words.has_notebook_letters())) != self._shown:
            self._shown = wanted
            setter.fill(view.document(), page.markdown)
            view.moveCursor(QTextCursor.MoveOperation.Start)
            view.setAccessibleName(page.title)
        sheet = view.document().rootFrame().frameFormat()
        sheet.setMargin(em)
        sheet.setLeftMargin(margin)
        sheet.setRightMargin(margin)
        view.document().rootFrame().setFrameFormat(sheet)
        bar.setValue(round(read * view.document().size().height()))


def _style_sheet(theme: Theme, em: int) -> str:
    colours = theme.colours
    return f"""
        QListWidget {{ font-size: {em}px; border: none; outline: none; }}
        QListWidget::item {{ min-height: {3 * em}px; padding: 0 10px; border-radius: 10px; }}
        QListWidget::item:hover {{ background: {colours["button_hover"]}; }}
        QListWidget::item:selected {{ background: {colours["accent"]}; color: {colours["on_accent"]}; }}
        QListWidget::item:focus {{ border: 2px dashed {colours["on_accent"]}; padding: 0 8px; }}
        QTextBrowser {{ font-size: {em}px; padding: 3px 0 3px 3px; }}
        QTextBrowser {{ border: 1px solid {colours["sea_grid"]}; border-radius: 10px; }}
        QTextBrowser:focus {{ border-color: {colours["focus"]}; }}
    """
