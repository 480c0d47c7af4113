"""One game. All its randomness comes from the seed and the game's number, so any process can play it."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from typing import NamedTuple

from numpy.random import default_rng

from seabattle_qt.ai import Level, place_fleet, random_fleet
from seabattle_qt.arena.players import ArenaError, level_of, one_line, shooter_named
from seabattle_qt.core import Fleet, Rules
from seabattle_qt.core.game import Game, Side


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

    def play(self, number: int) -> ArenaResult:
        """The seats take turns to open fire. The loser plays on to the end, so that its cost is complete."""
        duel = len(self.shooters) == 2
        hiders = map(level_of, reversed(self.shooters)) if duel else [self.hider]
        # What a shooter prints must not end up among the results.
        with redirect_stdout(sys.stderr):
            seats = [_Seat(self, number, seat, hider) for seat, hider in enumerate(hiders)]
            start = replace(Game.new(self.rules), turn=Side(number % 2 * duel), one_sided=not duel)
            before, end = _played_out(start, seats)
            if not duel:
                return ArenaResult((cost_of(end, Side.FIRST),), None)
            winner = before.turn
            _, alone = _played_out(replace(before, turn=winner.other, one_sided=True), seats)
        return ArenaResult(tuple(cost_of(end if side is winner else alone, side) for side in Side), winner)


class _Seat:
    """A shooter in one game, with the ``target`` that it fires at."""

    def __init__(self, contest: Contest, game: int, seat: int, hider: Level | None) -> None:
        rules, name = contest.rules, contest.shooters[seat]
        hiding, self._rng = default_rng([contest.seed, game, seat]).spawn(2)
        self.target = place_fleet(hider, rules, hiding) if hider else random_fleet(rules, hiding)
        self._shooter = shooter_named(name, hider)
        self._failure = f"{name} failed in {rules} game {game + 1}"

    def take_turn(self, game: Game, own: Fleet | None) -> Game:
        try:
            chart, rack = game.charts[game.turn], game.rack(game.turn, own)
            return game.after_turn(self._shooter(chart, game.shots_due, self._rng, rack=rack), self.target)
        except (Exception, SystemExit) as error:
            raise ArenaError(f"{self._failure}: {one_line(error)}") from error


def _played_out(game: Game, seats: list[_Seat]) -> tuple[Game, Game]:
    """The game before its last turn, and after it."""
    while True:
        own = seats[game.turn.other].target if seats[1:] else None
        before, game = game, seats[game.turn].take_turn(game, own)
        if game.over:
            return before, game


def cost_of(game: Game, side: Side) -> int:
    """Shots, or only misses where a hit earns another shot. A weapon counts as one."""
    hits = sum(shot.struck for shot in game.ordinary_shots(side))
    return game.rules.turn_kind.cost(hits=hits, misses=game.shots_taken(side) - hits)
