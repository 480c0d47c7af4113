"""Applies the theme, the language and the size of text to every widget."""

from string import Template

from PySide6.QtCore import QLocale, QObject, Qt, QTranslator, Signal
from PySide6.QtGui import QColor, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import Theme, choose_theme
from seabattle_qt.paths import RESOURCES

# Each language under its own name, so that it can be found from any other.
LANGUAGES = {"en": "English", "ru": "Русский"}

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


class Appearance(QObject):
    """``zoom`` enlarges text and buttons in a large window, where they would be lost beside the seas."""

    changed = Signal()
    zoomed = Signal()

    def __init__(self, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._preferences = preferences
        self._translator = QTranslator(self)
        self.zoom = 1.0
        self.language = ""
        self.theme = self._wanted_theme()
        self._apply_language()
        self._apply_style()
        preferences.changed.connect(self._apply_preferences)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_preferences)

    def set_zoom(self, zoom: float) -> None:
        if zoom != self.zoom:
            self.zoom = zoom
            self._apply_style()
            self.zoomed.emit()

    def _wanted_theme(self) -> Theme:
        dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return choose_theme(self._preferences.theme, dark)

    def _apply_preferences(self) -> None:
        before = (self.theme, self.language, words.column_names())
        self.theme = self._wanted_theme()
        self._apply_language()
        if (self.theme, self.language, words.column_names()) != before:
            self._apply_style()
            self.changed.emit()

    def _apply_language(self) -> None:
        words.use_notebook_letters(self._preferences.notebook_letters)
        wishes = [self._preferences.language, *(tag[:2] for tag in QLocale.system().uiLanguages()), "en"]
        language = next(wish for wish in wishes if wish in LANGUAGES)
        if language != self.language:
            self.language = language
            QLocale.setDefault(QLocale(language))
            QApplication.removeTranslator(self._translator)
            self._translator.load(str(RESOURCES / "translations" / f"{language}.qm"))
            QApplication.installTranslator(self._translator)

    def _apply_style(self) -> None:
        theme = self.theme
        palette = QPalette(theme.colour("button"), theme.colour("card"))
        for role, name in _PALETTE.items():
            palette.setColor(role, theme.colour(name))
        for role in QPalette.ColorRole.Text, QPalette.ColorRole.WindowText, QPalette.ColorRole.ButtonText:
            palette.setColor(QPalette.ColorGroup.Disabled, role, theme.colour("text_soft", 0.55))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        # A style sheet pins the palette that it finds, so the old sheet has to go first.
        application.setStyleSheet("")
        application.setPalette(palette)
        text = max(13, QFontInfo(QApplication.font()).pixelSize()) * self.zoom
        sheet = Template((RESOURCES / "widgets.qss").read_text(encoding="utf-8")).substitute(
            theme.colours,
            accent_hover=theme.colour("accent").lighter(115).name(),
            accent_tint=theme.colour("accent", 0.14).name(QColor.NameFormat.HexArgb),
            faded=theme.colour("text_soft", 0.55).name(QColor.NameFormat.HexArgb),
            faint=theme.colour("text_soft", 0.28).name(QColor.NameFormat.HexArgb),
            icons=(RESOURCES / "icons").as_posix(),
            tick="dark" if theme.dark else "light",
            small=f"{text * 0.9:.0f}px",
            normal=f"{text:.0f}px",
            large=f"{text * 1.25:.0f}px",
            larger=f"{text * 1.5:.0f}px",
            huge=f"{text * 2:.0f}px",
            control=f"{44 * self.zoom - 4:.0f}px",
            main_control=f"{50 * self.zoom - 4:.0f}px",
        )
        application.setStyleSheet(sheet)
