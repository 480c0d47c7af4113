"""The About box."""

from seabattle_qt import __version__
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.windows.about import Ui_About
from seabattle_qt.gui.widgets.overlay import Dialog


class AboutDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.ui = Ui_About()
        self.ui.setupUi(self)
        self.ui.dismiss.clicked.connect(self.reject)
        self.retranslate()

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.ui.version.setText(self.tr("Version {number}").format(number=__version__))
