import numpy as np
import pytest

from seabattle_qt.ai import Level
from seabattle_qt.analysis import hints
from seabattle_qt.analysis.findings import Fault, Reason, Summary, mistakes
from seabattle_qt.analysis.hints import hint
from seabattle_qt.analysis.patterns import on_a_pattern
from seabattle_qt.analysis.review import judge
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Fleet, Shot, Square
from tests.analysis.games import HINTS, reviewed, searching_faults_at_worst
from tests.core.positions import SQUARES

FLEET = Fleet.parse(FIVE_SHIPS, "C5-G5 A1-D1 A10-C10 H10-J10 J1-J2")


def chart_after(squares, fleet=FLEET):
    chart = Chart(fleet.rules)
    for square in squares.split():
        chart = chart.after(fleet.answer(Square.parse(square), chart))
    return chart


def verdict(before, square, fleet=FLEET):
    chart = chart_after(before, fleet)
    return judge(chart, fleet.answer(Square.parse(square), chart), None)


@pytest.mark.parametrize(
    ("shots", "reason", "squares"),
    [
        ("D5 E5", Reason.CONTINUES_LINE, "C5 F5"),
        ("E5", Reason.BESIDE_HIT, "D5 F5 E4 E6"),
        ("", Reason.OPEN_WATER, "E5 E6 F5 F6 D5 D6 G5 G6 E4 F4 E7 F7"),
    ],
)
def test_a_hint_gives_a_good_square_and_the_reason(shots, reason, squares):
    given = hint(chart_after(shots), None)
    assert given.reason is reason
    assert str(given.odds.best) in squares.split()


def test_a_hint_names_the_only_ship_that_fits():
    given = hint(
        chart_after(" ".join(str(square) for ship in FLEET.ships[1:] for square in ship.squares)), None
    )
    assert (given.reason, given.ship.name) == (Reason.ONLY_ONE_FITS, "Carrier")


def test_the_hint_leans_towards_where_the_opponent_hides():
    rim = [square for square in SQUARES if {square.row, square.column} & {0, 9}]
    plain, against_hard = (
        sum(map(hint(Chart(FIVE_SHIPS), hider).odds.of, rim)) for hider in (None, Level.HARD)
    )
    assert against_hard > 1.5 * plain
    reasons = [hint(Chart(FIVE_SHIPS), hider).reason for hider in (Level.NORMAL, Level.HARD)]
    assert reasons == [Reason.OPEN_WATER, Reason.FAVOURITE_HIDEOUT]


@pytest.mark.parametrize(
    ("before", "square", "fault"),
    [
        ("E7 D8 F8 E9", "E8", Fault.IMPOSSIBLE),
        ("D5 E5", "H8", Fault.LEFT_WOUNDED),
        ("D5 E5", "F6", Fault.BETTER_BESIDE),
        ("E5", "G5", None),
        ("D5 E5", "F5", None),
        ("", "J10", None),
    ],
)
def test_faults(before, square, fault):
    assert verdict(before, square).fault is fault


def test_a_chance_of_zero_or_one_is_not_taken_for_proof(monkeypatch):
    chances = np.zeros((10, 10))
    chances[5, 5] = 1
    monkeypatch.setattr(hints, "square_chances", lambda *given, **more: chances)
    assert hint(Chart(FIVE_SHIPS), None).reason is Reason.OPEN_WATER
    assert verdict("D5 E5", "F4").fault is None


def test_a_hint_is_certain_where_every_place_of_the_last_ship_crosses():
    sunk = [square for ship in FLEET.ships[:-1] for square in ship.squares]
    water = [square for square in SQUARES if not square.bit & FLEET.mask and str(square) != "J3"]
    given = hint(chart_after(" ".join(map(str, sunk + water))), None)
    assert (given.reason, str(given.odds.best)) == (Reason.CERTAIN, "J2")


@pytest.mark.parametrize(
    ("search", "stray"),
    [
        ("A1 C1 E1 B2 D2 F2 C3 G3", "B1"),
        ("B1 A2 E1 D2 C3 B4 A5 H1", "D1"),
        ("A1 C2 E3 B4 D5 F6 H7 J8 G9 I10", "B1"),
        ("A2 B1 C4 D3 E6 F5 G4 H7", "A1"),
    ],
    ids=["checkerboard", "every third diagonal", "knight's moves", "tiles of four"],
)
def test_search_patterns_are_recognised(search, stray):
    chart = Chart(FIVE_SHIPS)
    for square in search.split():
        assert on_a_pattern(chart, Square.parse(square)), square
        chart = chart.after(Shot.parse(f"{square} miss"))
    assert not on_a_pattern(chart, Square.parse(stray))


def test_leaving_a_wounded_ship_is_named_even_if_the_first_stray_shot_hit():
    verdicts = [verdict("D5 E5", "A10"), verdict("D5 E5 A10", "H8")]
    assert [found.fault for found in verdicts] == [Fault.LEFT_WOUNDED] * 2
    assert mistakes(verdicts) == [1]


def test_faults_are_named_and_a_wounded_ship_left_counts_once():
    shots = "D5 E5 H8 H7 A7 F5 G5 C5 E7 D8 F8 E9 E8".split()  # noqa: SIM905
    verdicts = [verdict(" ".join(shots[:number]), square) for number, square in enumerate(shots)]
    named = [shots[number] for number in mistakes(verdicts)]
    assert {"H8", "E8"} <= set(named)
    assert not {"H7", "A7"} & set(named)


@pytest.mark.parametrize("rules", [CLASSIC, FIVE_SHIPS], ids=lambda rules: rules.key)
@pytest.mark.parametrize(
    ("shooter", "faulted"), [(Level.NORMAL, True), (Level.HARD, False), (Level.CRAZY, False)]
)
def test_a_sound_search_is_no_mistake_whatever_the_odds(rules, shooter, faulted):
    games = (searching_faults_at_worst(rules, shooter, Level.HARD, seed) for seed in range(4))
    assert any(map(any, games)) == faulted


def test_a_careless_player_makes_many_mistakes_and_has_little_skill():
    verdicts = [found for _, found in reviewed(FIVE_SHIPS, Level.EASY, None, 1)]
    assert len(mistakes(verdicts)) > 3
    assert 0 < Summary.of(verdicts).skill < 0.7


def test_following_the_hints_is_faultless_and_full_skill():
    game = reviewed(FIVE_SHIPS, HINTS, None, 1)
    assert not any(found.fault for _, found in game)
    assert Summary.of([found for _, found in game]).skill == 1


def test_luck_is_hits_made_less_hits_expected():
    hit, miss = verdict("", "E5"), verdict("E5", "E6")
    assert Summary.of([hit, miss]).luck == pytest.approx((0, 1 - hit.chance, 1 - hit.chance - miss.chance))
    assert Summary.of([]) == Summary(None, (0,))
