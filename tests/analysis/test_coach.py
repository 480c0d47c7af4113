import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, random_fleet
from seabattle_qt.analysis.findings import Fault, Reason, Summary, moments
from seabattle_qt.analysis.hints import hint
from seabattle_qt.analysis.review import judge
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Fleet, Square
from seabattle_qt.core.square import SQUARES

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


@pytest.mark.parametrize(
    ("before", "square", "fault"),
    [
        ("E7 D8 F8 E9", "E8", Fault.IMPOSSIBLE),
        ("D5 E5", "H8", Fault.LEFT_WOUNDED),
        ("D5 E5", "E6", Fault.BETTER_BESIDE),
        ("D5 E5", "F5", None),
        ("", "J10", None),
    ],
)
def test_faults(before, square, fault):
    assert verdict(before, square).fault is fault


def test_only_the_costliest_faults_are_named_and_a_wounded_ship_left_counts_once():
    shots = "D5 E5 H8 H7 A7 F5 G5 C5 E7 D8 F8 E9 E8".split()  # noqa: SIM905
    verdicts = [verdict(" ".join(shots[:number]), square) for number, square in enumerate(shots)]
    named = [shots[number] for number in moments(verdicts)]
    assert {"H8", "E8"} <= set(named)
    assert not {"H7", "A7"} & set(named)


def play_through(level, rules, seed):
    rng = default_rng(seed)
    fleet, chart = random_fleet(rules, rng), Chart(rules)
    while not chart.all_sunk:
        shot = fleet.answer(choose_shot(level, chart, rng), chart)
        yield chart, judge(chart, shot, None)
        chart = chart.after(shot)


@pytest.mark.parametrize("rules", [CLASSIC, FIVE_SHIPS], ids=lambda rules: rules.key)
def test_a_search_on_a_pattern_is_no_mistake_and_shows_more_skill_than_a_careless_one(rules):
    careful = list(play_through(Level.HARD, rules, 1))
    assert [found for chart, found in careful if found.fault and found.chance and not chart.hit_mask] == []
    careless = Summary.of([found for _, found in play_through(Level.EASY, rules, 1)])
    assert careless.skill < Summary.of([found for _, found in careful]).skill <= 1


def test_luck_is_hits_made_less_hits_expected():
    hit, miss = verdict("", "E5"), verdict("E5", "E6")
    assert Summary.of([hit, miss]).luck == pytest.approx((0, 1 - hit.chance, 1 - hit.chance - miss.chance))
    assert Summary.of([]) == Summary(None, (0,))
