"""One game. All its randomness comes from the seed and the game's number, so any process can play it."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass

from numpy.random import Generator, default_rng

from seabattle_qt.ai import Level, place_fleet, random_fleet
from seabattle_qt.arena.players import ArenaError, Shooter, level_of, one_line, shooter_named
from seabattle_qt.core import Chart, Fleet, Rules, Square


@dataclass(frozen=True)
class Contest:
    """One shooter against the fleets of ``hider`` (None: random ones), or two against each other's."""

    rules: Rules
    shooters: tuple[str, ...]
    hider: Level | None
    seed: int

    def play(self, game: int) -> tuple[int, ...]:
        """The cost to each shooter. Neither sea affects the other, so both are played to the end."""
        hiders = [self.hider] if len(self.shooters) == 1 else map(level_of, reversed(self.shooters))
        # What a shooter prints must not end up among the results.
        with redirect_stdout(sys.stderr):
            return tuple(self._cost(game, seat, hider) for seat, hider in enumerate(hiders))

    def _cost(self, game: int, seat: int, hider: Level | None) -> int:
        name = self.shooters[seat]
        hiding, shooting = default_rng([self.seed, game, seat]).spawn(2)
        fleet = place_fleet(hider, self.rules, hiding) if hider else random_fleet(self.rules, hiding)
        shooter = shooter_named(name, hider)
        try:
            return cost_of(sink(fleet, shooter, shooting))
        except (Exception, SystemExit) as error:
            raise ArenaError(
                f"{name} failed in {self.rules.key} game {game + 1}: {one_line(error)}"
            ) from error


def sink(fleet: Fleet, shooter: Shooter, rng: Generator) -> Chart:
    chart = Chart(fleet.rules)
    while not chart.all_sunk:
        square = shooter(chart, rng)
        if not isinstance(square, Square):
            raise TypeError(f"a shooter must return a Square, not {type(square).__name__}")
        chart = chart.after(fleet.answer(square, chart))
    return chart


def cost_of(chart: Chart) -> int:
    """Shots, or only misses where a hit earns another shot."""
    return len(chart.shots) - (chart.hits if chart.rules.fire_again else 0)


def unit_of(rules: Rules) -> str:
    return "misses" if rules.fire_again else "shots"


def winner(game: int, costs: tuple[int, ...]) -> int:
    """The seat that sinks the other's fleet first. The seats take turns to open fire, and so to win a tie."""
    opener = game % 2
    return opener if costs[opener] <= costs[1 - opener] else 1 - opener
