"""Lays out one page of the help."""

import re
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextTable,
)

from seabattle_qt.core import Rules
from seabattle_qt.gui.help.diagram import diagrams
from seabattle_qt.gui.help.this_game import SAMPLE, sample_diagram
from seabattle_qt.gui.theme import Theme

_PICTURE = re.compile(r"^!\[(.+)\]\(.+\)$", re.MULTILINE)


class Typesetter(NamedTuple):
    """Gives plain Markdown its spacing, colours and diagrams."""

    theme: Theme
    em: int
    cell: int
    ratio: float
    rules: Rules  # Of the sample layout.

    def fill(self, document: QTextDocument, markdown: str) -> None:
        document.setLayoutEnabled(False)
        document.clear()
        document.setIndentWidth(1.4 * self.em)
        # A picture's alt text is repeated under it as its caption.
        document.setMarkdown(_PICTURE.sub(r"\g<0>\n\n\1", markdown))
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            if level := block.blockFormat().headingLevel():
                self._heading(block, level)
            elif _is_picture(block):
                self._picture(block, document)
            elif _is_picture(block.previous()):
                self._set_spacing(block, 0, 1.2, Qt.AlignmentFlag.AlignHCenter)
                self._set_font(block, 0.88, QFont.Weight.Normal, "text_soft")
            elif not QTextCursor(block).currentTable():
                self._set_spacing(block, 0, 0.45 if block.textList() else 0.8, leading=1.5)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._table(frame)
        document.setLayoutEnabled(True)

    def _heading(self, block: QTextBlock, level: int) -> None:
        self._set_spacing(block, 0 if level == 1 else 1.5, 0.5)
        self._set_font(block, 1.85 if level == 1 else 1.25, QFont.Weight.Bold, "accent")

    def _picture(self, block: QTextBlock, document: QTextDocument) -> None:
        cursor = _selection(block)
        image = cursor.charFormat().toImageFormat()
        diagram = sample_diagram(self.rules) if image.name() == SAMPLE else diagrams()[image.name()]
        picture = diagram.render(self.theme, self.cell, self.ratio)
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(image.name()), picture)
        image.setWidth(picture.deviceIndependentSize().width())
        image.setHeight(picture.deviceIndependentSize().height())
        cursor.setCharFormat(image)
        self._set_spacing(block, 1, 0.4, Qt.AlignmentFlag.AlignHCenter)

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
                self._set_font(cell.firstCursorPosition().block(), 0.93, weight, "text")

    def _set_spacing(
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

    def _set_font(self, block: QTextBlock, size: float, weight: QFont.Weight, colour: str) -> None:
        look = QTextCharFormat()
        look.setProperty(QTextFormat.Property.FontPixelSize, round(size * self.em))
        look.setFontWeight(weight)
        look.setForeground(self.theme.colour(colour))
        _selection(block).setCharFormat(look)


def _percent(width: float) -> QTextLength:
    return QTextLength(QTextLength.Type.PercentageLength, width)


def _selection(block: QTextBlock) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _is_picture(block: QTextBlock) -> bool:
    return block.isValid() and _selection(block).charFormat().isImageFormat()
