"""Where everything goes in a window of a given size."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import ceil

from PySide6.QtCore import QPoint, QRect, QRectF

from seabattle_qt.core.square import SEA_SIZE

_SMALLEST_CELL = 8
_MARGIN = 8


@dataclass(frozen=True)
class Place:
    """Where a sea's water begins, and the side of one square."""

    x: int
    y: int
    cell: int

    @property
    def water(self) -> QRect:
        return QRect(self.x, self.y, SEA_SIZE * self.cell, SEA_SIZE * self.cell)

    @property
    def whole(self) -> QRect:
        """The water with its numbers, letters, fleet bars and title."""
        return self.water.adjusted(-label_band(self.cell), -height_above(self.cell), 0, 0)


@dataclass(frozen=True)
class Plan:
    """Where a screen's parts go. An empty rectangle stands for a part that is not shown."""

    own: Place
    enemy: Place | None = None
    dock: QRect = field(default_factory=QRect)
    panel: QRect = field(default_factory=QRect)
    log: QRect = field(default_factory=QRect)

    def swapped(self) -> "Plan":
        return replace(self, own=self.enemy or self.own, enemy=self.own)


def label_band(cell: int) -> int:
    return max(15, round(cell * 0.62))


def names_band(cell: int) -> int:
    """A small sea has no room for the ships' names."""
    return max(12, round(cell * 0.29)) if cell >= 22 else 0


def caption_gap(cell: int) -> int:
    return max(1, round(cell * 0.06))


def bars_band(cell: int) -> int:
    """The ships' names and bars, and the gap between them and the letters."""
    return names_band(cell) + max(8, round(cell * 0.31)) + caption_gap(cell)


def title_band(cell: int) -> int:
    return max(18, round(cell * 0.5))


def height_above(cell: int) -> int:
    """The room over the water for its title, fleet bars and letters."""
    return title_band(cell) + bars_band(cell) + label_band(cell)


def _cell_sizes(room: QRect) -> range:
    """Sizes of a square to try, largest first. Even sizes fall on whole pixels at 150 % scaling too."""
    largest = max(_SMALLEST_CELL, min(room.width(), room.height()) // SEA_SIZE // 2 * 2)
    return range(largest, _SMALLEST_CELL - 1, -2)


def _even(length: float) -> int:
    return int(length) // 2 * 2


def _centred(room: QRect, width: int) -> int:
    return _even(room.x() + (room.width() - width) / 2)


def wide_battle(room: QRect, line: int, log_width: int = 0) -> Plan:
    """Two seas of one size over the log. ``line`` is the height of a line of the log."""
    kept_for_log = 3 * line + _MARGIN if room.height() > 30 * line else 0
    for cell in _cell_sizes(room):
        height = height_above(cell) + SEA_SIZE * cell + cell // 4 + 2
        if (
            22 * cell + 2 * label_band(cell) + _MARGIN <= room.width()
            and height + kept_for_log <= room.height()
        ):
            break
    lines = min(8, (room.height() - height - _MARGIN) // line)
    log_height = lines * line if lines >= 3 else 0
    x = _centred(room, 22 * cell)
    y = _even(room.y() + 4 + height_above(cell) + max(0, room.height() - height - log_height - _MARGIN) / 3)
    log = QRect(_centred(room, log_width), y + SEA_SIZE * cell + cell // 4, log_width, log_height + 2)
    log = log if log_height and log_width <= room.width() else QRect()
    return Plan(Place(x, y, cell), Place(x + 12 * cell, y, cell), log=log)


def tall_battle(room: QRect, line: int, log_width: int = 0) -> Plan:
    """The enemy's sea on top. Below, the player's at half the size, and the log if ``log_width`` fits."""
    for cell in _cell_sizes(room):
        small = cell // 2
        gap = (
            ceil((height_above(small) + _MARGIN) / small) * small
        )  # Whole squares, to stay in line with the paper.
        height = height_above(cell) + SEA_SIZE * (cell + small) + gap + _MARGIN
        if SEA_SIZE * cell + 2 * label_band(cell) + 4 <= room.width() and height <= room.height():
            break
    enemy = Place(
        _centred(room, SEA_SIZE * cell),
        _even(room.y() + height_above(cell) + (room.height() - height) / 3),
        cell,
    )
    y = enemy.y + SEA_SIZE * cell + gap
    left = min(
        enemy.x, max(_even(room.x() + label_band(small) + 4), enemy.water.right() - 11 * small - log_width)
    )
    log = QRect(left + SEA_SIZE * small + _MARGIN, y - height_above(small), 0, 0)
    log.setRight(min(room.right() - 4, max(enemy.water.right(), log.x() + log_width - 1)))
    log.setHeight((y + SEA_SIZE * small - log.y() - 2) // line * line + 2)
    if log.width() < log_width or log.height() < 3 * line:
        return Plan(Place(enemy.x + 5 * small, y, small), enemy)
    return Plan(Place(left, y, small), enemy, log=log)


def wide_placing(room: QRect, panel_height: int) -> Plan:
    """The sea, and beside it the dock over the buttons."""
    for cell in _cell_sizes(room):
        column = max(8 * cell, 2 * panel_height)
        width = 11 * cell + column
        # The strip under the sea lets a finger hold a ship over the last row.
        height = label_band(cell) + SEA_SIZE * cell + cell * 2 // 3
        if width + 2 * label_band(cell) + _MARGIN <= room.width() and height <= room.height():
            break
    sea = Place(
        _centred(room, width), _even(room.y() + label_band(cell) + (room.height() - height) / 3), cell
    )
    right = QRect(sea.x + 11 * cell, sea.y, column, SEA_SIZE * cell)
    if right.height() < 2 * panel_height:
        right = QRect(right.x(), room.y(), column, min(room.height() - _MARGIN, 2 * panel_height + cell))
    dock = right.adjusted(0, 0, 0, -panel_height - max(_MARGIN, cell // 3))
    return Plan(sea, dock=dock, panel=right.adjusted(0, right.height() - panel_height, 0, 0))


def tall_placing(room: QRect, panel_height: int) -> Plan:
    """The sea, the dock below it, and the buttons at the bottom."""
    for cell in _cell_sizes(room):
        gap = max(_MARGIN, cell // 3)
        spare = room.height() - (label_band(cell) + SEA_SIZE * cell + 3 * gap + panel_height)
        if SEA_SIZE * cell + 2 * label_band(
            cell
        ) + 4 <= room.width() and spare >= 2.2 * cell + 2 * dock_names_band(cell):
            break
    dock_height = min(spare, 7 * cell)
    y = _even(room.y() + label_band(cell) + (spare - dock_height) / 3)
    sea = Place(_centred(room, SEA_SIZE * cell), y, cell)
    width = min(room.width() - 2 * _MARGIN, max(SEA_SIZE * cell, 2 * panel_height + 48))
    dock = QRect(_centred(room, width), y + SEA_SIZE * cell + gap, width, dock_height)
    panel = QRect(dock.bottomLeft() + QPoint(0, gap + 1), dock.bottomRight() + QPoint(0, gap + panel_height))
    return Plan(sea, dock=dock, panel=panel)


def dock_names_band(cell: int) -> int:
    return max(13, round(cell * 0.34))


def dock_areas(dock: QRect, lengths: Sequence[int], cell: int) -> list[QRectF]:
    """A place in the dock for each ship, in the rows that let them be largest, up to their size at sea."""
    gap, pitch, name = 0.45, 1.1, dock_names_band(cell)
    by_length = [list(row) for _, row in groupby(lengths)]
    in_two = [[list(lengths[:cut]), list(lengths[cut:])] for cut in range(1, len(lengths))]

    def width(row: list[int]) -> float:
        return sum(row) + gap * (len(row) - 1)

    def unit(rows: list[list[int]]) -> float:
        widest = max(map(width, rows)) + 2 * gap
        return max(
            1,
            min(cell, dock.width() / widest, (dock.height() - name * len(rows)) / (pitch * len(rows) + gap)),
        )

    rows = max([by_length, *in_two], key=unit)
    size = unit(rows)
    step = min(1.5 * size + name, (dock.height() - gap * size) / len(rows))
    places = []
    for number, row in enumerate(rows):
        x = dock.x() + (dock.width() - width(row) * size) / 2
        y = dock.y() + dock.height() / 2 + (number - (len(rows) - 1) / 2) * step - (size + name) / 2
        for length in row:
            places.append(QRectF(round(x), round(y), length * size, size))
            x += (length + gap) * size
    return places
