"""A month of days, each with its score, and a mark if its puzzle is solved."""

from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from seabattle_qt.career.daily import Calendar
from seabattle_qt.gui.text import days
from seabattle_qt.gui.widgets.fitted_text import SMALLEST_TEXT, draw_fitted
from seabattle_qt.gui.widgets.themed import appearance_of, theme_of

_CENTRE = Qt.AlignmentFlag.AlignCenter.value
_FIRST_DAY = QDate(2000, 1, 1)


class MonthView(QCalendarWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._calendar = Calendar()
        self.puzzle_days: set[date] = set()
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)

    def show_calendar(self, calendar: Calendar) -> None:
        """Show these tries. The last day on offer is today, or a later try's if the clock was set back."""
        self._calendar = calendar
        last = days.as_qdate(max([days.today(), *(each.day for each in calendar.tries.values())]))
        self.setDateRange(min(_FIRST_DAY, days.as_qdate(days.today())), last)
        letters = QTextCharFormat()
        letters.setForeground(theme_of(self).colour("text_soft"))
        letters.setBackground(theme_of(self).colour("card"))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, letters)
        self.updateCells()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintCell(self, painter: QPainter, rect: QRect, cell: QDate | date) -> None:
        assert isinstance(cell, QDate)
        theme, day = theme_of(self), days.as_date(cell)
        painter.fillRect(rect, theme.colour("card"))  # Over Qt's own mark of the selection.
        if cell.month() != self.monthShown():
            return
        attempt = next(iter(self._calendar.on(day)), None)
        scored = attempt if attempt and attempt.counted and attempt.finished else None
        area = QRectF(rect).adjusted(2, 2, -2, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        ink = theme.colour(
            "text" if cell <= self.maximumDate() else "text_soft", 1 if cell <= self.maximumDate() else 0.5
        )
        if scored and (scored.over_par or 0) < 0:
            painter.setBrush(theme.colour("accent"))
            ink = theme.colour("on_accent")
        elif cell <= self.maximumDate():
            painter.setBrush(theme.colour("accent", 0.24 if scored else 0.05))
        if cell == self.selectedDate():
            painter.setPen(QPen(theme.colour("focus"), 2.5))
        elif day == days.today():
            painter.setPen(QPen(theme.colour("accent"), 1.5))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        painter.drawRoundedRect(area, 8, 8)
        painter.setPen(ink)
        note = (
            str(len(scored.shots))
            if scored
            else "• •"
            if attempt and attempt.shots and not attempt.finished
            else ""
        )
        self._paint_words(painter, area.toRect(), str(day.day), note)
        if day in self.puzzle_days:
            side = round(min(area.width(), area.height()) * 0.36)
            piece = theme.icon("puzzle", side, self.devicePixelRatioF(), ink)
            painter.drawPixmap(round(area.right()) - side - 2, round(area.top()) + 2, piece)
        painter.restore()

    def _paint_words(self, painter: QPainter, area: QRect, number: str, note: str) -> None:
        font, size = QFont(self.font()), appearance_of(self).text_size
        font.setPixelSize(size)
        if note:
            if area.height() >= 2.4 * SMALLEST_TEXT:
                upper = area.adjusted(0, 1, 0, -round(0.52 * area.height()))
                font.setPixelSize(round(0.8 * size))
                draw_fitted(painter, font, upper, _CENTRE, number)
                area.setTop(upper.bottom() - 1)
            font.setPixelSize(round(1.1 * size))
            font.setWeight(QFont.Weight.Bold)
        draw_fitted(painter, font, area, _CENTRE, note or number)
