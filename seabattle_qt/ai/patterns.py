"""Search patterns: diagonal stripes that no ship as long as their spacing can slip between."""

from functools import cache

from seabattle_qt.core import Chart
from seabattle_qt.core.grid import Grid


@cache
def patterns(grid: Grid, spacing: int) -> tuple[int, ...]:
    """The masks of all patterns with this spacing. A spacing of 2 gives the colours of a checkerboard."""
    masks = {
        sum(at.bit for at in grid.squares if (at.row + slant * at.column) % spacing == offset)
        for slant in (1, -1)
        for offset in range(spacing)
    }
    return tuple(sorted(masks))


def patterns_begun(chart: Chart, spacing: int) -> list[int]:
    """The patterns that hold the most shots. This is how a shooter with no memory keeps to one."""
    fired = chart.miss_mask | chart.hit_mask | chart.sunk_mask
    held = {pattern: (pattern & fired).bit_count() for pattern in patterns(chart.rules.grid, spacing)}
    return [pattern for pattern, shots in held.items() if shots == max(held.values())]
