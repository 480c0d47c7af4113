"""The languages that have files in ``resources/translations``, and which of them suits the player."""

from collections.abc import Iterable

from PySide6.QtCore import QLibraryInfo, QLocale

from seabattle_qt.core.causes import QT_TRANSLATE_NOOP
from seabattle_qt.paths import RESOURCES

_FOLDER = RESOURCES / "translations"
LANGUAGES = sorted(path.stem for path in _FOLDER.glob("*.qm"))

# Some of Qt's own catalogues lack these texts of its file dialog, so the game's have them.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")


def own_name(language: str) -> str:
    """What a language calls itself, so that it can be found from any other."""
    import tomllib  # Not at the start, which needs no name.

    return str(tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))["name"])


def catalogues(language: str) -> tuple[str, str]:
    """The files that translate the game, and Qt's own dialogs and menus."""
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    return str(_FOLDER / f"{language}.qm"), f"{qt_folder}/qtbase_{language}.qm"


def best_language(wishes: Iterable[str]) -> str:
    """The first wish, such as ``es-MX``, that is met in the same script, best in the same region."""
    for wish in map(QLocale, wishes):
        kind = wish.language(), wish.script()
        if alike := [
            each for each in LANGUAGES if (QLocale(each).language(), QLocale(each).script()) == kind
        ]:
            return max(alike, key=lambda each: QLocale(each).territory() == wish.territory())
    return "en"
