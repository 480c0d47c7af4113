"""The list of shots: who fired each, its number, the square and the answer, in columns."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFont, QFontInfo, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QScroller,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from seabattle_qt.core import Mark, Shot, Square
from seabattle_qt.core.weapons import SonarCount
from seabattle_qt.gui.battle.log_model import LogModel
from seabattle_qt.gui.text import weapon_words, words
from seabattle_qt.gui.widgets.item_models import Index
from seabattle_qt.gui.widgets.themed import theme_of

STRIPE = 0.07  # How deeply the far side's rows are tinted.
_SMALL_TEXT = 0.85  # Of the usual size, where the log is narrow.
_LONGEST_NAME = 8  # In heights of the font.
_FRAME_AND_SCROLL_BAR = 14


class LogView(QListView):
    """The list of shots. It keeps the latest in view, unless it has been scrolled back."""

    def __init__(self, model: LogModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self._row = _Row(model, self)
        self._at_end = True
        self.setModel(model)
        self.setItemDelegate(self._row)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.verticalScrollBar().valueChanged.connect(self._note_position)
        self.verticalScrollBar().rangeChanged.connect(self._keep_at_end)
        model.modelReset.connect(self.scrollToBottom)

    @property
    def line_height(self) -> int:
        self.ensurePolished()
        return self.fontMetrics().height() + 2

    def width_needed(self, *, compact: bool) -> int:
        self.ensurePolished()
        return self._row.measure(compact)

    def fit_to(self, width: int) -> None:
        self._row.measure(compact=width < self.width_needed(compact=False))
        self.doItemsLayout()

    def keyboardSearch(self, search: str) -> None:
        pass

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._at_end:
            self.setCurrentIndex(self._model.index(self._model.rowCount() - 1))
        super().focusInEvent(event)

    def _note_position(self, value: int) -> None:
        self._at_end = value == self.verticalScrollBar().maximum()

    def _keep_at_end(self, _: int, end: int) -> None:
        if self._at_end or not end:
            self._at_end = True
            self.verticalScrollBar().setValue(end)


class _Row(QStyledItemDelegate):
    """Misses are quiet, hits plain, and sinkings stand out. A compact row names only the ship that sank."""

    def __init__(self, model: LogModel, view: LogView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self._compact = False
        self._plain = self._bold = QFont()
        self._widths: list[int] = []
        self._gap = 0

    def measure(self, compact: bool) -> int:
        """Size the columns for the longest texts that this match can bring, and return the list's width."""
        match, self._compact = self._model.shown, compact
        self._plain = self._view.font()
        pixels = round(QFontInfo(self._plain).pixelSize() * (_SMALL_TEXT if compact else 1))
        self._plain.setPixelSize(pixels)
        self._bold = QFont(self._plain)
        self._bold.setWeight(QFont.Weight.DemiBold)
        plain, bold = QFontMetrics(self._plain).horizontalAdvance, QFontMetrics(self._bold).horizontalAdvance
        size = match.settings.rules.size
        answers = [self._sinking(kind.name) for kind in match.settings.rules.ships]
        for weapon in match.settings.rules.turn_kind.weapons:
            answers += [weapon_words.name(weapon), weapon_words.count(SonarCount(Square(0, 0), 5))]
        self._widths = [
            min(max(map(plain, words.names(match))) + 2, _LONGEST_NAME * pixels),
            plain(self._number(size * size - 1)) + 2,
            max(bold(f"{letter}{size}") for letter in words.column_names(size)) + 2,
            max(map(bold, [*answers, words.mark_name(Mark.HIT), words.mark_name(Mark.MISS)])) + 2,
        ]
        self._gap = 4 if compact else pixels
        return sum(self._widths) + self._gap * (len(self._widths) + 1) + _FRAME_AND_SCROLL_BAR

    def _number(self, number: int) -> str:
        return str(number) if self._compact else self.tr("shot {number}").format(number=number)

    def _sinking(self, ship: str) -> str:
        return words.ship_name(ship) if self._compact else words.sinking(ship)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        match, theme, rect = self._model.shown, theme_of(self._view), option.rect
        side, number, event = row = self._model.rows[index.row()]
        if side is not match.near_side:
            painter.fillRect(rect, theme.colour("text_soft", STRIPE))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(theme.colour("focus"))
            painter.drawRect(rect.adjusted(1, 0, -2, -1))
        ink, font = (
            ("text_soft", self._plain)
            if isinstance(event, Shot) and not event.struck
            else ("text", self._bold)
        )
        answer = row.text
        if isinstance(event, Shot) and event.ship:
            answer = self._sinking(event.ship.name)
            ink = (
                "fits" if match.is_you(side) else words.ink(match, side) if match.is_here(side) else "blocked"
            )
        name = QFontMetrics(self._plain).elidedText(
            words.names(match)[side], Qt.TextElideMode.ElideRight, self._widths[0]
        )
        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        cells = (
            (name, words.ink(match, side), self._plain, left),
            (self._number(number), "text_soft", self._plain, right),
            (words.square(row.square), ink, font, left),
            (answer, ink, font, left),
        )
        x = rect.x() + self._gap
        for (text, colour, font, alignment), width in zip(cells, self._widths, strict=True):
            painter.setFont(font)
            painter.setPen(theme.colour(colour))
            flags = alignment | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
            painter.drawText(QRect(x, rect.y(), width, rect.height()), flags, text)
            x += width + self._gap

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.line_height)
