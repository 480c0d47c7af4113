"""Where each ship lies in the dock."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRect, QRectF

_GAP, _PITCH = 0.45, 1.1  # Between two ships of a row, and between two rows, in squares.
# A fleet with more squares than this may need more rows than two, or than it has lengths.
_LARGE_FLEET = 20


def dock_areas(dock: QRect, lengths: Sequence[int], cell: int, names_band: int) -> list[QRectF]:
    """A place in the dock for each ship, in the rows that let them be largest, up to their size at sea."""

    def square_side(rows: list[list[int]]) -> float:
        across = dock.width() / (max(map(_width, rows)) + 2 * _GAP)
        down = (dock.height() - names_band * len(rows)) / (_PITCH * len(rows) + _GAP)
        return max(1, min(cell, across, down))

    choices = [[list(row) for _, row in groupby(lengths)]]
    choices += [[list(lengths[:cut]), list(lengths[cut:])] for cut in range(1, len(lengths))]
    if sum(lengths) > _LARGE_FLEET:
        choices += [_wrapped(lengths, width) for width in range(round(_width(lengths)), max(lengths), -1)]
    rows = max(choices, key=square_side)
    side = square_side(rows)
    step = min(1.5 * side + names_band, (dock.height() - _GAP * side) / len(rows))
    places = []
    for number, row in enumerate(rows):
        x = dock.x() + (dock.width() - _width(row) * side) / 2
        y = dock.y() + dock.height() / 2 + (number - (len(rows) - 1) / 2) * step - (side + names_band) / 2
        for length in row:
            places.append(QRectF(round(x), round(y), length * side, side))
            x += (length + _GAP) * side
    return places


def _width(row: Sequence[int]) -> float:
    return sum(row) + _GAP * (len(row) - 1)


def _wrapped(lengths: Sequence[int], width: int) -> list[list[int]]:
    rows: list[list[int]] = [[]]
    for length in lengths:
        if _width([*rows[-1], length]) > width:
            rows.append([])
        rows[-1].append(length)
    return rows
