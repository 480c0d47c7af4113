"""Where a file dialog opens."""

from PySide6.QtCore import QDir, QFileInfo, QStandardPaths


def documents_folder() -> str:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if QFileInfo(folder).isDir() else QDir.homePath()
