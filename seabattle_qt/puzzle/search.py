"""The exact search for the fleets that fit a puzzle's clues.

Its masks have a bit for each square in reading order, and a spare one after each row, so that shifting a
mask moves all its squares at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from seabattle_qt.core.solver import Places, Watch
from seabattle_qt.core.square import LARGEST_SIZE, squares_in
from seabattle_qt.puzzle.clues import Clues

_ACROSS, _DOWN = 1, LARGEST_SIZE + 1
# With at most so many places to spare, the longest missing ship is placed before any line is tried.
_FEW_PLACES = 4

# A ship's length, and the shift from one of its squares to the next.
_Lie = tuple[int, int]


class _Branch(NamedTuple):
    """``starts`` has the first squares of the places that are left. ``due`` squares must yet be covered."""

    starts: dict[_Lie, int]
    missing: tuple[int, ...]
    free: int
    due: int
    hulls: tuple[int, ...] = ()


def search(clues: Clues, places: Places, watch: Watch) -> Iterator[list[int]]:
    """Each fleet that lies on ``places``, meets the counts and covers the givens, once, as its hulls."""
    usual = {_shiftable(hull): hull for free in places.values() for hull, _ in free}
    starts: dict[_Lie, int] = {}
    for hull in usual:
        first = hull & -hull
        lie = hull.bit_count(), _DOWN if hull & first << _DOWN else _ACROSS
        starts[lie] = starts.get(lie, 0) | first
    lines = [(_shiftable(line.mask), line.total, _DOWN if line.down else _ACROSS) for line in clues.lines]
    for way in _ACROSS, _DOWN:  # The hidden lines together hold the rest of the fleet.
        shown = [line for line in lines if line[2] == way]
        if rest := _shiftable(clues.grid.water) & ~sum(line[0] for line in shown):
            lines.append((rest, sum(clues.lengths) - sum(line[1] for line in shown), way))
    stack = [_Branch(starts, clues.lengths, _shiftable(clues.grid.water), _shiftable(clues.start.ships))]
    while stack:
        watch()
        if not (branch := _narrowed(stack.pop(), lines)):
            continue
        if branch.missing:
            stack += _choices(branch, lines)
        else:
            yield [usual[hull] for hull in branch.hulls]


def _narrowed(branch: _Branch, lines: list[tuple[int, int, int]]) -> _Branch | None:
    """The branch with all that the counts and the places force, or None if it holds no fleet."""
    starts, missing, free, due, hulls = branch
    placed, before = sum(hulls), None
    while before != (free, due):
        before, barred = (free, due), dict.fromkeys(starts, 0)
        for line, total, way in lines:
            left = total - (line & placed).bit_count()
            known, room = (line & due).bit_count(), (line & free).bit_count()
            if not known <= left <= room:
                return None
            if left == known:
                free &= due | ~line
            elif left == room:
                due |= line & free
            for length in range(left + 1, missing[0] + 1) if left and missing else ():
                if (length, way) in barred:
                    barred[length, way] |= line
        sides = due << 1 | due >> 1
        free &= ~(sides << _DOWN | sides >> _DOWN)
        reach, earlier, starts = 0, starts, {}
        for (length, way), firsts in earlier.items():
            if length in missing:
                firsts &= ~(barred[length, way] | due << way | due >> length * way)
                if length == 1:
                    firsts &= ~(due << _DOWN | due >> _DOWN)
                for shift in range(0, length * way, way):
                    firsts &= free >> shift
                for shift in range(0, length * way, way):
                    reach |= firsts << shift
                starts[length, way] = firsts
        free = reach
        if due & ~free or any(_spare(starts, missing, length) < 0 for length in set(missing)):
            return None
    return _Branch(starts, missing, free, due, hulls)


def _spare(starts: dict[_Lie, int], missing: tuple[int, ...], length: int) -> int:
    places = starts.get((length, _ACROSS), 0).bit_count() + starts.get((length, _DOWN), 0).bit_count()
    return places - missing.count(length)


def _choices(branch: _Branch, lines: list[tuple[int, int, int]]) -> Iterator[_Branch]:
    """Branches that share out this one's fleets. The last is tried first."""
    starts, missing, free, due, hulls = branch
    if _spare(starts, missing, missing[0]) <= (0 if due else _FEW_PLACES):
        lie = next(lie for lie in starts if lie[0] == missing[0] and starts[lie])
        first = starts[lie] & -starts[lie]
        yield branch._replace(starts=starts | {lie: starts[lie] ^ first})
        yield _with_ship(branch, first, *lie)
        return
    if not (squares := due):
        room = free | sum(hulls)
        spare = (((line & room).bit_count() - total, line & free) for line, total, _ in lines if line & free)
        squares = min(spare)[1]
    square = squares & -squares
    if not due:
        yield branch._replace(free=free ^ square)
    for (length, way), firsts in reversed(starts.items()):
        for shift in range(0, length * way, way):
            if first := firsts & square >> shift:
                yield _with_ship(branch, first, length, way)


def _with_ship(branch: _Branch, first: int, length: int, way: int) -> _Branch:
    hull, at = sum(first << along * way for along in range(length)), branch.missing.index(length)
    wide = hull | hull << 1 | hull >> 1
    free = branch.free & ~(wide | wide << _DOWN | wide >> _DOWN)
    missing = branch.missing[:at] + branch.missing[at + 1 :]
    return _Branch(branch.starts, missing, free, branch.due & ~hull, (*branch.hulls, hull))


def _shiftable(mask: int) -> int:
    return sum(1 << square.row * _DOWN + square.column for square in squares_in(mask))
