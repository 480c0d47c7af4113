from dataclasses import replace

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, random_fleet
from seabattle_qt.core import CLASSIC
from seabattle_qt.core.game import Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.match import Match, Settings


def played(seed, shots=200, rules=CLASSIC, level=Level.NORMAL):
    """A match between two middling players, after so many shots or at its end."""
    rng = default_rng(seed)
    fleets = (random_fleet(rules, rng), random_fleet(rules, rng))
    match = replace(
        Match.new(f"game{seed}", Settings(rules, level), seed), fleets=fleets, layout=Layout.of(fleets[0])
    )
    game = match.game
    while not game.over and len(game.moves) < shots:
        chart = game.charts[game.turn]
        game = game.after(fleets[game.turn.other].answer(choose_shot(Level.NORMAL, chart, rng), chart))
    return replace(match, game=game)


def finished(seed, *, won, **settings):
    match = played(seed, shots=3, **settings)
    return replace(match, game=match.game.resigned_by(Side.SECOND if won else Side.FIRST))
