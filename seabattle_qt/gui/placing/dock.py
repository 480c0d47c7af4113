"""Where each ship lies in the dock."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRect, QRectF

_GAP, _PITCH = 0.45, 1.1  # Between two ships of a row, and between two rows, in squares.
# A fleet with more squares than this may need more rows than two, or than it has lengths.
_LARGE_FLEET = 20
_WORTH_WRAPPING = 1.12  # Tidier rows are given up only for ships that are so much larger.


def dock_areas(dock: QRect, lengths: Sequence[int], cell: int, names_band: int) -> list[QRectF]:
    """A place in the dock for each ship, in the rows that let them be largest, up to their size at sea."""

    def square_side(rows: list[list[int]]) -> float:
        across = dock.width() / (max(map(_width, rows)) + 2 * _GAP)
        down = (dock.height() - names_band * len(rows)) / (_PITCH * len(rows) + _GAP)
        return max(1, min(cell, across, down))

    choices = [[list(row) for _, row in groupby(lengths)]]
    choices += [[list(lengths[:cut]), list(lengths[cut:])] for cut in range(1, len(lengths))]
    if sum(lengths) > _LARGE_FLEET:
        for parts in choices[0], [[length] for length in lengths]:
            wraps = (_wrapped(parts, width) for width in range(round(_width(lengths)), max(lengths), -1))
            best = max(wraps, key=square_side)
            if square_side(best) > _WORTH_WRAPPING * max(map(square_side, choices)):
                choices.append(best)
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


def _wrapped(parts: list[list[int]], width: int) -> list[list[int]]:
    """Rows of about this width, which keep the ships of each part together."""
    rows: list[list[int]] = []
    for part in parts:
        if not rows or _width(rows[-1] + part) > width:
            rows.append([])
        rows[-1] += part
    return rows
