"""Where everything goes in a window of a given size."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import ceil

from PySide6.QtCore import QPoint, QRect, QSize

from seabattle_qt.core.square import USUAL_SIZE

_SMALLEST_CELL = 8
_MARGIN = 8
# Below this side of a square, a larger sea than the usual one takes room from all that is round it.
_FINGER = 28
_NO_BUTTON = QSize(0, 0)


@dataclass(frozen=True)
class SeaArea:
    """Where a sea's water begins, the side of one square, and how many squares make the sea's side."""

    x: int
    y: int
    cell: int
    size: int

    @property
    def unit(self) -> int:
        return unit_of(self.cell, self.size)

    @property
    def water(self) -> QRect:
        return QRect(self.x, self.y, self.size * self.cell, self.size * self.cell)

    @property
    def whole(self) -> QRect:
        """The water with its numbers, letters, fleet bars and title."""
        return self.water.adjusted(-label_band(self.unit), -height_above(self.unit), 0, 0)


@dataclass(frozen=True)
class Plan:
    """Where a screen's parts go. An empty rectangle stands for a part that is not shown."""

    own: SeaArea
    enemy: SeaArea | None = None
    dock: QRect = field(default_factory=QRect)
    panel: QRect = field(default_factory=QRect)
    log: QRect = field(default_factory=QRect)
    fire: QRect = field(default_factory=QRect)
    own_rack: QRect = field(default_factory=QRect)
    enemy_rack: QRect = field(default_factory=QRect)

    def swapped(self) -> "Plan":
        return replace(
            self,
            own=self.enemy or self.own,
            enemy=self.own,
            own_rack=self.enemy_rack,
            enemy_rack=self.own_rack,
        )


def unit_of(cell: int, size: int) -> int:
    """The square of a usual sea that is as wide as this one. Lettering and bands are measured in it."""
    return cell * size // USUAL_SIZE


def label_band(unit: int) -> int:
    return max(15, round(unit * 0.62))


def names_band(unit: int) -> int:
    """A small sea has no room for the ships' names."""
    return max(12, round(unit * 0.29)) if unit >= 22 else 0


def caption_gap(unit: int) -> int:
    return max(1, round(unit * 0.06))


def bars_band(unit: int) -> int:
    """The ships' names and bars, and the gap between them and the letters."""
    return names_band(unit) + max(8, round(unit * 0.31)) + caption_gap(unit)


def title_band(unit: int) -> int:
    return max(18, round(unit * 0.5))


def plate_height(unit: int) -> int:
    """The height of the plate with a sea's title and fleet bars."""
    return title_band(unit) + bars_band(unit) - caption_gap(unit)


def face_side(place: SeaArea, top: int) -> int:
    """The size of the face beside a sea's plate. It rises above the plate as far as ``top`` at most."""
    plate = plate_height(place.unit)
    return _even(min(max(plate, 2.3 * place.unit), plate + max(0, place.whole.top() - top)))


def height_above(unit: int) -> int:
    """The room over the water for its title, fleet bars and letters."""
    return title_band(unit) + bars_band(unit) + label_band(unit)


def dock_names_band(unit: int) -> int:
    return max(13, round(unit * 0.34))


def count_band(unit: int) -> int:
    """The room for the counts, to the right of the water and under it."""
    return max(20, round(unit * 0.48) * 2)


def largest_cell(room: QSize, size: int, whole: Callable[[int], QSize]) -> int:
    """The largest with which the ``whole`` fits the room, or else the smallest of all."""
    cells = range(_even(min(room.width(), room.height()) / size), _SMALLEST_CELL, -2)
    return next((cell for cell in cells if whole(cell).expandedTo(room) == room), _SMALLEST_CELL)


def _scales(room: QRect, size: int) -> list[tuple[int, int]]:
    """The cells to try, largest first, with their units. Even ones fall on whole pixels at 150 % too."""
    smallest = _even(_SMALLEST_CELL * USUAL_SIZE / size + 1)
    largest = max(smallest, _even(min(room.width(), room.height()) / size))
    return [(cell, unit_of(cell, size)) for cell in range(largest, smallest - 1, -2)]


def _even(length: float) -> int:
    return int(length) // 2 * 2


def _centred(room: QRect, width: int) -> int:
    return _even(room.x() + (room.width() - width) / 2)


def _is_cramped(cell: int, size: int) -> bool:
    return size > USUAL_SIZE and cell < _FINGER


def _fits_across(room: QRect, cell: int, size: int) -> bool:
    """A sea has as much room on its right as its numbers take on its left, unless it is cramped."""
    band = label_band(unit_of(cell, size))
    return size * cell + band + (4 if _is_cramped(cell, size) else band) + 4 <= room.width()


def _left_of_lone_sea(room: QRect, cell: int, size: int) -> int:
    return max(_centred(room, size * cell), _even(room.x() + label_band(unit_of(cell, size)) + 2))


def wide_battle(room: QRect, size: int, line: int, log_width: int, fire: QSize = _NO_BUTTON) -> Plan:
    """Two seas of one size over the log. ``line`` is the height of its lines, or 0 while it is folded away.

    The button that fires a salvo stands beside the log, or between the seas if that leaves them larger.
    """
    below = _wide_battle(room, size, line, log_width, fire, 0)
    if fire.isEmpty():
        return below
    width = 2 * fire.height()
    between = _wide_battle(room, size, line, log_width, _NO_BUTTON, width + 2 * _MARGIN)
    if between.own.cell <= below.own.cell:
        return below
    water = between.own.water
    place = QRect(water.right() + 1 + _MARGIN, water.bottom() + 1 - width, width, width)
    return replace(between, fire=place)


def _wide_battle(room: QRect, size: int, line: int, log_width: int, fire: QSize, between: int) -> Plan:
    kept_below = max(3 * line * (room.height() > 30 * line), fire.height())
    kept_below += _MARGIN if kept_below else 0
    for cell, unit in _scales(room, size):
        gap = between + label_band(unit) if between else round(2 * size / USUAL_SIZE) * cell
        width, height = 2 * size * cell + gap, height_above(unit) + size * cell + unit // 4 + 2
        if width + 2 * label_band(unit) + _MARGIN <= room.width() and height + kept_below <= room.height():
            break
    lines = min(8, (room.height() - height - _MARGIN) // line) if line else 0
    log_height = lines * line if lines >= 3 else 0
    spare = max(0, room.height() - height - max(log_height, fire.height()) - _MARGIN)
    above = min(spare, max(unit, spare / 2))  # Room for the faces comes first.
    own = SeaArea(_centred(room, width), _even(room.y() + 4 + height_above(unit) + above), cell, size)
    top, beside = own.y + size * cell + unit // 4, 0 if fire.isEmpty() else fire.width() + 2 * _MARGIN
    log = QRect(_centred(room, log_width + beside), top, log_width, log_height + 2)
    log = log if log_height and log_width + beside <= room.width() else QRect()
    button = QRect(QPoint(log.right() + 2 * _MARGIN if log else _centred(room, fire.width()), top), fire)
    return Plan(own, replace(own, x=_even(own.x + size * cell + gap)), log=log, fire=button)


def tall_battle(room: QRect, size: int, line: int, log_width: int, fire: QSize = _NO_BUTTON) -> Plan:
    """The enemy's sea on top. Below, the player's at half the size, and the log if ``log_width`` fits.

    The button that fires a salvo stands under the log.
    """
    cell, small, gap, height = _tall_scale(room, size)
    y = _even(room.y() + height_above(unit_of(cell, size)) + (room.height() - height) * 2 / 3)
    enemy = SeaArea(_left_of_lone_sea(room, cell, size), y, cell, size)
    own = SeaArea(enemy.x, y + size * cell + gap, small, size)
    leftmost = _even(room.x() + label_band(own.unit) + 4)
    wanted = enemy.water.right() - (size + 1) * small - max(log_width, fire.width())
    own = replace(own, x=min(enemy.x, max(leftmost, wanted)))
    log = QRect(own.water.right() + 1 + _MARGIN, own.whole.top(), 0, 0)
    log.setRight(min(room.right() - 4, max(enemy.water.right(), log.x() + max(log_width, fire.width()) - 1)))
    button = QRect(log.x(), own.water.bottom() + 1 - fire.height(), log.width(), fire.height())
    height = button.top() - (0 if fire.isEmpty() else _MARGIN // 2) - log.y() - 2
    if line and log.width() >= log_width and height >= 3 * line:
        log.setHeight(height // line * line + 2)
        return Plan(own, enemy, log=log, fire=button)
    if fire.isEmpty():
        own = replace(own, x=enemy.x + size * (cell - small) // 2)
    return Plan(own, enemy, fire=button)


def _tall_scale(room: QRect, size: int) -> tuple[int, int, int, int]:
    """The cells of the large sea and of the small one, the gap between the two, and the whole height."""
    for cell, unit in _scales(room, size):
        least = round(cell * 0.36) if _is_cramped(cell, size) else cell // 2
        for small in range(cell // 2, least - 1, -1):
            # Whole squares, to stay in line with the paper.
            gap = ceil((height_above(unit_of(small, size)) + _MARGIN) / small) * small
            height = height_above(unit) + size * (cell + small) + gap + _MARGIN
            if _fits_across(room, cell, size) and height <= room.height():
                return cell, small, gap, height
    return cell, small, gap, height


def rack_under(place: SeaArea, height: int) -> QRect:
    band = label_band(place.unit)
    return QRect(
        place.x - band, place.water.bottom() + _MARGIN, place.water.width() + band * 3 // 2, height - _MARGIN
    )


def wide_battle_with_racks(room: QRect, size: int, line: int, log_width: int, rack: int) -> Plan:
    """As `wide_battle`, with a band of this height under each sea."""
    plan = wide_battle(room.adjusted(0, 0, 0, -rack), size, line, log_width)
    assert plan.enemy
    own, enemy = rack_under(plan.own, rack), rack_under(plan.enemy, rack)
    return replace(plan, log=plan.log.translated(0, rack), own_rack=own, enemy_rack=enemy)


def tall_battle_with_racks(room: QRect, size: int, line: int, log_width: int, rack: int) -> Plan:
    """As `tall_battle`, with such a band under the large sea. The other rack stands beside the small one."""
    beside = QSize(3 * (rack - _MARGIN), 2 * (rack - _MARGIN))
    plan = tall_battle(room.adjusted(0, 0, 0, -rack), size, line, log_width, beside)
    assert plan.enemy
    own, log, beside_own = replace(plan.own, y=plan.own.y + rack), plan.log, plan.fire
    return Plan(
        own,
        plan.enemy,
        log=log.translated(0, rack),
        own_rack=beside_own.translated(0, rack),
        enemy_rack=rack_under(plan.enemy, rack),
    )


def wide_placing(room: QRect, size: int, panel_height: int) -> Plan:
    """The sea, and beside it the dock over the buttons."""
    for cell, unit in _scales(room, size):
        column = max(8 * unit, 2 * panel_height)
        width = size * cell + unit + column
        # The strip under the sea lets a finger hold a ship over the last row.
        height = label_band(unit) + size * cell + unit * 2 // 3
        if width + 2 * label_band(unit) + _MARGIN <= room.width() and height <= room.height():
            break
    y = _even(room.y() + label_band(unit) + (room.height() - height) / 3)
    sea = SeaArea(_centred(room, width), y, cell, size)
    right = QRect(sea.x + size * cell + unit, sea.y, column, size * cell)
    if right.height() < 2 * panel_height:
        right = QRect(right.x(), room.y(), column, min(room.height() - _MARGIN, 2 * panel_height + unit))
    dock = right.adjusted(0, 0, 0, -panel_height - max(_MARGIN, unit // 3))
    return Plan(sea, dock=dock, panel=right.adjusted(0, right.height() - panel_height, 0, 0))


def tall_placing(room: QRect, size: int, panel_height: int) -> Plan:
    """The sea, the dock below it, and the buttons at the bottom."""
    for cell, unit in _scales(room, size):
        gap = max(_MARGIN, unit // 3)
        spare = room.height() - (label_band(unit) + size * cell + 3 * gap + panel_height)
        if _fits_across(room, cell, size) and spare >= 2.2 * unit + 2 * dock_names_band(unit):
            break
    dock_height = min(spare, 7 * unit)
    y = _even(room.y() + label_band(unit) + (spare - dock_height) / 3)
    sea = SeaArea(_left_of_lone_sea(room, cell, size), y, cell, size)
    width = min(room.width() - 2 * _MARGIN, max(size * cell, 2 * panel_height + 48))
    dock = QRect(_centred(room, width), y + size * cell + gap, width, dock_height)
    panel = QRect(dock.bottomLeft() + QPoint(0, gap + 1), dock.bottomRight() + QPoint(0, gap + panel_height))
    return Plan(sea, dock=dock, panel=panel)
