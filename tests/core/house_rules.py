"""Random rule sets, and games under them that need no computer."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from seabattle_qt.core import RuleError, Rules
from seabattle_qt.core.game import Game
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.rules_text import TURNS
from seabattle_qt.match import Level, Match, Settings

LARGEST = Rules.parse("size=15 ships=6,5,5,4,4,4,3,3,3,2,2,2,1,1,1 touch=no turn=salvo")


def random_rules(seed):
    chance = Random(seed)
    while True:
        lengths = [chance.randint(1, 6) for _ in range(chance.randint(1, 15))]
        with suppress(RuleError):
            return Rules.of(
                chance.randint(6, 15), lengths, may_touch=chance.random() < 0.5, turn=chance.choice(TURNS)
            )


def docked_fleet(rules, chance):
    """Placed by tapping each ship in the dock."""
    layout = Layout.empty(rules)
    for slot in layout.docked:
        layout = layout.moved(slot, layout.free_place(slot, chance))
    return layout.fleet()


def positions(rules, seed, head_start=None):
    """A match after each salvo and each shot, all fired at random."""
    chance = Random(seed)
    fleets = docked_fleet(rules, chance), docked_fleet(rules, chance)
    match = Match.new(f"game{seed}", Settings(rules, Level.EASY), seed).with_participants(fleet=fleets)
    match = replace(match, game=Game.new(rules, head_start))
    while not (game := match.game).over:
        chart = game.charts[game.turn]
        if rules.salvo and not game.pending:
            match = replace(match, game=game.announce(chance.sample(chart.open_squares, game.shots_due)))
        else:
            square = game.pending[0] if game.pending else chance.choice(chart.open_squares)
            match = match.after(fleets[game.turn.other].answer(square, chart))
        yield match
