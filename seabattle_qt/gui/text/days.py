"""The local date, and the names of days."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale


def today() -> date:
    """Qt, unlike Python, notices a time zone that has changed while the game runs."""
    return as_date(QDate.currentDate())


def as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def as_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def day_name(day: date) -> str:
    return QLocale().toString(as_qdate(day), QCoreApplication.translate("Days", "d MMM yyyy"))
