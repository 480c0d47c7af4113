"""Games under Arsenal, for the tests of several parts."""

from dataclasses import replace

from numpy.random import default_rng

from seabattle_qt.ai import Level, random_fleet
from seabattle_qt.ai.levels import choose_turn
from seabattle_qt.core import Rules
from seabattle_qt.core.game import Game
from seabattle_qt.match import Friend, Match, Settings

SEAS = [
    Rules.parse(text)
    for text in (
        "arsenal",
        "arsenal land=A1,A2,C3,D3,H7,J5,E10",
        "size=12 ships=5,4,3,3,2 touch=no turn=arsenal land=F6,F7,G6,L12",
        "size=7 ships=5,4,3,3,2 touch=yes turn=arsenal",
    )
]


def positions(rules, seed, level=Level.EASY, head_start=None):
    """The match after every announcement and every answer of a whole game."""
    rng = default_rng(seed)
    fleets = random_fleet(rules, rng), random_fleet(rules, rng)
    match = Match.new("a" * 32, Settings(rules, Friend.HERE), 0).with_participants(fleet=fleets)
    game = Game.new(rules, head_start)
    while not game.over:
        side = game.turn
        if not (asked := game.awaited):
            rack = game.rack(side, fleets[side])
            game = game.announce(
                action := choose_turn(level, game.charts[side], game.shots_due, rng, rack=rack)
            )
            if game.pending:
                yield replace(match, game=game)
                continue
            (asked,) = action
        game = game.after(fleets[side.other].reply(asked, game.charts[side]))
        yield replace(match, game=game)
