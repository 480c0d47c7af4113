from random import Random
from statistics import mean

import numpy as np
import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, random_fleet
from seabattle_qt.analysis import hints, shots_lost
from seabattle_qt.analysis.findings import Fault, Reason, Summary, mistakes
from seabattle_qt.analysis.hints import hint
from seabattle_qt.analysis.review import judge
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Fleet, RuleError, Rules, Square
from seabattle_qt.core.rules import QUICK
from seabattle_qt.match import Hider
from tests.analysis.games import HINTS, reviewed
from tests.core.positions import SQUARES

FLEET = Fleet.parse(FIVE_SHIPS, "C5-G5 A1-D1 A10-C10 H10-J10 J1-J2")


def chart_after(squares, fleet=FLEET):
    chart = Chart(fleet.rules)
    for square in squares.split():
        chart = chart.after(fleet.answer(Square.parse(square), chart))
    return chart


def verdict(before, square, fleet=FLEET):
    chart = chart_after(before, fleet)
    return judge(chart, fleet.answer(Square.parse(square), chart), Hider())


@pytest.mark.parametrize(
    ("shots", "reason", "squares"),
    [
        ("D5 E5", Reason.CONTINUES_LINE, "C5 F5"),
        ("E5", Reason.BESIDE_HIT, "D5 F5 E4 E6"),
        ("", Reason.OPEN_WATER, "E5 E6 F5 F6 D5 D6 G5 G6 E4 F4 E7 F7"),
    ],
)
def test_a_hint_gives_a_good_square_and_the_reason(shots, reason, squares):
    given = hint(chart_after(shots), Hider())
    assert given.reason is reason
    assert str(given.odds.best) in squares.split()


def test_a_hint_names_the_only_ship_that_fits():
    given = hint(
        chart_after(" ".join(str(square) for ship in FLEET.ships[1:] for square in ship.squares)), Hider()
    )
    assert (given.reason, given.ship.name) == (Reason.ONLY_ONE_FITS, "Carrier")


def test_the_hint_leans_towards_where_the_opponent_hides():
    rim = [square for square in SQUARES if {square.row, square.column} & {0, 9}]
    plain, against_hard = (
        sum(map(hint(Chart(FIVE_SHIPS), Hider.of(hider)).odds.of, rim)) for hider in (None, Level.HARD)
    )
    assert against_hard > 1.5 * plain
    reasons = [hint(Chart(FIVE_SHIPS), Hider.of(hider)).reason for hider in (Level.NORMAL, Level.HARD)]
    assert reasons == [Reason.OPEN_WATER, Reason.FAVOURITE_HIDEOUT]


@pytest.mark.parametrize(
    ("before", "square", "fault"),
    [
        ("E7 D8 F8 E9", "E8", Fault.IMPOSSIBLE),
        ("D5 E5", "H8", Fault.LEFT_WOUNDED),
        ("D5 E5", "F6", Fault.BETTER_BESIDE),
        ("E5", "G5", Fault.BETTER_ELSEWHERE),
        ("D5 E5", "F5", None),
        ("", "J10", Fault.BETTER_ELSEWHERE),
        ("", "E6", None),
    ],
)
def test_faults(before, square, fault):
    assert verdict(before, square).fault is fault


def test_a_chance_of_zero_or_one_is_not_taken_for_proof(monkeypatch):
    chances = np.zeros((10, 10))
    chances[5, 5] = 1
    monkeypatch.setattr(hints, "square_chances", lambda *given, **more: chances)
    assert hint(Chart(FIVE_SHIPS), Hider()).reason is Reason.OPEN_WATER
    assert verdict("D5 E5", "F4").fault is not Fault.IMPOSSIBLE


def test_a_hint_is_certain_where_every_place_of_the_last_ship_crosses():
    sunk = [square for ship in FLEET.ships[:-1] for square in ship.squares]
    water = [square for square in SQUARES if not square.bit & FLEET.mask and str(square) != "J3"]
    given = hint(chart_after(" ".join(map(str, sunk + water))), Hider())
    assert (given.reason, str(given.odds.best)) == (Reason.CERTAIN, "J2")


def test_the_list_holds_the_three_costliest_shots_in_the_order_of_play():
    shots = "A1 D5 E5 H8 F5 G5 C5 E7 D8 F8 E9 E8 J10".split()  # noqa: SIM905
    verdicts = [verdict(" ".join(shots[:number]), square) for number, square in enumerate(shots)]
    listed = mistakes(verdicts)
    assert (len(listed), listed, "E8" in [shots[number] for number in listed]) == (3, sorted(listed), True)
    others = [found.cost for number, found in enumerate(verdicts) if number not in listed]
    assert min(verdicts[number].cost for number in listed) >= max(others)


def test_the_public_measure_runs_from_the_hints_shot_to_one_that_cannot_hit():
    chart, rng = chart_after("E7 D8 F8 E9"), default_rng(0)
    best, corner, gap = hint(chart, Hider()).odds.best, Square.parse("A1"), Square.parse("E8")
    assert (
        shots_lost(chart, best, rng)
        < 0.02
        < shots_lost(chart, corner, rng)
        < shots_lost(chart, gap, rng)
        == 1
    )
    assert shots_lost(chart, corner, rng, Level.HARD) < shots_lost(chart, corner, rng)
    with pytest.raises(RuleError, match="E7"):
        shots_lost(chart, Square.parse("E7"), rng)


def lost_by(shooter, rules, hider, games):
    games = (reviewed(rules, shooter, hider, seed) for seed in range(games))
    return mean(Summary.of([found for _, found in game]).shots_lost for game in games)


@pytest.mark.parametrize("hider", [None, Level.HARD, Level.ADMIRAL])
def test_careless_play_loses_shots_and_the_admirals_none_whoever_hid_the_fleet(hider):
    easy, normal, admiral = (
        lost_by(shooter, QUICK, hider, 2) for shooter in (Level.EASY, Level.NORMAL, Level.ADMIRAL)
    )
    assert min(easy, normal) > 1 > 0.3 > admiral


@pytest.mark.parametrize("rules", [CLASSIC, FIVE_SHIPS], ids=lambda rules: rules.key)
def test_following_the_hints_loses_nothing(rules):
    assert lost_by(HINTS, rules, None, 1) == 0


def test_luck_is_hits_made_less_hits_expected():
    hit, miss = verdict("", "E5"), verdict("E5", "E6")
    assert Summary.of([hit, miss]).luck == pytest.approx((0, 1 - hit.chance, 1 - hit.chance - miss.chance))
    assert Summary.of([]) == Summary(0, (0,))


@pytest.mark.parametrize(("seed", "shots"), [(17, 129), (39, 121), (43, 145)])
def test_a_crowded_sea_on_which_few_samples_find_no_fleet_still_gets_odds(seed, shots):
    rules = Rules.parse("size=15 ships=6,6,5,5,4,4,3,3,3,2,2,2,1,1,1 touch=no turn=salvo")
    fleet, chart = random_fleet(rules, default_rng(seed)), Chart(rules)
    Random(seed).shuffle(squares := list(chart.open_squares))
    for square in squares[:shots]:
        if square.bit & chart.open_mask:
            chart = chart.after(fleet.answer(square, chart))
    assert hints.odds(chart, Hider()).best in chart.open_squares
