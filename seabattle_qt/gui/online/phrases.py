"""Set phrases: the menu that says them, and the bubbles that show them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.fitted_text import FittedLabel
from seabattle_qt.gui.widgets.header import visible_header
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.net.session import Session

# In milliseconds. The pause is longer than the gap within which the friend's game drops a phrase.
HEARD_FOR, SAID_FOR, PAUSE = 5000, 2000, 1500
_MARGIN = 8


def phrases() -> dict[str, str]:
    """The phrases in the player's language, by the id that is sent."""
    return {
        "good-luck": translate("Phrases", "Good luck!"),
        "nice-shot": translate("Phrases", "Nice shot!"),
        "so-close": translate("Phrases", "So close!"),
        "one-moment": translate("Phrases", "One moment…"),
        "thanks": translate("Phrases", "Thanks!"),
        "good-game": translate("Phrases", "Good game!"),
    }


class Bubble(FittedLabel):
    """A phrase that lies over the header for a moment, and takes no clicks."""

    def __init__(self, role: str, shown_for: int, window: QWidget) -> None:
        super().__init__(window)
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._due_to_go = QTimer(self, singleShot=True, interval=shown_for)
        self._due_to_go.timeout.connect(self.hide)
        self.hide()

    def pop_up(self, text: str) -> None:
        self.setText(text)
        self.show()
        self.raise_()
        self._due_to_go.start()

    def size_within(self, room: QSize) -> QSize:
        """The size that its text asks for, as far as the room allows."""
        frame = self.size() - self.contentsRect().size()
        text = QRect(QPoint(), room - frame)
        text = self.fontMetrics().boundingRect(text, Qt.TextFlag.TextWordWrap, self.text())
        return (text.size() + frame + QSize(2, _MARGIN)).boundedTo(room)


class Phrases(QObject):
    """Offers the phrases during a match with a friend on another machine."""

    def __init__(self, context: Context, session: Callable[[], Session | None], parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._session, self._action = context, session, context.actions.say
        self.heard = Bubble("heard", HEARD_FOR, context.window)
        self.said = Bubble("said", SAID_FOR, context.window)
        self.menu = QMenu(context.window)
        self.menu.setObjectName("phrases")
        self._shot_was_held = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._enable_phrases)
        self._action.triggered.connect(self._offer)
        context.controller.changed.connect(self._excuse_a_pause)
        context.intents.navigated.connect(self._arrange)
        context.window.installEventFilter(self)

    def refresh(self) -> None:
        session = self._session()
        self._action.setVisible(session is not None)
        self._enable_phrases()
        self._excuse_a_pause()
        if not session:
            for widget in self.menu, self.heard, self.said:
                widget.hide()

    def hear(self, phrase: str) -> None:
        if not self._context.preferences.mute_phrases and (text := phrases().get(phrase)):
            match = self._context.controller.match
            self._show(self.heard, words.labelled(words.friend(match.names[match.me.other]), text))
            self._context.speaker.play(Sound.TURN)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, self._arrange)
        return False

    def _offer(self) -> None:
        menu = self.menu
        menu.clear()
        for phrase, text in phrases().items():
            menu.addAction(text, partial(self._say, phrase)).setData(phrase)
        menu.addSeparator()
        muted = self._context.preferences.mute_phrases
        menu.addAction(self.tr("Unmute phrases") if muted else self.tr("Mute phrases"), self._switch_muting)
        self._enable_phrases()
        window = self._context.window
        buttons = [each for each in self._action.associatedObjects() if isinstance(each, QToolButton)]
        corner = window.mapToGlobal(QPoint(window.width() - _MARGIN, self._room().bottom()))
        for button in buttons:
            if button.isVisible() and button.isEnabled():
                corner = button.mapToGlobal(button.rect().bottomRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), 0))

    def _enable_phrases(self) -> None:
        session = self._session()
        can_say = session is not None and session.reunion.trouble is None and not self._pause.isActive()
        for action in self.menu.actions():
            action.setEnabled(can_say or not action.data())

    def _say(self, phrase: str) -> None:
        if session := self._session():
            session.say(phrase)
            self._pause.start()
            self._show(self.said, phrases()[phrase])

    def _excuse_a_pause(self) -> None:
        """Tell both players when a pause holds up the game."""
        session, was_held = self._session(), self._shot_was_held
        self._shot_was_held = session is not None and session.shot_is_held
        if session and self._shot_was_held and not was_held:
            match = self._context.controller.match
            text = self.tr("{name} has fired, and is waiting for you.")
            self._show(self.heard, text.format(name=words.friend(match.names[match.me.other])))
            self._say("one-moment")

    def _switch_muting(self) -> None:
        self._context.preferences.mute_phrases = not self._context.preferences.mute_phrases
        self.heard.hide()

    def _show(self, bubble: Bubble, text: str) -> None:
        bubble.pop_up(text)
        self._arrange()
        announce(self._context.window, text)

    def _room(self) -> QRect:
        """The header's room between its buttons. The seas and their fleet bars begin under it."""
        window = self._context.window
        if header := visible_header(window):
            return header.room_for_message().translated(header.mapTo(window, QPoint()))
        return QRect(_MARGIN, 0, window.width() - 2 * _MARGIN, round(84 * self._context.appearance.zoom))

    def _arrange(self) -> None:
        """Put the friend's phrase on the right, and the player's on the left or else above it."""
        room = self._room()
        shown = [bubble for bubble in (self.heard, self.said) if bubble.isVisible()]
        stacked = sum(bubble.size_within(room.size()).width() for bubble in shown) > room.width()
        share = QSize(room.width(), room.height() // 2 if stacked else room.height())
        for bubble in shown:
            area = QRect(QPoint(), bubble.size_within(share))
            if bubble is self.heard:
                area.moveBottomRight(room.bottomRight())
            else:
                area.moveBottomLeft(room.bottomLeft() - QPoint(0, share.height() * stacked))
            bubble.setGeometry(area)
