"""Moves game records and puzzles to and from files and the clipboard."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import (
    QDir,
    QFile,
    QFileInfo,
    QIODevice,
    QObject,
    QSaveFile,
    QStandardPaths,
    Qt,
    QTextStream,
    QTimer,
)
from PySide6.QtWidgets import QApplication, QFileDialog

from seabattle_qt.core import RuleError
from seabattle_qt.formats import record
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import days, refusals
from seabattle_qt.match import Match

_TOPIC = "record"
_CONFIRMATION_TIME = 4000  # Milliseconds.


class SharingCommands(QObject):
    """``subject`` is what is copied or saved: the match on the screen, or the text of the puzzle there."""

    def __init__(self, context: Context, subject: Callable[[], Match | str]) -> None:
        super().__init__(context.window)
        self._context, self._subject = context, subject
        self._last_folder = ""
        self._confirmation_shown = QTimer(self, singleShot=True, interval=_CONFIRMATION_TIME)
        self._confirmation_shown.timeout.connect(lambda: self._tell(""))
        actions = context.actions
        actions.copy_record.triggered.connect(self._copy)
        actions.save_record.triggered.connect(self._choose_where_to_save)
        actions.paste_record.triggered.connect(lambda: self._open_text(QApplication.clipboard().text()))
        actions.open_record.triggered.connect(self._choose_what_to_open)

    def open_file(self, name: str) -> None:
        file = QFile(name)
        if not file.exists():
            self._refuse(self.tr("there is no such file"))
        elif not QFileInfo(name).isFile():
            self._refuse(self.tr("it is not a file"))
        elif not file.open(QIODevice.OpenModeFlag.ReadOnly):
            self._refuse(self.tr("the file cannot be read ({detail})").format(detail=file.errorString()))
        elif file.size() > record.MAX_BYTES:
            self._refuse(refusals.explain(record.TOO_LARGE))
        else:
            self._open_text(QTextStream(file).read(record.MAX_BYTES + 1))
        file.close()

    def save_file(self, name: str) -> None:
        file = QSaveFile(name)
        if file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Text):
            file.write(self._text().encode())
            if file.commit():
                saved = self._either(
                    self.tr("The record is saved as {name}."), self.tr("The puzzle is saved as {name}.")
                )
                self._confirm(saved.format(name=QFileInfo(name).fileName()))
                return
        unsaved = self._either(
            self.tr("The record was not saved: {cause}."), self.tr("The puzzle was not saved: {cause}.")
        )
        self._tell(unsaved.format(cause=file.errorString()))

    def _either(self, for_record: str, for_puzzle: str) -> str:
        return for_puzzle if isinstance(self._subject(), str) else for_record

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text())
        self._confirm(self._either(self.tr("The record is copied."), self.tr("The puzzle is copied.")))

    def _text(self) -> str:
        match = self._subject()
        if isinstance(match, str):
            return match
        if match.settings.level and match.id != record.MATCH_ID:
            match = replace(match, names=(self._context.people.own_name, ""))
        if match.id == self._context.controller.match.id:
            match = replace(match, played_on=match.played_on or days.today())
        return record.write(match)

    def _choose_what_to_open(self) -> None:
        dialog = self._file_dialog(self.open_file)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _choose_where_to_save(self) -> None:
        dialog = self._file_dialog(self.save_file)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("txt")
        dialog.selectFile(self._either("sea-battle.txt", "sea-battle-puzzle.txt"))
        dialog.open()

    def _file_dialog(self, chosen: Callable[[str], None]) -> QFileDialog:
        folder = self._last_folder if QFileInfo(self._last_folder).isDir() else _documents()
        dialog = QFileDialog(
            self._context.window,
            self.tr("Record or puzzle"),
            folder,
            self.tr("Text files (*.txt);;All files (*)"),
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self._remember_folder)
        dialog.fileSelected.connect(chosen)
        return dialog

    def _remember_folder(self, name: str) -> None:
        self._last_folder = QFileInfo(name).absolutePath()

    def _open_text(self, text: str) -> None:
        from seabattle_qt.puzzle import Puzzle
        from seabattle_qt.puzzle.text import is_meant_as_puzzle

        is_puzzle = is_meant_as_puzzle(text)
        try:
            subject = Puzzle.parse(text) if is_puzzle else record.read(text)
        except RuleError as error:
            cause, no_puzzle = (
                refusals.explain(error.message),
                self.tr("The puzzle cannot be opened: {cause}."),
            )
            self._tell(no_puzzle.format(cause=cause)) if is_puzzle else self._refuse(cause)
        else:
            self._tell("")
            self._context.intents.open.emit("puzzle" if is_puzzle else "review", subject)

    def _refuse(self, cause: str) -> None:
        self._tell(self.tr("The record cannot be opened: {cause}.").format(cause=cause))

    def _confirm(self, text: str) -> None:
        self._tell(text)
        self._confirmation_shown.start()

    def _tell(self, text: str) -> None:
        self._confirmation_shown.stop()
        self._context.notify(text, _TOPIC)


def _documents() -> str:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if QFileInfo(folder).isDir() else QDir.homePath()
