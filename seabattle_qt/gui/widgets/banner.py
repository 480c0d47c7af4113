"""Notices across the top of the window. They take no keys, so the game goes on under them."""

from PySide6.QtWidgets import QFrame, QWidget

from seabattle_qt.gui.forms.panels.banner import Ui_Banner
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.storage.trouble import News, Notice

_UNSAVED = (News.DISK_FULL, News.READ_ONLY, News.CANNOT_WRITE)


class Banner(QFrame):
    """The latest of the ``notices`` shows. The earlier ones wait under it until each is dismissed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.notices: list[str] = []
        self._latest_by_topic: dict[str, str] = {}
        self.ui = Ui_Banner()
        self.ui.setupUi(self)
        self.ui.dismiss.clicked.connect(self._dismiss)
        self.hide()

    def report(self, notice: Notice) -> None:
        text = self._wording(notice.news).format(detail=notice.detail)
        if notice.news in _UNSAVED:
            text += " " + self.tr("Play on: it will be saved as soon as it can be.")
        self.post(text, "saving" if notice.news in (*_UNSAVED, News.SAVING_AGAIN) else "")

    def report_crash(self, log_path: str) -> None:
        text = self.tr("Something went wrong. Your saved game is safe. The details are in {path}")
        self.post(text.format(path=log_path))

    def post(self, text: str, topic: str = "") -> None:
        """A notice outdates the last one on its ``topic``, if it has one. Empty text only withdraws that."""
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
