"""A drill's question or its answer, over the button that leads on."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QWidget

from seabattle_qt.gui.forms.panels.drill_panel import Ui_DrillPanel
from seabattle_qt.gui.widgets.themed import appearance_of


class DrillPanel(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_DrillPanel()
        self.ui.setupUi(self)

    def sizeHint(self) -> QSize:
        text = appearance_of(self).text_size
        return QSize(23 * text, 46 + round(10.4 * text))

    def say(self, verdict: str, message: str, *, answered: bool) -> None:
        ui = self.ui
        ui.verdict.setText(verdict)
        ui.message.setText(message)
        ui.onward.setText(self.tr("NEXT") if answered else self.tr("Show the answer"))
        ui.onward.key = "Enter" if answered else ""
        ui.onward.setProperty("role", "main" if answered else "second")
        ui.onward.style().polish(ui.onward)
