"""Asks for a file, starting in the folder that was used last."""

from collections.abc import Callable

from PySide6.QtCore import QDir, QFileInfo, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

_LAST_FOLDER = "lastFolder"


def ask_for_file(
    window: QWidget, title: str, kinds: str, chosen: Callable[[str], object], save_as: str = ""
) -> None:
    """Ask for a file to open or, with the suggested name ``save_as``, for one to write."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = window.property(_LAST_FOLDER) or documents, documents
    folder = next((each for each in folders if QFileInfo(each).isDir()), QDir.homePath())
    dialog = QFileDialog(window, title, folder, kinds, fileMode=QFileDialog.FileMode.ExistingFile)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setFileMode(QFileDialog.FileMode.AnyFile)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(QFileInfo(save_as).suffix())
        dialog.selectFile(save_as)
    dialog.fileSelected.connect(lambda name: window.setProperty(_LAST_FOLDER, QFileInfo(name).absolutePath()))
    dialog.fileSelected.connect(chosen)
    dialog.open()
