"""The computer cannot know where the player's fleet is, in a game that the real controller runs."""

import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, random_fleet
from seabattle_qt.core import Fleet
from seabattle_qt.core.game import Side
from seabattle_qt.play.computer import ComputerAgent
from tests.core.positions import both_rules

SHOTS = 8


def computer_shots(play, start, fleet, count):
    """Its first shots, from the match ``start`` with this as the player's fleet. The player only misses."""
    play.controller.start(start.with_participants(fleet=(fleet, start.fleets[Side.SECOND])))
    play.settle()
    for square in play.water_left()[:count]:
        play.fire(square)
    shots = play.match.game.charts[Side.SECOND].shots
    assert len(shots) >= count
    return shots[:count]


def twin_of(fleet, shots):
    """A fleet that gives the same answers, with each ship that no shot has struck moved if there is room."""
    rules, ships, rng = fleet.rules, list(fleet.ships), default_rng(0)
    fired_at = sum(shot.square.bit for shot in shots)
    for slot, ship in enumerate(fleet.ships):
        others = sum(other.mask for other in ships) - ship.mask
        barred = fired_at | ship.mask | rules.room_taken(others)
        free = [place for place in rules.placements(ship.kind) if not place.mask & barred]
        if free and not ship.mask & fired_at:
            ships[slot] = free[rng.integers(len(free))]
    return Fleet(rules, tuple(ships))


def fires_alike_at_twin_fleets(play, rules, level):
    play.to_battle(rules, level).settle()
    start, fleet = play.match, random_fleet(rules, default_rng(1))
    shots, alike = computer_shots(play, start, fleet, SHOTS), []
    for known in 0, SHOTS - 1:
        twin = twin_of(fleet, shots[:known])
        assert twin.mask != fleet.mask
        *before, last = computer_shots(play, start, twin, known + 1)
        alike.append((tuple(before), last.square) == (shots[:known], shots[known].square))
    return all(alike)


@both_rules
@pytest.mark.parametrize("level", Level)
def test_two_fleets_that_give_the_same_answers_draw_the_same_shots(play, rules, level):
    assert fires_alike_at_twin_fleets(play, rules, level)


@both_rules
def test_a_computer_that_peeks_for_one_shot_is_found_out(play, monkeypatch, rules):
    honest = ComputerAgent.request_turn

    def peek(computer, chart, *rest):
        if chart.shots:
            honest(computer, chart, *rest)
        else:
            computer.turn_chosen.emit((play.match.fleets[Side.FIRST].ships[0].start,))

    monkeypatch.setattr(ComputerAgent, "request_turn", peek)
    assert not fires_alike_at_twin_fleets(play, rules, Level.CRAZY)
