from collections import Counter

import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, place_fleet, random_fleet
from seabattle_qt.ai.lessons import Habit, Lesson, lesson, places_by_habit
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Square
from seabattle_qt.match import Memory
from seabattle_qt.odds import placements

CORNERS = sum(Square.parse(name).bit for name in ("A1", "J1", "A10", "J10"))


def fleets(rules, rng, keep=lambda fleet: True, count=10):
    return tuple(next(filter(keep, iter(lambda: random_fleet(rules, rng), None))) for _ in range(count))


@pytest.mark.parametrize(
    ("keep", "habit", "length"),
    [
        (lambda fleet: fleet.ships[-1].mask & CORNERS, Habit.CORNERS, 2),
        (lambda fleet: all(ship.down for ship in fleet.ships), Habit.DOWN, None),
    ],
)
def test_it_names_the_habit_that_the_player_has(keep, habit, length):
    assert lesson(FIVE_SHIPS, Memory(fleets(FIVE_SHIPS, default_rng(1), keep))) == Lesson(10, habit, length)


@pytest.mark.parametrize("rules", [CLASSIC, FIVE_SHIPS])
def test_what_it_says_shows_in_its_first_shots(rules):
    rng = default_rng(2)
    memory = Memory(fleets(rules, rng, count=1) * 4)
    assert lesson(rules, memory).habit is Habit.SAME_PLACES
    used = places_by_habit(rules, memory)[Habit.SAME_PLACES]
    assert {placements(rules).ships[place].mask for place in used.nonzero()[0]} == {
        ship.mask for ship in memory.fleets[0].ships
    }
    shots = [choose_shot(Level.ADMIRAL, Chart(rules), rng, seen=memory.fleets) for _ in range(5)]
    assert all(shot.bit & memory.fleets[0].mask for shot in shots)


def test_it_seldom_sees_a_habit_in_random_fleets():
    rng = default_rng(3)
    said = Counter(lesson(FIVE_SHIPS, Memory(fleets(FIVE_SHIPS, rng))).habit for _ in range(20))
    assert said[None] >= 16


def test_it_hides_away_from_the_opening_that_it_names():
    rng, favourite = default_rng(4), Square.parse("A1")
    openings = ((favourite,),) * 3
    assert lesson(FIVE_SHIPS, Memory(fleets(FIVE_SHIPS, rng, count=2), openings[:2])).opening is None
    assert lesson(FIVE_SHIPS, Memory(fleets(FIVE_SHIPS, rng, count=3), openings)).opening == favourite
    unwarned, warned = (
        sum(
            bool(place_fleet(Level.ADMIRAL, FIVE_SHIPS, rng, openings=seen).mask & favourite.bit)
            for _ in range(100)
        )
        for seen in ((), openings)
    )
    assert warned < unwarned / 3
