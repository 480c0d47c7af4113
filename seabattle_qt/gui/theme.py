"""A theme is a folder with a palette and one SVG of named parts."""

import json
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from seabattle_qt.paths import RESOURCES


class Theme:
    def __init__(self, folder: Path) -> None:
        description = json.loads((folder / "theme.json").read_text(encoding="utf-8"))
        self.key = folder.name
        self.name: str = description["name"]
        self.dark: bool = description["dark"]
        self.colours: dict[str, str] = description["colours"]
        self._folder = folder

    def colour(self, name: str, opacity: float = 1) -> QColor:
        colour = QColor(self.colours[name])
        colour.setAlphaF(colour.alphaF() * opacity)
        return colour

    @cached_property
    def art(self) -> QSvgRenderer:
        return QSvgRenderer(str(self._folder / "art.svg"))

    def pixmap(self, part: str, size: QSizeF, ratio: float, wash: QColor | None = None) -> QPixmap:
        """A part, drawn once for each size and pixel ratio. ``wash`` is laid over what is drawn."""
        key = f"{self.key} {part} {wash.rgba() if wash else ''}"
        return picture(size, ratio, lambda painter: _render(painter, self.art, part, wash), key)

    def icon(self, name: str, side: int, ratio: float, ink: QColor | None = None) -> QPixmap:
        """One of ``resources/icons``, by default in the colour of text."""
        path, size = str(RESOURCES / "icons" / f"{name}.svg"), QSizeF(side, side)
        wash = ink or self.colour("text")
        key = f"icon {name} {wash.rgba()}"
        return picture(size, ratio, lambda painter: _render(painter, QSvgRenderer(path), "", wash), key)


def _render(painter: QPainter, art: QSvgRenderer, part: str, wash: QColor | None) -> None:
    device = painter.device()
    ratio = device.devicePixelRatioF()
    area = QRectF(0, 0, device.width() / ratio, device.height() / ratio)
    if part:
        art.render(painter, part, area)
    else:
        art.render(painter, area)
    if wash:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(area, wash)


def picture(size: QSizeF, ratio: float, paint: Callable[[QPainter], object], key: str = "") -> QPixmap:
    """What ``paint`` draws on a clear ground. With a ``key``, it is drawn once for each size and ratio."""
    pixmap, key = QPixmap(), key and f"{key} {size.width()} {size.height()} {ratio}"
    if key and QPixmapCache.find(key, pixmap):
        return pixmap
    pixmap = QPixmap((size * ratio).expandedTo(QSizeF(1, 1)).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    if key:
        QPixmapCache.insert(key, pixmap)
    return pixmap


@cache
def themes() -> dict[str, Theme]:
    found = sorted((RESOURCES / "themes").glob("*/theme.json"))
    return {path.parent.name: Theme(path.parent) for path in found}


def choose_theme(key: str, system_is_dark: bool) -> Theme:
    """The theme of that name, or else the one that suits the system."""
    return themes().get(key) or themes()["night-sea" if system_is_dark else "notebook"]
