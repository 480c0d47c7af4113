"""Applies the theme, the language and the size of text to every widget."""

from string import Template

from PySide6.QtCore import QLocale, QObject, QSize, Qt, QTranslator, Signal
from PySide6.QtGui import QColor, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from seabattle_qt.gui.choices import Choices
from seabattle_qt.gui.languages import LANGUAGES, best_language, catalogues
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import Theme, choose_theme
from seabattle_qt.paths import RESOURCES

USUAL_WINDOW = QSize(1280, 800)
# The layouts are drawn for text of this many pixels, and no text is set smaller.
USUAL_TEXT = 13
# How many times the size of its text a window must be, to hold every screen: its width, and its height.
_LEAST_IF_WIDE, _LEAST_IF_TALL = (48, 30), (24, 42)
# The same for a player's own larger text, with which panels may scroll.
_LEAST_WIDTH_IF_SCROLLING, _LEAST_HEIGHT_IF_SCROLLING = 18, 22

_PALETTE = {
    QPalette.ColorRole.Window: "card",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Base: "card",
    QPalette.ColorRole.AlternateBase: "button",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.PlaceholderText: "text_soft",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.Accent: "accent",
    QPalette.ColorRole.HighlightedText: "on_accent",
    QPalette.ColorRole.Link: "accent",
}


def _system_text_size() -> int:
    return QFontInfo(QApplication.font()).pixelSize()


class Appearance(QObject):
    """A window's theme, language and ``text_size``, which is in pixels."""

    changed = Signal()
    zoomed = Signal()

    def __init__(self, preferences: Preferences, choices: Choices, window: QWidget) -> None:
        super().__init__(window)
        self._preferences, self._choices = preferences, choices
        self._translators = (QTranslator(self), QTranslator(self))
        self._window_size: QSize | None = None
        self.text_size = max(USUAL_TEXT, _system_text_size())
        self.language = ""
        self.theme = self._wanted_theme()
        words.use_rules_names(choices.rules_names)
        self._apply_language()
        self._apply_style()
        preferences.changed.connect(self._apply_preferences)
        choices.changed.connect(self.apply_choices)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_preferences)

    @property
    def zoom(self) -> float:
        """How much larger than usual the text is, and so whatever holds text."""
        return self.text_size / USUAL_TEXT

    @property
    def control_size(self) -> int:
        """The height of a button, without its frame."""
        return 14 + 2 * self.text_size

    def fit_text_to(self, window: QSize) -> None:
        """Choose the text's size: the system's if it fits, and more if the window or the player asks."""
        self._window_size = window
        short_side, long_side = sorted((window.width(), window.height()))
        times_usual = min(long_side / USUAL_WINDOW.width(), short_side / USUAL_WINDOW.height())
        across, down = _LEAST_IF_WIDE if window.width() > window.height() else _LEAST_IF_TALL
        room = min(window.width() // across, window.height() // down)
        grown = round(USUAL_TEXT * max(1, int(times_usual * 4) / 4))
        usual = max(grown, min(_system_text_size(), room))
        most = min(window.width() // _LEAST_WIDTH_IF_SCROLLING, window.height() // _LEAST_HEIGHT_IF_SCROLLING)
        if (size := max(usual, min(usual * self._choices.text_size // 100, most))) != self.text_size:
            self.text_size = size
            self._restyle()
            self.zoomed.emit()

    def _wanted_theme(self) -> Theme:
        dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = choose_theme(self._preferences.theme, dark)
        return theme.in_high_contrast if self._choices.high_contrast else theme

    def _apply_preferences(self) -> None:
        before = (self.theme, self.language, words.has_notebook_letters())
        self._apply_language()
        if (theme := self._wanted_theme()) is not self.theme:
            self.theme = theme
            self._restyle()
        if (self.theme, self.language, words.has_notebook_letters()) != before:
            self.changed.emit()

    def apply_choices(self) -> None:
        """Follow the current player's text size and contrast, and the names of the kept rules."""
        if self._wanted_theme() is not self.theme:
            self._apply_preferences()
        if self._window_size:
            self.fit_text_to(self._window_size)
        if words.use_rules_names(self._choices.rules_names):
            self.changed.emit()

    def _apply_language(self) -> None:
        words.use_notebook_letters(self._preferences.notebook_letters)
        chosen = self._preferences.language
        language = chosen if chosen in LANGUAGES else best_language(QLocale.system().uiLanguages())
        if language != self.language:
            self.language = language
            QLocale.setDefault(QLocale(language))
            for translator, path in zip(self._translators, catalogues(language), strict=True):
                QApplication.removeTranslator(translator)
                translator.load(path)
                QApplication.installTranslator(translator)

    def _restyle(self) -> None:
        """Once every screen has been built, this takes long enough to be noticed."""
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        self._apply_style()
        QApplication.restoreOverrideCursor()

    def _apply_style(self) -> None:
        theme = self.theme
        palette = QPalette(theme.colour("button"), theme.colour("card"))
        for role, name in _PALETTE.items():
            palette.setColor(role, theme.colour(name))
        for role in QPalette.ColorRole.Text, QPalette.ColorRole.WindowText, QPalette.ColorRole.ButtonText:
            palette.setColor(QPalette.ColorGroup.Disabled, role, theme.colour("text_soft", 0.55))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        # A style sheet pins the palette that it finds, so the old sheet goes first. That is also quicker.
        application.setStyleSheet("")
        application.setPalette(palette)
        text = self.text_size
        sheet = Template((RESOURCES / "widgets.qss").read_text(encoding="utf-8")).substitute(
            theme.colours,
            accent_hover=theme.colour("accent").lighter(115).name(),
            accent_tint=theme.colour("accent", 0.14).name(QColor.NameFormat.HexArgb),
            faded=theme.colour("text_soft", 0.55).name(QColor.NameFormat.HexArgb),
            faint=theme.colour("text_soft", 0.28).name(QColor.NameFormat.HexArgb),
            icons=(RESOURCES / "icons" / "controls").as_posix(),
            tick="dark" if theme.dark else "light",
            small=f"{text * 0.9:.0f}px",
            normal=f"{text:.0f}px",
            large=f"{text * 1.25:.0f}px",
            larger=f"{text * 1.5:.0f}px",
            huge=f"{text * 2:.0f}px",
            giant=f"{text * 3.4:.0f}px",
            play_control=f"{14 + 3 * text}px",
            control=f"{self.control_size}px",
            main_control=f"{14 + 2.45 * text:.0f}px",
        )
        application.setStyleSheet(sheet)
