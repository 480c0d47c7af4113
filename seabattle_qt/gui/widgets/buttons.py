"""Push buttons that stand for an action, and show its key."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QFont, QFontMetrics, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QStyle, QStyleOptionButton, QWidget

from seabattle_qt.gui.widgets.themed import theme_of


class _ActionButton(QPushButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.key = ""
        self._action: QAction | None = None

    def bind(self, action: QAction) -> None:
        self._action = action
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        assert self._action
        self.key = self._action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setEnabled(self._action.isEnabled())
        self._name(self._action)

    def _name(self, action: QAction) -> None:
        self.setText(action.iconText())

    def _paint_frame(self, painter: QPainter) -> None:
        """Draws the button with no label, and leaves the painter with the label's colour."""
        option = QStyleOptionButton()
        self.initStyleOption(option)
        self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
        ink = "on_accent" if self.property("role") == "main" else "text"
        theme = theme_of(self)
        painter.setPen(theme.colour(ink) if self.isEnabled() else theme.colour("text_soft", 0.55))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)


class KeyButton(_ActionButton):
    """The key stands in a cap at the side or, on a narrow button, under the label."""

    def minimumSizeHint(self) -> QSize:
        return (
            super()
            .minimumSizeHint()
            .boundedTo(QSize(self.fontMetrics().horizontalAdvance(self.text()) + 12, 999))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_frame(painter)
            area, line = QRectF(self.rect()), self.fontMetrics().height()
            small = self.font()
            small.setPixelSize(max(11, round(line * 0.62)))
            small.setWeight(QFont.Weight.Normal)
            metrics = QFontMetrics(small)
            cap = QRectF(
                0, 0, max(metrics.height(), metrics.horizontalAdvance(self.key)) + 10, metrics.height() + 4
            )
            stacked = bool(self.key) and area.width() < 15 * metrics.height()
            if stacked:
                cap.moveCenter(area.center() + QPointF(0, line / 2))
                area.translate(0, -metrics.height() / 2)
            else:
                cap.moveCenter(QPointF(area.right() - 12 - cap.width() / 2, area.center().y()))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())
            painter.setFont(small)
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self.key)
            if self.key and not stacked:
                painter.setOpacity(0.5)
                painter.drawRoundedRect(cap.toRect().toRectF().translated(0.5, 0.5), 4, 4)


class Glyph(Enum):
    MENU = auto()
    PENCIL = auto()
    RESULTS = auto()
    HINT = auto()
    BACK = auto()
    FORWARD = auto()
    CHART = auto()
    SHARE = auto()


# Strokes on a square 24 units wide.
_STROKES: dict[Glyph, list[list[tuple[float, float]]]] = {
    Glyph.MENU: [[(4, 6), (20, 6)], [(4, 12), (20, 12)], [(4, 18), (20, 18)]],
    Glyph.PENCIL: [[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)], [(13.5, 6.5), (17.5, 10.5)]],
    Glyph.RESULTS: [[(6, 21), (6, 3), (19, 8), (6, 13)]],
    Glyph.HINT: [
        [
            (9, 16),
            (8.5, 14),
            (6, 11),
            (5.7, 7.5),
            (8, 4),
            (12, 2.7),
            (16, 4),
            (18.3, 7.5),
            (18, 11),
            (15.5, 14),
            (15, 16),
        ],
        [(9, 17), (15, 17)],
        [(10, 21), (14, 21)],
    ],
    Glyph.BACK: [[(15, 5), (8, 12), (15, 19)]],
    Glyph.FORWARD: [[(9, 5), (16, 12), (9, 19)]],
    Glyph.CHART: [[(4, 4), (4, 20), (21, 20)], [(8, 15), (12, 9), (15, 13), (20, 6)]],
    Glyph.SHARE: [[(12, 15), (12, 3)], [(8, 7), (12, 3), (16, 7)], [(5, 12), (5, 20), (19, 20), (19, 12)]],
}


class IconButton(_ActionButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.glyph = Glyph.MENU
        self.setProperty("role", "icon")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _name(self, action: QAction) -> None:
        self.setCheckable(action.isCheckable())
        self.setChecked(action.isChecked())
        self.setAccessibleName(action.iconText())
        self.setToolTip(f"{action.iconText()} ({self.key})" if self.key else action.iconText())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_frame(painter)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self.height() / 46, self.height() / 46)
            painter.translate(-12, -12)
            painter.setPen(
                QPen(painter.pen().color(), 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            )
            for stroke in _STROKES[self.glyph]:
                painter.drawPolyline([QPointF(*point) for point in stroke])
