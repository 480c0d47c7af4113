"""A theme is a folder with a palette and one SVG of named parts."""

import json
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from seabattle_qt.paths import RESOURCES


class Face(NamedTuple):
    """A part of the theme. With a ``colour``, it stands on a disc of that colour."""

    part: str = ""
    colour: str = ""


class Theme:
    def __init__(self, folder: Path, *, high_contrast: bool = False) -> None:
        description = json.loads((folder / "theme.json").read_text(encoding="utf-8"))
        self.key = folder.name + " in high contrast" * high_contrast
        self.name: str = description["name"]
        self.dark: bool = description["dark"]
        self.colours: dict[str, str] = description["colours"]
        if high_contrast:
            self.colours |= description["high_contrast"]
        self._folder = folder

    def colour(self, name: str, opacity: float = 1) -> QColor:
        colour = QColor(self.colours[name])
        colour.setAlphaF(colour.alphaF() * opacity)
        return colour

    @cached_property
    def in_high_contrast(self) -> "Theme":
        return Theme(self._folder, high_contrast=True)

    @cached_property
    def art(self) -> QSvgRenderer:
        return QSvgRenderer(str(self._folder / "art.svg"))

    def face(self, face: Face, side: int, ratio: float) -> QPixmap:
        def paint(painter: QPainter) -> None:
            if face.colour:
                ring = max(1.5, side / 28)
                disc = QRectF(ring / 2, ring / 2, side - ring, side - ring)
                painter.setPen(QPen(self.colour(face.colour), ring))
                for fill in self.colour("card"), self.colour(face.colour, 0.3 if face.part else 1):
                    painter.setBrush(fill)
                    painter.drawEllipse(disc)
            if face.part:
                _render(painter, self.art, face.part, None)

        return picture(QSizeF(side, side), ratio, paint, f"{self.key} {face}")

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


def fit_picture_cache_to(window: QSizeF) -> None:
    """Keep about five windows' worth of pictures, and from 16 to 48 MiB. The size is in device pixels."""
    kibibytes = round(window.width() * window.height() * 4 / 1024)
    QPixmapCache.setCacheLimit(min(max(16 * 1024, 5 * kibibytes), 48 * 1024))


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
