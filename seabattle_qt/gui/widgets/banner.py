"""Notices at the top of the window. They take no keys and move no sea, so the game goes on."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from seabattle_qt.gui.forms.panels.banner import Ui_Banner
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.fitted_text import fitted_font
from seabattle_qt.gui.widgets.header import visible_header
from seabattle_qt.gui.widgets.overlay import Overlay
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.storage.trouble import News, Notice

_UNSAVED = (News.DISK_FULL, News.READ_ONLY, News.CANNOT_WRITE)
_WRAP = Qt.TextFlag.TextWordWrap.value
_WIDEST = 45  # In heights of the font.


class Banner(QFrame):
    """The latest of the ``notices`` shows. The earlier ones wait under it until each is dismissed."""

    def __init__(self, parent: QWidget, overlay: Overlay) -> None:
        super().__init__(parent)
        self._whole, self._overlay = parent, overlay
        self.notices: list[str] = []
        self._latest_by_topic: dict[str, str] = {}
        self.ui = Ui_Banner()
        self.ui.setupUi(self)
        self.ui.dismiss.clicked.connect(self._dismiss)
        self.hide()

    def report(self, notice: Notice) -> None:
        text = self._wording(notice.news).format(detail=notice.detail)
        if notice.news in _UNSAVED:
            text = words.sentences(text, self.tr("Play on: it will be saved as soon as it can be."))
        self.post(text, "saving" if notice.news in (*_UNSAVED, News.SAVING_AGAIN) else "")

    def report_crash(self, log_path: str) -> None:
        text = self.tr("Something went wrong. Your saved game is safe. The details are in {path}")
        self.post(text.format(path=log_path))

    def post(self, text: str, topic: str = "") -> None:
        """Show a notice in place of the last one on its ``topic``. Empty text only withdraws that one."""
        if topic:
            if (outdated := self._latest_by_topic.get(topic)) in self.notices:
                self.notices.remove(outdated)
            self._latest_by_topic[topic] = text
        is_news = text and text not in self.notices
        if is_news:
            self.notices.append(text)
        self._show_latest()
        if is_news:
            announce(self, text)

    def _wording(self, news: News) -> str:
        return {
            News.DISK_FULL: self.tr("The game cannot be saved: the disk is full."),
            News.READ_ONLY: self.tr("The game cannot be saved: its folder is read-only."),
            News.CANNOT_WRITE: self.tr("The game cannot be saved: {detail}."),
            News.SAVING_AGAIN: self.tr("Saving works again, and everything is saved."),
            News.NEWER_RELEASE: self.tr(
                "Your data is from a newer release of Sea Battle, and is left as it is. "
                "You can play without saving."
            ),
            News.RESTORED: self.tr(
                "Your data was damaged, so the latest good backup was restored. "
                "The damaged file is kept as {detail}"
            ),
            News.STARTED_AFRESH: self.tr(
                "Your data was damaged and had no backup, so only what could still be read was carried over. "
                "The damaged file is kept as {detail}"
            ),
            News.FOUND_MISSING: self.tr("Your data was missing, so the latest good backup was restored."),
            News.GAME_SET_ASIDE: self.tr(
                "The saved game was damaged and cannot be continued. Your statistics are whole. "
                "The game is kept as {detail}"
            ),
            News.BUG: self.tr("Sea Battle made a mistake in using your data, which is unharmed: {detail}."),
            News.NOT_RESET: self.tr("The statistics were not reset: {detail}."),
            News.NOT_REMOVED: self.tr("The player was not removed: {detail}."),
        }[news]

    def _dismiss(self) -> None:
        del self.notices[-1:]
        self._show_latest()

    def _show_latest(self) -> None:
        self.ui.retranslateUi(self)
        self.ui.message.setText(self.notices[-1] if self.notices else "")
        self.setVisible(bool(self.notices))
        self.arrange()

    def arrange(self) -> None:
        """Stand over the header's text. A long notice covers its tools too, and then is set smaller.

        While a popup is up no square is in use, so the notice grows downwards and the popup makes way.
        """
        if not self.notices:
            self._overlay.keep_below(0)
            return
        self.ensurePolished()
        ui, whole, header = self.ui, self._whole, visible_header(self._whole)
        room = whole.rect().adjusted(4, 2, -4, 0)
        for watched in whole, header or whole:
            watched.installEventFilter(self)
        if header:
            room = header.room_for_message()
            if self._height_for(room.width()) > room.height():
                room = header.room_for_message(over_tools=True)
        if (corner := self._overlay.corner) and corner.isVisible():
            room.setLeft(max(room.left(), corner.width() + 6))
        surplus = max(0, room.width() - _WIDEST * self.fontMetrics().height())
        room.adjust(surplus // 2, 0, -surplus // 2, 0)
        if self._overlay.card or not header:
            room.setHeight(min(self._height_for(room.width()), whole.height() // 3))
        font = fitted_font(self.font(), ui.message.text(), room.size() - self._frame_size(), _WRAP)
        ui.message.setStyleSheet(f"font-size: {font.pixelSize()}px")
        self.setGeometry(room)
        self._overlay.keep_below(room.bottom())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            QTimer.singleShot(0, self, self.arrange)
        return False

    def _frame_size(self) -> QSize:
        """What the margins and the button take from the room for the text."""
        button = max(self.ui.dismiss.sizeHint().width(), self.ui.dismiss.minimumWidth())
        margins = self.contentsMargins() + self.ui.row.contentsMargins()
        return QSize(button + self.ui.row.spacing(), 0).grownBy(margins)

    def _height_for(self, width: int) -> int:
        frame = self._frame_size()
        text = QRect(0, 0, width - frame.width(), 0)
        text = self.fontMetrics().boundingRect(text, _WRAP, self.ui.message.text())
        return frame.height() + max(text.height(), self.ui.dismiss.sizeHint().height())
