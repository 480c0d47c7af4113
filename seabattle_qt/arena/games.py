"""One game. All its randomness comes from the seed and the game's number, so any process can play it."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import NamedTuple

from numpy.random import default_rng

from seabattle_qt.ai import Level, place_fleet, random_fleet
from seabattle_qt.arena.players import ArenaError, level_of, one_line, shooter_named
from seabattle_qt.core import Chart, Rules


class ArenaResult(NamedTuple):
    """What each seat paid to sink the other's fleet, and in a duel the seat that won."""

    costs: tuple[int, ...]
    winner: int | None


@dataclass(frozen=True)
class Contest:
    """One shooter against the fleets of ``hider`` (None: random ones), or two against each other's."""

    rules: Rules
    shooters: tuple[str, ...]
    hider: Level | None
    seed: int

    def play(self, game: int) -> ArenaResult:
        """The seats take turns to open fire. The loser plays on to the end, so that its cost is complete."""
        hiders = [self.hider] if len(self.shooters) == 1 else map(level_of, reversed(self.shooters))
        # What a shooter prints must not end up among the results.
        with redirect_stdout(sys.stderr):
            seats = [_Seat(self, game, seat, hider) for seat, hider in enumerate(hiders)]
            winner = _duel(seats, turn=game % 2) if len(seats) == 2 else None
            for seat in seats:
                while not seat.chart.all_sunk:
                    seat.fire()
        return ArenaResult(tuple(cost_of(seat.chart) for seat in seats), winner)


class _Seat:
    """A shooter in one game, with the fleet that it fires at. ``ships_afloat`` counts its own."""

    def __init__(self, contest: Contest, game: int, seat: int, hider: Level | None) -> None:
        rules, name = contest.rules, contest.shooters[seat]
        hiding, self._rng = default_rng([contest.seed, game, seat]).spawn(2)
        self._target = place_fleet(hider, rules, hiding) if hider else random_fleet(rules, hiding)
        self._shooter = shooter_named(name, hider)
        self._failure = f"{name} failed in {rules} game {game + 1}"
        self.chart, self.ships_afloat = Chart(rules), len(rules.ships)

    def fire(self) -> None:
        """Fire one shot, or one salvo."""
        chart = self.chart
        count = chart.rules.turn_kind.shots_due(self.ships_afloat, chart.open_mask.bit_count())
        try:
            squares = self._shooter(chart, count, self._rng)
            chart.check_shots(squares, count)
        except (Exception, SystemExit) as error:
            raise ArenaError(f"{self._failure}: {one_line(error)}") from error
        for square in squares:
            if square.bit & self.chart.open_mask and not self.chart.all_sunk:
                self.chart = self.chart.after(self._target.answer(square, self.chart))


def _duel(seats: list[_Seat], turn: int) -> int:
    """The seat that wins, if the seat ``turn`` fires first."""
    while True:
        seats[turn].fire()
        chart = seats[turn].chart
        if chart.all_sunk:
            return turn
        seats[1 - turn].ships_afloat = len(chart.afloat)
        if not chart.rules.turn_kind.keeps_turn(struck=chart.shots[-1].struck):
            turn = 1 - turn


def cost_of(chart: Chart) -> int:
    """Shots, or only misses where a hit earns another shot."""
    return chart.rules.turn_kind.cost(hits=chart.hits, misses=len(chart.shots) - chart.hits)
