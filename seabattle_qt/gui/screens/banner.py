"""A notice across the top of the window. It takes no keys, so the game goes on under it."""

from PySide6.QtWidgets import QFrame, QWidget

from seabattle_qt.gui.forms.banner import Ui_Banner
from seabattle_qt.gui.screens.header import announce


class Banner(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.notices: list[str] = []
        self.ui = Ui_Banner()
        self.ui.setupUi(self)
        self.ui.dismiss.clicked.connect(self._dismiss)
        self.hide()

    def post(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
            self._show_first()
            announce(self, notice)

    def _dismiss(self) -> None:
        del self.notices[:1]
        self._show_first()

    def _show_first(self) -> None:
        self.ui.message.setText(self.notices[0] if self.notices else "")
        self.setVisible(bool(self.notices))
