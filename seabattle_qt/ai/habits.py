"""What an opponent's earlier fleets say about where the next one lies."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from seabattle_qt.ai.fleets import usual_use
from seabattle_qt.ai.masks import Floats, Integers, flags_of
from seabattle_qt.ai.placements import placements
from seabattle_qt.core import Fleet, Rules
from seabattle_qt.core.square import with_ring

# The shares of an opponent's ships that a habit may govern.
_SHARES = (0, 0.1, 0.25, 0.5, 0.75, 0.97)
# Low enough that a run of random fleets seldom passes for a habit.
_ODDS_OF_A_HABIT = 0.1


def learned_liking(rules: Rules, seen: Sequence[Fleet]) -> Floats:
    """For each place, how much more often than chance this opponent is expected to use it."""
    return _learned(rules, tuple(seen)) if seen else np.ones(len(placements(rules).ships))


@lru_cache(maxsize=4)
def _learned(rules: Rules, seen: tuple[Fleet, ...]) -> Floats:
    """Goes by the blend of habits that would best have foretold each fleet from those before it."""
    layouts = [np.array([placements(rules).place_of(ship) for ship in fleet.ships]) for fleet in seen]
    lessons = np.array([_lessons(fleet, layout) for fleet, layout in zip(seen, layouts, strict=True)])
    forecasts = lessons.cumsum(0) / np.arange(1, len(seen) + 1)[:, np.newaxis, np.newaxis]
    habits = np.array([shares for shares in product(_SHARES, repeat=lessons.shape[1] - 1) if sum(shares) < 1])
    blends = np.column_stack([1 - habits.sum(1), habits])
    scores = np.log(_ODDS_OF_A_HABIT) * np.count_nonzero(habits, 1)
    for forecast, layout in zip(forecasts, layouts[1:], strict=False):
        scores += np.log(np.einsum("bh,hs->bs", blends, forecast[:, layout])).sum(1)
    liking: Floats = np.einsum("h,hp->p", blends[scores.argmax()], forecasts[-1])
    return liking


def _lessons(fleet: Fleet, layout: Integers) -> list[Floats]:
    """The liking that one fleet suggests under no habit, and under each habit."""
    table, usual = placements(fleet.rules), usual_use(fleet.rules)
    used = np.bincount(layout, minlength=len(usual))
    same_places = used / usual
    same_depths = (
        np.bincount(table.depths, used)[table.depths] / np.bincount(table.depths, usual)[table.depths]
    )
    same_waters = (table.by_place(flags_of(with_ring(fleet.mask))) / table.lengths) ** 2
    lessons = [np.ones(len(usual)), same_places, same_depths, same_waters]
    # Scaled so that for each length the average ship of a random fleet scores 1.
    ships = np.bincount(table.lengths, usual)[table.lengths]
    return [lesson * ships / np.bincount(table.lengths, lesson * usual)[table.lengths] for lesson in lessons]
