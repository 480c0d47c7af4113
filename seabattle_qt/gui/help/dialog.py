"""The help: Markdown pages from ``resources/help/<language>``, set in the theme's colours."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QApplication, QBoxLayout, QScroller, QStyledItemDelegate

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.help import Ui_Help
from seabattle_qt.gui.help.diagram import WIDTH_IN_SQUARES, diagrams
from seabattle_qt.gui.theme import Theme
from seabattle_qt.gui.widgets.overlay import Dialog
from seabattle_qt.paths import RESOURCES

_PICTURE = re.compile(r"^!\[(.+)\]\(.+\)$", re.MULTILINE)
# These lengths are in ems, the size of the text.
_LONGEST_LINE, _LARGEST_SQUARE, _SIDEBAR, _ROOM_FOR_SIDEBAR = 38, 2.2, 14, 44


class Page(NamedTuple):
    title: str
    markdown: str


def pages(language: str) -> list[Page]:
    """In the order of their files' names. A page that is not translated yet is shown in English."""
    folder = RESOURCES / "help"
    files = {path.name: path for name in ("en", language) for path in (folder / name).glob("*.md")}
    texts = (files[name].read_text(encoding="utf-8") for name in sorted(files))
    return [Page(text.partition("\n")[0].lstrip("# "), text) for text in texts]


class HelpDialog(Dialog):
    """The pages are listed beside the text or, in a narrow window, in a drop-down list over it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._appearance = context.appearance
        self._pages: list[Page] = []
        self._shown: tuple[Page, _Typesetter] | None = None
        self._em = round(max(15, QFontInfo(QApplication.font()).pixelSize()) * self._appearance.zoom)
        self.ui = ui = Ui_Help()
        ui.setupUi(self)
        ui.contents.setFixedWidth(_SIDEBAR * self._em)
        # The usual delegate of a drop-down list ignores the height that a style sheet gives its rows.
        ui.chooser.setItemDelegate(QStyledItemDelegate(self))
        QScroller.grabGesture(ui.page.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        # A finger that scrolls also sends mouse events, which would select text.
        ui.page.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByKeyboard)
        ui.page.viewport().installEventFilter(self)
        for key, step in (Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1):
            QShortcut(QKeySequence(key), self).activated.connect(lambda step=step: self._turn(step))
        ui.contents.currentRowChanged.connect(ui.chooser.setCurrentIndex)
        ui.chooser.currentIndexChanged.connect(self._open)
        ui.dismiss.clicked.connect(self.reject)
        self._appearance.changed.connect(self.retranslate)
        self.resize((QSize(60, 48) * self._em).boundedTo(context.window.size()))
        self.retranslate()
        ui.page.setFocus()

    def retranslate(self) -> None:
        ui = self.ui
        ui.retranslateUi(self)
        self._pages = pages(self._appearance.language)
        for row, page in enumerate(self._pages):
            if row == ui.chooser.count():
                ui.contents.addItem(page.title)
                ui.chooser.addItem(page.title)
            ui.contents.item(row).setText(page.title)
            ui.chooser.setItemText(row, page.title)
        self.setStyleSheet(_style_sheet(self._appearance.theme, self._em))
        self._set_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ui, wide = self.ui, self.width() >= _ROOM_FOR_SIDEBAR * self._em
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        ui.contents.setVisible(wide)
        ui.chooser.setVisible(not wide)
        ui.whole.setDirection(across if wide else down)
        ui.controls.setDirection(down if wide else across)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._set_page()
        return False

    def _turn(self, step: int) -> None:
        self.ui.chooser.setCurrentIndex((self.ui.chooser.currentIndex() + step) % len(self._pages))

    def _open(self, row: int) -> None:
        self.ui.contents.setCurrentRow(row)
        self.ui.page.verticalScrollBar().setValue(0)
        self._set_page()

    def _set_page(self) -> None:
        """Set the page afresh if it would look different, and keep the reader's place in it."""
        view, em = self.ui.page, self._em
        width, bar = view.viewport().width(), view.verticalScrollBar()
        margin = max(em * 3 // 4, (width - _LONGEST_LINE * em) // 2)
        cell = int(min(_LARGEST_SQUARE * em, (width - 2 * margin) / WIDTH_IN_SQUARES)) // 2 * 2
        page = self._pages[self.ui.chooser.currentIndex()]
        setter = _Typesetter(self._appearance.theme, em, max(8, cell), self.devicePixelRatioF())
        read = bar.value() / max(1, view.document().size().height())
        if (page, setter) != self._shown:
            self._shown = (page, setter)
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
        QAbstractItemView, QComboBox {{ font-size: {em}px; }}
        QComboBox {{ padding-left: 12px; font-weight: 600; }}
        QListWidget {{ border: none; outline: none; }}
        QAbstractItemView::item {{ min-height: 44px; padding: 0 10px; border-radius: 10px; }}
        QAbstractItemView::item:hover {{ background: {colours["button_hover"]}; }}
        QAbstractItemView::item:selected {{ background: {colours["accent"]}; color: {colours["on_accent"]}; }}
        QListWidget::item:focus {{ border: 2px dashed {colours["on_accent"]}; padding: 0 8px; }}
        QTextBrowser {{ font-size: {em}px; padding: 3px 0 3px 3px; }}
        QTextBrowser {{ border: 1px solid {colours["sea_grid"]}; border-radius: 10px; }}
        QTextBrowser:focus {{ border-color: {colours["focus"]}; }}
        QScrollBar:vertical {{ width: 12px; margin: 6px 2px; background: {colours["card"]}; }}
        QScrollBar::handle {{ min-height: 44px; border-radius: 4px; background: {colours["button_edge"]}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """


class _Typesetter(NamedTuple):
    """Gives plain Markdown its spacing, colours and diagrams."""

    theme: Theme
    em: int
    cell: int
    ratio: float

    def fill(self, document: QTextDocument, markdown: str) -> None:
        document.setLayoutEnabled(False)
        document.clear()
        document.setIndentWidth(1.4 * self.em)
        # A picture's alt text is repeated under it as its caption.
        document.setMarkdown(_PICTURE.sub(r"\g<0>\n\n\1", markdown))
        for block in _blocks(document):
            if level := block.blockFormat().headingLevel():
                self._heading(block, level)
            elif _is_picture(block):
                self._picture(block, document)
            elif _is_picture(block.previous()):
                self._space(block, 0, 1.2, Qt.AlignmentFlag.AlignHCenter)
                self._letter(block, 0.88, QFont.Weight.Normal, "text_soft")
            elif not QTextCursor(block).currentTable():
                self._space(block, 0, 0.45 if block.textList() else 0.8, leading=1.5)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._table(frame)
        document.setLayoutEnabled(True)

    def _heading(self, block: QTextBlock, level: int) -> None:
        self._space(block, 0 if level == 1 else 1.5, 0.5)
        self._letter(block, 1.85 if level == 1 else 1.25, QFont.Weight.Bold, "accent")

    def _picture(self, block: QTextBlock, document: QTextDocument) -> None:
        cursor = _selection(block)
        image = cursor.charFormat().toImageFormat()
        picture = diagrams()[image.name()].render(self.theme, self.cell, self.ratio)
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(image.name()), picture)
        image.setWidth(picture.deviceIndependentSize().width())
        image.setHeight(picture.deviceIndependentSize().height())
        cursor.setCharFormat(image)
        self._space(block, 1, 0.4, Qt.AlignmentFlag.AlignHCenter)

    def _table(self, table: QTextTable) -> None:
        shape = table.format()
        shape.setWidth(_percent(100))
        shape.setBorder(0)
        shape.setBorderCollapse(True)
        shape.setCellSpacing(0)
        shape.setCellPadding(0.4 * self.em)
        shape.setBottomMargin(0.5 * self.em)
        shape.setTopMargin(self.em)
        # The first column holds short names, so every other one gets more room.
        shares = [3] + [5] * (table.columns() - 1)
        shape.setColumnWidthConstraints([_percent(100 * share / sum(shares)) for share in shares])
        table.setFormat(shape)
        for row in range(table.rows()):
            for column in range(table.columns()):
                cell = table.cellAt(row, column)
                look = cell.format().toTableCellFormat()
                look.setBottomBorder(1)
                look.setBottomBorderStyle(shape.BorderStyle.BorderStyle_Solid)
                look.setBottomBorderBrush(self.theme.colour("sea_grid"))
                if row == 0:
                    look.setBackground(self.theme.colour("button_hover"))
                cell.setFormat(look)
                weight = QFont.Weight.Normal if row else QFont.Weight.Bold
                self._letter(cell.firstCursorPosition().block(), 0.93, weight, "text")

    def _space(
        self,
        block: QTextBlock,
        above: float,
        below: float,
        alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
        leading: float = 1,
    ) -> None:
        shape = block.blockFormat()
        shape.setTopMargin(above * self.em)
        shape.setBottomMargin(below * self.em)
        shape.setAlignment(alignment)
        shape.setLineHeight(leading * self.em, QTextBlockFormat.LineHeightTypes.MinimumHeight.value)
        QTextCursor(block).setBlockFormat(shape)

    def _letter(self, block: QTextBlock, size: float, weight: QFont.Weight, colour: str) -> None:
        look = QTextCharFormat()
        look.setProperty(QTextFormat.Property.FontPixelSize, round(size * self.em))
        look.setFontWeight(weight)
        look.setForeground(self.theme.colour(colour))
        _selection(block).setCharFormat(look)


def _percent(width: float) -> QTextLength:
    return QTextLength(QTextLength.Type.PercentageLength, width)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _selection(block: QTextBlock) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _is_picture(block: QTextBlock) -> bool:
    return block.isValid() and _selection(block).charFormat().isImageFormat()
