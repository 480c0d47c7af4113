"""Checks that an installation holds all that the game loads only when it is wanted."""

import wave
from importlib import import_module

from PySide6.QtCore import QTranslator
from PySide6.QtGui import QImageReader

from seabattle_qt.career.medals import Medal
from seabattle_qt.career.rating import Rank
from seabattle_qt.core.rules import SHIP_NAMES
from seabattle_qt.gui.choices import AVATARS
from seabattle_qt.gui.languages import LANGUAGES, catalogues
from seabattle_qt.gui.routes import every_route
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text.career_words import rank_part
from seabattle_qt.gui.theme import Theme
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.faces import Mood
from seabattle_qt.match import Level
from seabattle_qt.paths import RESOURCES

_THEMES = ("notebook", "night-sea")
_PARTS = (
    *("water", "frame", "scale", "miss", "cleared", "hit", "sunk", "latest", "pencil", "aim"),
    *("splash", "blast", "smoke", "spark", "star", "emblem", "victory", "defeat"),
    *(f"flame-{number}" for number in range(4)),
    *(f"ship-{name.lower()}" for name in (*SHIP_NAMES.values(), "Submarine")),
    *(f"portrait-{level}{mood}" for level in Level for mood in Mood),
    *(f"avatar-{name}" for name in (*AVATARS, "guest")),
    *("harbour", "flagship", "flagship-colours", "streak", "done", "rays"),
    *(f"door-{name}" for name in ("today", "challenge", "puzzles", "friends", "progress", "voyage")),
    *(f"voyage-{name}" for name in ("ship", "star", "no-star", "end", *(f"water-{n}" for n in range(5)))),
    *("shell", "glow", "arrow", "life-ring", "bubble"),
    *map(rank_part, Rank),
    *(medal.value for medal in Medal),
)
_PICTURES = (
    "icon.svg",
    *(f"icons/{name}.svg" for name in Glyph),
    *(f"icons/controls/{name}.svg" for name in ("open", "tick-dark", "tick-light")),
)
_HELP_PAGES = (
    *("10-rules", "15-more-rules", "20-controls", "30-levels", "40-strategy", "41-voyage", "42-coach"),
    *("43-progress", "44-puzzles", "45-friends", "50-questions"),
)
# The migrations are part of the store's code. Importing the online code connects to nothing.
_MODULES = (
    "miniaudio",
    "PySide6.QtNetwork",
    "seabattle_qt.analysis.drills",
    "seabattle_qt.analysis.par",
    "seabattle_qt.analysis.review",
    "seabattle_qt.gui.home.upgrade",
    "seabattle_qt.gui.online.flow",
    "seabattle_qt.gui.rules.editor_card",
    "seabattle_qt.net.mailbox",
    "seabattle_qt.net.nearby.multicast",
    "seabattle_qt.net.wormholes",
    "seabattle_qt.storage.recovery",
)


class MissingError(Exception):
    pass


def check() -> None:
    """Check the installation, and raise for the first thing that is missing or unreadable."""
    for key in _THEMES:
        theme = Theme(RESOURCES / "themes" / key)
        _need((RESOURCES / "themes" / key / "art.svg").is_file(), f"the art of {key}")
        for part in _PARTS:
            _need(theme.art.elementExists(part), f"{part} in the art of {key}")
    for name in _PICTURES:
        _need(not QImageReader(str(RESOURCES / name)).read().isNull(), name)
    for sound in Sound:
        with wave.open(str(RESOURCES / "sounds" / f"{sound}.wav")) as file:
            _need(file.getnframes() > 0, f"{sound}.wav")
    for language in LANGUAGES:
        for path in catalogues(language):
            _need(QTranslator().load(path), path)
        for page in _HELP_PAGES:
            _need((RESOURCES / "help" / language / f"{page}.md").is_file(), f"help/{language}/{page}.md")
    for name in (
        "widgets.qss",
        "help/diagrams.toml",
        "voyage.toml",
        *(f"translations/{each}.toml" for each in LANGUAGES),
    ):
        _need((RESOURCES / name).is_file(), name)
    for module in _MODULES:
        import_module(module)
    for route in every_route():
        route.view_class()
    _check_own_relay()


def _check_own_relay() -> None:
    """Check that the relay's library can read the file with its tables. No port is opened."""
    from wormhole_mailbox_server.database import create_channel_db

    create_channel_db(":memory:").close()


def _need(present: bool, what: str) -> None:
    if not present:
        raise MissingError(f"{what} is missing or unreadable")
