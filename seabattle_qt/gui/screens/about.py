"""The About box."""

from PySide6.QtWidgets import QWidget

from seabattle_qt import __version__
from seabattle_qt.gui.forms.about import Ui_About
from seabattle_qt.gui.screens.overlay import Dialog


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_About()
        self.ui.setupUi(self)
        self.ui.dismiss.clicked.connect(self.reject)
        self.retranslate()

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.ui.version.setText(self.tr("Version {number}").format(number=__version__))
