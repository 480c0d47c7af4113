"""An area that scrolls only up and down, by wheel, bar or finger, and has no ground of its own."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget


class Scroller(QScrollArea):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setObjectName("scroller")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(
            self._follow_fingers, Qt.ConnectionType.SingleShotConnection
        )

    def new_page(self) -> QWidget:
        """Replace what is scrolled with an empty widget."""
        page = QWidget(self)
        page.setObjectName("page")
        self.setWidget(page)
        page.show()
        return page

    def _follow_fingers(self) -> None:
        from PySide6.QtWidgets import QScroller  # Its enums are slow to build, and home seldom scrolls.

        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
