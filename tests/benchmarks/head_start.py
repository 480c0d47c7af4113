"""How often Normal's play beats Crazy's with a head start of about the longest that is offered.

python -m tests.benchmarks.head_start [--games N] [--seed N] [--rules NAME]
"""

import argparse
from math import sqrt

from numpy.random import default_rng

from seabattle_qt.ai import Level, place_fleet
from seabattle_qt.ai.levels import choose_turn
from seabattle_qt.core import Rules
from seabattle_qt.core.game import Game, HeadStart, Side
from seabattle_qt.match.head_start import EVEN_TURNS

LEVELS = (Level.NORMAL, Level.CRAZY)


def wins(rules, leads, seed):
    """For each lead, whether Normal wins. It fires first, as a player does against the computer."""
    rng, chosen = default_rng(seed), {}
    fleets = [place_fleet(level, rules, rng) for level in LEVELS]
    for lead in leads:
        game = Game.new(rules, HeadStart(Side.FIRST, lead) if lead else None)
        while not game.over:
            side = game.turn
            chart, rack = game.charts[side], game.rack(side, fleets[side])
            # The same position gets the same shots under every lead, which saves time and noise.
            if (position := (side, chart.open_mask, chart.sonar, game.shots_due, rack)) not in chosen:
                chosen[position] = choose_turn(LEVELS[side], chart, game.shots_due, rng, rack=rack)
            game = game.after_turn(chosen[position], fleets[side.other])
        yield game.winner is Side.FIRST


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2718)
    parser.add_argument("--rules", type=Rules.parse)
    parser.add_argument("--reach", type=int, default=1, help="how many turns more and fewer to try")
    given = parser.parse_args()
    for rules in [given.rules] if given.rules else EVEN_TURNS:
        leads = range(max(0, EVEN_TURNS[rules] - given.reach), EVEN_TURNS[rules] + given.reach + 1)
        games = [list(wins(rules, leads, [given.seed, game])) for game in range(given.games)]
        shares = (f"{lead}: {sum(won) / given.games:.1%}" for lead, *won in zip(leads, *games, strict=True))
        print(f"{rules}, ± {0.98 / sqrt(given.games):.1%}:", ", ".join(shares), flush=True)


if __name__ == "__main__":
    main()
