"""The course of a game as one slider: each side's luck, the mistakes, and the shot on screen."""

from math import ceil, inf

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QWidget

from seabattle_qt.analysis.findings import Quality
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.canvas import lettering
from seabattle_qt.gui.board.items.chances import QUALITY_COLOURS, QUALITY_SIGNS
from seabattle_qt.gui.board.items.shapes import draw_tag
from seabattle_qt.gui.review import cards
from seabattle_qt.gui.review.model import OVERVIEW, Review
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.themed import theme_of

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SHOTS_PER_TICK = 10
_REPAINT_GAP = 150  # Milliseconds, while the coach is judging.


class Timeline(QSlider):
    """The chart of luck that also chooses the review's step. ``text_size`` is in pixels."""

    def __init__(self, review: Review, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.text_size = 12
        self._review = review
        self._pressed_at = -inf
        self.setRange(OVERVIEW, len(review.moves))
        self.setValue(review.step)
        self.setPageStep(1)
        self.valueChanged.connect(self._go_to)
        self._repaint_due = QTimer(self, singleShot=True, interval=_REPAINT_GAP)
        self._repaint_due.timeout.connect(self.update)
        review.progressed.connect(self._repaint_soon)

    def show_review(self) -> None:
        self.setValue(self._review.step)
        self.setAccessibleName(self.tr("Timeline"))
        self.update()

    def point_of(self, step: int) -> QPointF:
        plot = self._plot
        return QPointF(plot.left() + plot.width() * (step - OVERVIEW) / self._steps, plot.center().y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Open a mistake if the press is near its mark, since a finger is wider than one shot."""
        if event.button() != Qt.MouseButton.LeftButton:
            return
        x = event.position().x()
        distance, mistake = min(
            ((abs(self.point_of(index).x() - x), index) for index in self._review.mistakes), default=(0, None)
        )
        if mistake is not None and distance <= 0.6 * self.text_size:
            self._review.open_page(mistake)
        else:
            self._slide_to(x)
        self._pressed_at = x

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        if event.buttons() & Qt.MouseButton.LeftButton and abs(x - self._pressed_at) > self.text_size / 2:
            self._pressed_at = -inf
            self._slide_to(x)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(lettering(self.text_size, QFont.Weight.Normal))
            focused = self.hasFocus()
            painter.setPen(
                QPen(theme.colour("focus"), 2) if focused else QPen(theme.colour("button_edge"), 1)
            )
            painter.setBrush(theme.colour("card"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
            self._paint_key(painter)
            self._paint_luck(painter)
            self._paint_shot_numbers(painter)

    @property
    def _steps(self) -> int:
        return self.maximum() - self.minimum()

    @property
    def _line(self) -> float:
        return 1.45 * self.text_size

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(1.7 * self._line, self._line + 5, -self._line, -self._line - 4)

    def _repaint_soon(self) -> None:
        if not self._repaint_due.isActive():
            self._repaint_due.start()

    def _go_to(self, step: int) -> None:
        if step != self._review.step:
            self._review.go_to(step)

    def _slide_to(self, x: float) -> None:
        self.setValue(OVERVIEW + round(self._steps * (x - self._plot.left()) / self._plot.width()))

    def _pen(self, side: Side) -> QPen:
        theme, width = theme_of(self), max(1.8, self.text_size / 6)
        if side is self._review.match.near_side:
            return QPen(theme.colour("text"), width, j=Qt.PenJoinStyle.RoundJoin)
        return QPen(theme.colour("text_soft"), 0.7 * width, Qt.PenStyle.DotLine)

    def _paint_key(self, painter: QPainter) -> None:
        """Paint the line at the top, which says what is plotted and whose line is which."""
        theme, metrics, line = theme_of(self), painter.fontMetrics(), self._line
        row = QRectF(line / 2, 3, self.width() - line, line)
        painter.setPen(theme.colour("text_soft"))
        painter.drawText(row, _LEFT, label := self.tr("Luck"))
        names = words.names(self._review.match)
        room = int(row.width() - metrics.horizontalAdvance(label) - 3.8 * line)
        for side in reversed(self._review.shooters):
            widest = max(room // 2, room - metrics.horizontalAdvance(names[side.other]))
            name = metrics.elidedText(names[side], Qt.TextElideMode.ElideRight, widest)
            painter.setPen(theme.colour("text_soft"))
            painter.drawText(row, _RIGHT, name)
            end = row.right() - metrics.horizontalAdvance(name) - line / 4
            painter.setPen(self._pen(side))
            painter.drawLine(QLineF(end - line, row.center().y(), end, row.center().y()))
            row.setRight(end - 1.7 * line)

    def _paint_luck(self, painter: QPainter) -> None:
        review, theme, plot = self._review, theme_of(self), self._plot
        luck = [
            dict(zip((OVERVIEW, *review.game.verdicts_of(side)), review.game.summary(side).luck, strict=True))
            for side in Side
        ]
        reach = max(2, ceil(max(abs(value) for each in luck for value in each.values())))

        left, middle = plot.left(), plot.center().y()
        per_step, per_hit = plot.width() / self._steps, plot.height() / 2 / reach

        def point(step: int, value: float) -> QPointF:
            return QPointF(left + (step - OVERVIEW) * per_step, middle - value * per_hit)

        for value in (-reach, 0, reach) if plot.height() > 2.6 * self._line else (0,):
            y = point(OVERVIEW, value).y()
            painter.fillRect(QRectF(plot.left(), round(y), plot.width(), 1), theme.colour("text_soft", 0.3))
            painter.setPen(theme.colour("text_soft"))
            label = words.signed(value)
            top = y - self._line * (0.5 - 0.3 * value / reach)  # The outer labels stay inside the plot.
            painter.drawText(QRectF(0, top, plot.left() - 5, self._line), _RIGHT, label)
        x = self.point_of(review.step).x()
        painter.fillRect(QRectF(x - 1, plot.top(), 2, plot.height() + 3), theme.colour("accent"))
        for side in review.shooters:
            painter.setPen(self._pen(side))
            painter.drawPolyline([point(*pair) for pair in luck[side].items()])
        radius = min(0.62 * self.text_size, max(3.5, 1.2 * plot.width() / self._steps))
        painter.setFont(lettering(1.6 * radius, QFont.Weight.Bold))
        painter.setBrush(theme.colour(QUALITY_COLOURS[Quality.MISTAKE]))
        painter.setPen(theme.colour("card"))
        for index in review.mistakes:
            mark = QRectF(0, 0, 2 * radius, 2 * radius)
            mark.moveCenter(point(index, luck[review.moves[index].side][index]))
            painter.drawEllipse(mark)
            if radius >= 6:
                painter.drawText(mark, _CENTRE, QUALITY_SIGNS[Quality.MISTAKE])

    def _paint_shot_numbers(self, painter: QPainter) -> None:
        review, theme, line = self._review, theme_of(self), self._line
        painter.setFont(lettering(self.text_size, QFont.Weight.Bold))
        name = cards.step_name(review)
        handle = QRectF(
            0, self._plot.bottom() + 1, painter.fontMetrics().horizontalAdvance(name) + line, line
        )
        left = self.point_of(review.step).x() - handle.width() / 2
        handle.moveLeft(max(4, min(left, self.width() - 4 - handle.width())))
        draw_tag(painter, theme, handle, line / 2, name)
        painter.setFont(lettering(self.text_size, QFont.Weight.Normal))
        painter.setPen(theme.colour("text_soft"))
        taken = QRectF()
        near_side = review.match.near_side
        own_moves = [index for index, move in enumerate(review.moves) if move.side is near_side]
        for index, number in zip(own_moves, map(review.shot_number, own_moves), strict=True):
            tick = QRectF(self.point_of(index).x() - 0.7 * line, handle.top(), 1.4 * line, line)
            if not (number % _SHOTS_PER_TICK or tick.intersects(handle) or tick.intersects(taken)):
                painter.drawText(taken := tick, _CENTRE, str(number))
