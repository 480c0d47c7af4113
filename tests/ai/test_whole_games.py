from functools import cache

import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, place_fleet
from seabattle_qt.core import CLASSIC, Answer, Chart, Fleet, RuleError, Shot
from seabattle_qt.core.errors import BattleOverError
from tests.core.positions import CLASSIC_FLEET, both_rules, fired, names_of, small_rules

GAMES = 25

every_level = pytest.mark.parametrize("level", Level)


def play(level, fleet, seed):
    """Every chart of one game. An illegal shot raises."""
    rng, charts = default_rng(seed), [Chart(fleet.rules)]
    while not (chart := charts[-1]).all_sunk:
        charts.append(chart.after(fleet.answer(choose_shot(level, chart, rng), chart)))
    return charts


@cache
def games(level, rules):
    """Games against the fleets of all levels in turn."""
    hiders = list(Level) * (GAMES // len(Level))
    fleets = [place_fleet(hider, rules, default_rng([seed, 1])) for seed, hider in enumerate(hiders)]
    return [(fleet, play(level, fleet, seed)) for seed, fleet in enumerate(fleets)]


def cell(square):
    return square.row, square.column


def around(cells):
    return {
        (row + down, column + across) for row, column in cells for down in (-1, 0, 1) for across in (-1, 0, 1)
    }


def a_ship_could_lie_at(square, rules, shots):
    """Worked out from the answers alone, with sets, so that it shares nothing with the code under test."""
    wrecks = [shot.ship for shot in shots if shot.ship]
    sunk = {cell(part) for wreck in wrecks for part in wreck.squares}
    hits = {cell(shot.square) for shot in shots if shot.struck} - sunk
    barred = sunk | {cell(shot.square) for shot in shots if not shot.struck}
    lengths = [kind.length for kind in rules.ships]
    for wreck in wrecks:
        lengths.remove(wreck.length)
    hulls = (
        {
            (square.row + down * step, square.column + (1 - down) * step)
            for step in range(-back, length - back)
        }
        for length in set(lengths)
        for down in (0, 1)
        for back in range(length)
    )
    return any(
        all(0 <= row < rules.size and 0 <= column < rules.size for row, column in hull)
        and not hull & barred
        and (rules.may_touch or not around(hull) & (sunk | hits - hull))
        and (len(lengths) > 1 or hits <= hull)
        for hull in hulls
    )


def needless_shots(level, rules):
    return [
        (str(fleet), number, str(shot))
        for fleet, charts in games(level, rules)
        for number, shot in enumerate(charts[-1].shots)
        if not a_ship_could_lie_at(shot.square, rules, charts[number].shots)
    ]


@both_rules
@every_level
def test_every_shot_is_legal_and_every_game_ends(level, rules):
    for fleet, charts in games(level, rules):
        assert Fleet.parse(rules, str(fleet)) == fleet
        assert set(charts[-1].wrecks) == set(fleet.ships)


@both_rules
@pytest.mark.parametrize("level", [Level.HARD, Level.CRAZY, Level.ADMIRAL])
def test_from_hard_up_it_never_fires_where_no_ship_could_lie(level, rules):
    assert needless_shots(level, rules) == []


@both_rules
def test_easy_does_fire_where_no_ship_could_lie(rules):
    assert needless_shots(Level.EASY, rules)


@both_rules
@every_level
def test_a_shot_depends_on_no_earlier_call(level, rules):
    charts = games(level, rules)[0][1][:-1]
    forwards = [choose_shot(level, chart, default_rng(5)) for chart in charts]
    backwards = [choose_shot(level, chart, default_rng(5)) for chart in reversed(charts)]
    assert forwards == backwards[::-1]


@both_rules
@every_level
def test_there_is_no_opening_to_learn_by_heart(level, rules):
    openings = [tuple(shot.square for shot in charts[6].shots) for _, charts in games(level, rules)]
    assert len({opening[0] for opening in openings}) >= 4
    assert len(set(openings)) > GAMES / 2


@every_level
@pytest.mark.parametrize("may_touch", [True, False])
def test_home_made_rules_on_a_small_sea_can_be_played(level, may_touch):
    fleet = place_fleet(level, small_rules(5, 3, 2, 1, may_touch=may_touch), default_rng(0))
    assert set(play(level, fleet, 0)[-1].wrecks) == set(fleet.ships)


@every_level
def test_there_is_no_shot_once_all_is_sunk(level):
    with pytest.raises(BattleOverError, match="already sunk"):
        choose_shot(level, fired(CLASSIC_FLEET, names_of(CLASSIC_FLEET.ships)), default_rng(0))


@every_level
@pytest.mark.parametrize("answer", [Answer.MISS, Answer.HIT])
def test_false_answers_draw_legal_shots_until_no_square_is_left(level, answer):
    chart, rng = Chart(CLASSIC), default_rng(0)
    for _ in range(100):
        chart = chart.after(Shot(choose_shot(level, chart, rng), answer))
    with pytest.raises(RuleError, match="no square is open"):
        choose_shot(level, chart, rng)
