"""Opens and closes reviews, and moves game records to and from files and the clipboard."""

from collections.abc import Callable
from typing import TYPE_CHECKING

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
    Signal,
)
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from seabattle_qt.core import transcript
from seabattle_qt.core.match import Match
from seabattle_qt.gui import refusals
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.screens.popups import Popups
from seabattle_qt.gui.screens.themed import appearance_of
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.worker import Worker

if TYPE_CHECKING:
    from seabattle_qt.gui.screens.review import ReviewScreen

_TOPIC = "record"


class Reviews(QObject):
    """``screen`` is the review that is open. ``told`` gives a notice and its topic, for the banner."""

    changed = Signal()
    told = Signal(str, str)

    def __init__(
        self, controller: GameController, popups: Popups, coach: Worker, actions: Actions, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.screen: ReviewScreen | None = None
        self._controller, self._popups, self._coach = controller, popups, coach
        self._actions, self._parent = actions, parent
        self._last_folder = ""
        actions.review.triggered.connect(lambda: self.open(controller.match))
        actions.copy_record.triggered.connect(self._copy)
        actions.save_record.triggered.connect(self._choose_where_to_save)
        actions.paste_record.triggered.connect(lambda: self._open_text(QApplication.clipboard().text()))
        actions.open_record.triggered.connect(self._choose_what_to_open)
        controller.changed.connect(self._enable)
        self.changed.connect(self._enable)
        self._enable()

    def open(self, match: Match) -> None:
        from seabattle_qt.gui.screens.review import ReviewScreen

        self.close()
        self._tell("")
        self._popups.step_aside()
        self.screen = ReviewScreen(
            match, self._coach, appearance_of(self._parent), self._actions, self._parent
        )
        self.changed.emit()
        self._parent.window().activateWindow()
        self.screen.panel.ui.scrubber.setFocus()

    def close(self) -> None:
        if screen := self.screen:
            self.screen = None
            screen.review.stop()
            screen.hide()
            screen.deleteLater()
            self.changed.emit()

    def open_file(self, name: str) -> None:
        file = QFile(name)
        if not file.exists():
            self._refuse(self.tr("there is no such file"))
        elif not file.open(QIODevice.OpenModeFlag.ReadOnly):
            self._refuse(self.tr("the file cannot be read ({detail})").format(detail=file.errorString()))
        elif file.size() > transcript.MAX_BYTES:
            self._refuse(refusals.explain(transcript.TOO_LARGE))
        else:
            self._open_text(QTextStream(file).read(transcript.MAX_BYTES + 1))
        file.close()

    def save_file(self, name: str) -> None:
        file = QSaveFile(name)
        if file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Text):
            file.write(transcript.write(self._subject()).encode())
            if file.commit():
                self._tell("")
                return
        self._tell(self.tr("The record was not saved: {cause}.").format(cause=file.errorString()))

    def _subject(self) -> Match:
        return self.screen.review.match if self.screen else self._controller.match

    def _enable(self) -> None:
        match = self._subject()
        self._actions.review.setEnabled(match.finished and not self.screen)
        for action in self._actions.copy_record, self._actions.save_record:
            action.setEnabled(match.game.over and all(match.fleets))

    def _copy(self) -> None:
        QApplication.clipboard().setText(transcript.write(self._subject()))

    def _choose_what_to_open(self) -> None:
        dialog = self._file_dialog(self.open_file)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _choose_where_to_save(self) -> None:
        dialog = self._file_dialog(self.save_file)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("txt")
        dialog.selectFile("sea-battle.txt")
        dialog.open()

    def _file_dialog(self, chosen: Callable[[str], None]) -> QFileDialog:
        folder = self._last_folder if QFileInfo(self._last_folder).isDir() else _documents()
        dialog = QFileDialog(
            self._parent, self.tr("Game record"), folder, self.tr("Text files (*.txt);;All files (*)")
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self._remember_folder)
        dialog.fileSelected.connect(chosen)
        return dialog

    def _remember_folder(self, name: str) -> None:
        self._last_folder = QFileInfo(name).absolutePath()

    def _open_text(self, text: str) -> None:
        try:
            match = transcript.read(text)
        except transcript.TranscriptError as error:
            self._refuse(refusals.explain(error.message))
        else:
            self.open(match)

    def _refuse(self, cause: str) -> None:
        self._tell(self.tr("The record cannot be opened: {cause}.").format(cause=cause))

    def _tell(self, text: str) -> None:
        self.told.emit(text, _TOPIC)


def _documents() -> str:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if QFileInfo(folder).isDir() else QDir.homePath()
