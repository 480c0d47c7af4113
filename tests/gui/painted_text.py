"""Finds text that is cut or collides, from what widgets really paint."""

import re
from functools import cache
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPaintDevice, QPaintEngine, QRegion
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from seabattle_qt.paths import RESOURCES
from tests.real_input import pause

LEAST_BUTTON_HEIGHT = 44


class Text(NamedTuple):
    words: str
    ink: QRectF
    clip: QRectF | None


class _Engine(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.texts = []

    def drawTextItem(self, origin, item):
        painter, words = self.painter(), item.text().strip()
        if words and painter.opacity():
            ink = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(origin)
            place = painter.transform().mapRect
            clip = place(painter.clipBoundingRect()) if painter.hasClipping() else None
            self.texts.append(Text(words, place(ink), clip))

    def type(self):
        return QPaintEngine.Type.User

    def _accept(self, *_):
        return True

    def _ignore(self, *_):
        pass

    begin = end = _accept
    updateState = drawPixmap = drawImage = drawPath = drawPolygon = drawTiledPixmap = _ignore


class _Recorder(QPaintDevice):
    def __init__(self, widget):
        super().__init__()
        self.engine, self._like = _Engine(), widget

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        Metric, like = QPaintDevice.PaintDeviceMetric, self._like
        sizes = {Metric.PdmWidth: like.width(), Metric.PdmHeight: like.height(), Metric.PdmDepth: 32}
        ratios = {Metric.PdmDevicePixelRatio: 1, Metric.PdmDevicePixelRatioScaled: 0x10000}
        return (sizes | ratios).get(metric, like.logicalDpiX())


def painted(widget):
    """The texts that the widget itself paints, in its own coordinates."""
    recorder = _Recorder(widget)
    QWidget.render(widget, recorder, QPoint(), QRegion(), QWidget.RenderFlag(0))
    return recorder.engine.texts


def let_layouts_settle():
    """A change climbs one widget with each turn of the event loop."""
    for _ in range(6):
        pause(1)


def visible_widgets(root):
    widgets = [root, *root.findChildren(QWidget)]
    return [widget for widget in widgets if widget.isVisible() and widget.window() is root.window()]


def faults(root):
    """A line for each text under ``root`` that is cut, shortened or runs into another."""
    inks, controls = [], []
    for widget in visible_widgets(root):
        name = widget.objectName() or type(widget).__name__
        corner = widget.mapTo(root, QPoint())
        is_typed = isinstance(widget, QLineEdit) and widget.text()  # It scrolls in its field.
        for text in [] if is_typed else painted(widget):
            if fault := _fault_of(text, widget, root):
                yield f"{name}: '{text.words}' {fault}"
            elif not _scrolls(widget):
                inks.append((text.words, text.ink.translated(corner).adjusted(1.5, 1, -1.5, -1)))
        is_inset = isinstance(widget.parentWidget(), QAbstractButton | QComboBox)
        if isinstance(widget, QLabel | QAbstractButton | QComboBox | QLineEdit) and not is_inset:
            area = widget.visibleRegion().boundingRect() if _scrolls(widget) else widget.rect()
            controls.append((name, QRectF(area.translated(corner))))
            if name != "CountField":  # It is as small as a square of the sea.
                yield from (f"{name}: {fault}" for fault in _faults_of_control(widget))
    for (one, its_area), (other, other_area) in (*combinations(inks, 2), *combinations(controls, 2)):
        if its_area.intersects(other_area):
            yield f"'{one}' runs into '{other}'"


def _text_with_dots(widget):
    texts = (
        [each.text() for each in widget.actions()] if isinstance(widget, QMenu) else [widget.property("text")]
    )
    return "".join(text for text in texts if text and "…" in text)


def _fault_of(text, widget, root):
    # After Chinese letters, a text's own dots come from another font, and so are painted alone.
    own_dots = text.words == "…" and any(0x4E00 <= ord(each) <= 0x9FFF for each in _text_with_dots(widget))
    if "…" in text.words and not own_dots and (text.words == "…" or text.words not in _texts_with_dots()):
        return "is shortened"
    room = QRectF(widget.rect())
    ancestor = widget
    while ancestor is not root:
        ancestor = ancestor.parentWidget()
        room &= QRectF(QRect(widget.mapFrom(ancestor, QPoint()), ancestor.size()))
    if room.isEmpty() and _scrolls(widget):
        return ""
    room = (room & text.clip if text.clip is not None else room).adjusted(-1.5, -1.5, 1.5, 1.5)
    fits_across = room.left() <= text.ink.left() and text.ink.right() <= room.right()
    if _scrolls(widget, QAbstractScrollArea.horizontalScrollBar):
        return ""
    if _scrolls(widget):
        return "" if fits_across or not room.intersects(text.ink) else "is cut at the side"
    return "" if room.contains(text.ink) else "is cut"


def _scrolls(widget, bar=QAbstractScrollArea.verticalScrollBar):
    """A view's rows may be out of sight, and so may whatever is in a list that is named "scroller"."""
    lists = widget.window().findChildren(QAbstractScrollArea, "scroller")
    areas = [widget.parentWidget(), *(area for area in lists if area.isAncestorOf(widget))]
    return any(isinstance(area, QAbstractScrollArea) and bar(area).maximum() for area in areas)


def _faults_of_control(widget):
    if isinstance(widget, QLabel):
        # Lines that are wholly outside a label are never painted.
        if (
            type(widget) is QLabel
            and widget.wordWrap()
            and widget.text()
            and _height_of_text(widget) > widget.height() + 1
        ):
            yield f"'{widget.text()}' needs more lines"
    elif isinstance(widget.parentWidget(), QTabBar):
        yield "the tabs scroll"
    elif widget.height() < LEAST_BUTTON_HEIGHT:
        yield f"is only {widget.height()} pixels high"


def _height_of_text(label):
    if label.textFormat() != Qt.TextFormat.PlainText:
        return label.heightForWidth(label.width())
    return (
        label.fontMetrics()
        .boundingRect(label.contentsRect(), Qt.TextFlag.TextWordWrap, label.text())
        .height()
    )


@cache
def _texts_with_dots():
    catalogues = (ElementTree.parse(path).getroot() for path in (RESOURCES / "translations").glob("*.ts"))
    return re.sub("&", "", "\n".join(text for each in catalogues for text in each.itertext() if "…" in text))
