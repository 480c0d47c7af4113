"""Sends puzzles to a printer or to a PDF file, through Qt's dialogs."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QFileInfo, QIODevice, QLocale, QSaveFile
from PySide6.QtGui import QPageSize, QPdfWriter
from PySide6.QtWidgets import QDialog

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.puzzle.sheet import paint_pages
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.file_dialog import ask_for_file
from seabattle_qt.match.names import isolated
from seabattle_qt.puzzle.attempt import Attempt

_TOPIC = "printing"


class Printing:
    """It belongs to no screen, since a file opened from outside can replace that while a dialog is up."""

    def __init__(self, context: Context, done: Callable[[], object] = lambda: None) -> None:
        self._context, self._done = context, done

    def to_printer(self, attempts: Sequence[Attempt]) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # It is slow to load, and seldom needed.

        def send() -> None:
            if paint_pages(printer, attempts):
                self._done()
            else:
                self._context.notify(translate("Printing", "The printer did not take the pages."), _TOPIC)

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        dialog = QPrintDialog(printer, self._context.window)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, on=False)
        dialog.accepted.connect(send)
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)

    def to_file(self, attempts: Sequence[Attempt]) -> None:
        title, kinds = translate("Printing", "Save as PDF"), translate("Printing", "PDF files (*.pdf)")
        ask_for_file(
            self._context.window, title, kinds, partial(self._save, attempts), "sea-battle-puzzles.pdf"
        )

    def _save(self, attempts: Sequence[Attempt], name: str) -> None:
        file = QSaveFile(name)
        writer = QPdfWriter(file)
        in_inches = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        writer.setPageSize(QPageSize.PageSizeId.Letter if in_inches else QPageSize.PageSizeId.A4)
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and paint_pages(writer, attempts) and file.commit():
            text = translate("Printing", "The pages are saved as {name}.").format(
                name=isolated(QFileInfo(name).fileName())
            )
            self._done()
        else:
            text = translate("Printing", "The pages were not saved: {cause}.").format(
                cause=file.errorString()
            )
        self._context.notify(text, _TOPIC)
