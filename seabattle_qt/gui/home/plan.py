"""Where the parts of home go in a window of a given size."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize

# In the units of the theme's drawing.
_HARBOUR, _FLAGSHIP = QSize(1600, 1000), QRectF(170, 305, 660, 400)
# In sizes of the text.
_WIDE_FROM, _NARROWEST_PANEL, _WIDEST_PANEL, _BADGE_WIDTH = 44, 27, 38, 29
_NARROWEST_DOOR, _LOWEST_DOOR, _LOW_DOOR = 5, 7, 5


class HomePlan(NamedTuple):
    """``height`` is more than the window's if home has to scroll. A part that has no room is empty."""

    badge: QRect
    title: QRect
    tools: QRect
    panel: QRect
    doors: list[QRect]
    harbour: QRectF
    flagship: QRectF
    height: int


class Parts(NamedTuple):
    """What is to be placed. ``panel_height`` fits the panel to a width and a room, and gives its height."""

    text: int
    badge_height: int
    tools: QSize
    doors: int
    panel_height: Callable[[int, int], int]
    low_doors: bool = False


def plan_home(size: QSize, parts: Parts) -> HomePlan:
    margin = max(8, min(size.width(), size.height()) // 32)
    wide = size.width() > size.height() and size.width() >= _WIDE_FROM * parts.text
    arrange = _wide if wide else _tall
    # Rather than scroll, home first lowers its doors, and then leaves its tools to the menus.
    low = parts._replace(low_doors=True)
    for each in parts, low, parts._replace(tools=QSize(0, 0)), low._replace(tools=QSize(0, 0)):
        if (plan := arrange(size, margin, each)).height == size.height():
            return plan
    return arrange(size, margin, parts)


def _wide(size: QSize, margin: int, parts: Parts) -> HomePlan:
    """The panel on the right. On the left the badge, and the doors under the flagship."""
    text, right = parts.text, size.width() - margin
    width = max(_NARROWEST_PANEL * text, min(size.width() * 3 // 8, _WIDEST_PANEL * text))
    left = right - width - 2 * margin
    tools = QRect(right - parts.tools.width(), margin, parts.tools.width(), parts.tools.height())
    badge = QRect(margin, margin, min(left, _BADGE_WIDTH * text), parts.badge_height)
    top = tools.bottom() + margin // 2
    panel = QRect(right - width, top, width, parts.panel_height(width, size.height() - top - margin))
    panel.moveTop(max(top, (size.height() - panel.height()) // 2))
    room = QRect(margin, badge.bottom() + margin, left, size.height() - badge.bottom() - 2 * margin)
    doors = _doors(room, parts, margin // 2, size.height() // 4)
    scale = max(size.width() / _HARBOUR.width(), size.height() / _HARBOUR.height())
    harbour = QRectF(0, size.height() - scale * _HARBOUR.height(), *(_HARBOUR.toSizeF() * scale).toTuple())
    title = QRect(badge.right() + margin, margin, panel.left() - badge.right() - margin, badge.height())
    height = max(size.height(), max(panel.bottom(), doors[-1].bottom()) + margin // 2)
    return HomePlan(badge, title, tools, panel, doors, harbour, _flagship(harbour, margin + left), height)


def _tall(size: QSize, margin: int, parts: Parts) -> HomePlan:
    """The badge, the panel and the doors, from the top. Any room that is left shows the flagship."""
    text, inner = parts.text, size.width() - 2 * margin
    width = min(inner, (_WIDEST_PANEL + 8) * text)
    badge = QRect(margin, margin, min(inner, _BADGE_WIDTH * text), parts.badge_height)
    tools = QRect(margin + inner - parts.tools.width(), margin, parts.tools.width(), parts.tools.height())
    if badge.intersects(tools):
        tools.moveTop(badge.bottom() + margin // 2)
    left, top = (size.width() - width) // 2, max(badge.bottom(), tools.bottom()) + margin // 2
    doors = _doors(QRect(left, 0, width, size.height() - margin), parts, margin // 2, size.height() // 6)
    room = doors[0].top() - margin // 2 - top
    panel = QRect(left, top, width, parts.panel_height(width, room))
    panel.translate(0, max(0, room - panel.height()))
    doors = [door.translated(0, max(0, panel.height() - room)) for door in doors]
    waterline = max(panel.top(), size.width() // 2) + margin
    scale = max(size.width() / 1000, waterline / _FLAGSHIP.bottom())
    harbour = QRectF(0, waterline - scale * _FLAGSHIP.bottom(), *(_HARBOUR.toSizeF() * scale).toTuple())
    height = max(size.height(), doors[-1].bottom() + margin // 2)
    return HomePlan(badge, QRect(), tools, panel, doors, harbour, _flagship(harbour, size.width()), height)


def _doors(room: QRect, parts: Parts, gap: int, tallest: int) -> list[QRect]:
    """The doors at the bottom of the room, in as few rows as leave them wide enough."""
    narrowest = (_NARROWEST_DOOR - parts.low_doors) * parts.text
    rows = ceil(parts.doors / max(1, (room.width() + gap) // (narrowest + gap)))
    columns = ceil(parts.doors / rows)
    width = (room.width() + gap) // columns - gap
    height = max(_LOWEST_DOOR * parts.text, min(width * 6 // 5, tallest))
    if parts.low_doors:
        height = _LOW_DOOR * parts.text
    top = room.top() + max(0, room.height() + gap - rows * (height + gap))
    doors = []
    for row in range(rows):
        count = min(columns, parts.doors - row * columns)
        pitch, y = (room.width() + gap) // count, top + row * (height + gap)
        doors += [QRect(room.left() + column * pitch, y, pitch - gap, height) for column in range(count)]
    return doors


def _flagship(harbour: QRectF, right: float) -> QRectF:
    """The flagship at its place on the water, made smaller if it would reach beyond ``right``."""
    scale = harbour.width() / _HARBOUR.width()
    ship = QRectF(_FLAGSHIP.topLeft() * scale, _FLAGSHIP.size() * min(scale, right / _FLAGSHIP.right()))
    ship.moveBottom(harbour.top() + _FLAGSHIP.bottom() * scale)
    ship.moveRight(min(ship.right(), right))
    return ship
