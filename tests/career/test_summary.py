from random import Random

import pytest

from seabattle_qt.career.credit import Credit
from seabattle_qt.career.medals import Medal
from seabattle_qt.career.rating import FIRST_RATING, LEVEL_RATINGS, LOWEST_RATING, Rank
from seabattle_qt.career.summary import Advance, Career, rank_in_release_1
from seabattle_qt.match import Level
from tests.benchmarks.ratings import advised

HOUSE = "size=6 ships=1 touch=no turn=one"


def games(outcomes, opponent="normal", rules="classic", shots=60, ships_lost=3):
    return [
        Credit(opponent, rules, outcome, shots, None if outcome == "L" else ships_lost)
        for outcome in outcomes
    ]


def advance(earlier, latest):
    return Advance.of(Career(earlier), latest)


def test_a_win_is_worth_more_and_a_loss_costs_less_the_stronger_the_level():
    wins, losses = ([Career(games(outcome, level)).rating for level in Level] for outcome in "WL")
    assert wins == sorted(set(wins)) and losses == sorted(set(losses))
    assert max(losses) < FIRST_RATING < min(wins)


@pytest.mark.parametrize(
    "unrated",
    [games("A"), games("N"), games("WL", "friend"), games("WLUC", "online"), games("WW", rules=HOUSE)],
)
def test_hints_friends_and_house_rules_leave_the_rating_alone(unrated):
    assert Career(games("WL") + unrated + games("W")).rating == Career(games("WLW")).rating
    assert (Career(unrated).rating, Career(unrated).medals) == (FIRST_RATING, set())


def test_each_level_has_a_rank_of_its_own_and_no_run_of_games_leaves_the_ladder():
    assert [Rank.of(LEVEL_RATINGS[level]) for level in Level] == list(Rank)[1:-1]
    assert Career(games("L" * 500, "easy")).rating == LOWEST_RATING
    assert Career(games("W" * 500, "admiral")).rank is Rank.FLEET_ADMIRAL


@pytest.mark.parametrize("level", list(Level)[:-1])
def test_wins_against_a_level_lift_a_rating_to_the_top_of_its_rank_and_no_further(level):
    career = Career(games("W" * 300, level))
    assert (career.rank, Rank.of(career.rating + 1)) == (Rank.of(LEVEL_RATINGS[level]), career.rank.above)
    latest = Advance.of(career, *games("W", level))
    assert (latest.outgrown, latest.next_level) == (True, list(Level)[list(Level).index(level) + 1])


def test_games_against_a_level_that_is_outgrown_move_the_rating_neither_way():
    strong = games("W" * 20, "crazy")
    assert Career(strong + games("LLW", "easy")).rating == Career(strong).rating


def test_a_few_lucky_games_do_not_reach_the_top_rank():
    assert Career(games("W" * 10, "admiral")).rank < Rank.FLEET_ADMIRAL


def test_the_rank_of_the_last_release_is_worked_out_without_the_new_limits():
    assert rank_in_release_1(games("W" * 10, "admiral")) is Rank.FLEET_ADMIRAL


def test_seeded_games_those_given_up_at_once_and_sure_wins_earn_nothing():
    seeded = [each._replace(seeded=True) for each in games("W" * 100, "admiral", shots=30, ships_lost=0)]
    career = Career(seeded + games("W" * 100, "friend", shots=1) + games("W" * 100, rules=HOUSE, shots=1))
    assert (career.games, career.rating, career.best_streak, career.medals) == (300, FIRST_RATING, 0, set())
    assert "classic" not in career.fewest_shots


@pytest.mark.parametrize("level", Level)
def test_a_player_of_a_levels_strength_settles_within_one_rank_of_it(level):
    random, ranks, near = Random(1), list(Rank), 0
    for _ in range(200):
        career = Career()
        for _ in range(40):
            opponent = advised(career)
            chance = 1 / (1 + 10 ** ((LEVEL_RATINGS[opponent] - LEVEL_RATINGS[level]) / 400))
            career.add(*games("W" if random.random() < chance else "L", opponent))
        near += abs(ranks.index(career.rank) - ranks.index(Rank.of(LEVEL_RATINGS[level]))) <= 1
    assert near >= 190


@pytest.mark.parametrize(
    ("medal", "nearly", "feat"),
    [
        (Medal.FIRST_WIN, games("LA"), games("W", "easy")),
        (Medal.NO_SHIP_LOST, games("A", ships_lost=0) + games("W", ships_lost=1), games("W", ships_lost=0)),
        (Medal.LAST_SHIP, games("W", ships_lost=4), games("W", rules="five-ships", ships_lost=4)),
        (Medal.SHARPSHOOTER, games("W", shots=41), games("W", shots=40)),
        (Medal.FIVE_IN_A_ROW, games("WWWWL") + games("WWWWW", "easy") + games("WWAWW"), games("W", "hard")),
        (Medal.ADMIRAL_BEATEN, games("LA", "admiral") + games("W", "admiral", HOUSE), games("W", "admiral")),
        (Medal.EVERY_LEVEL, [games("W", level)[0] for level in list(Level)[1:]], games("W", "easy")),
        (
            Medal.EVERY_RULE_SET,
            [games("W", rules=rules)[0] for rules in ("classic", "five-ships", "salvo", HOUSE)],
            games("W", rules="quick"),
        ),
        (Medal.GOOD_COMPANY, games("WLWLWN", "friend") + games("LLLLUC", "online"), games("L", "online")),
        (Medal.HUNDRED_GAMES, games("L" * 99 + "N"), games("L")),
    ],
)
def test_a_medal_comes_with_its_feat_and_not_before(medal, nearly, feat):
    assert medal not in Career(nearly).medals
    assert medal in advance(nearly, *feat).medals
    assert medal not in advance(nearly + feat, *feat).medals
    assert medal in Career(nearly + feat + games("LLL")).medals


@pytest.mark.parametrize("aided", [False, True])
def test_no_win_under_house_rules_earns_a_medal(aided):
    for level in Level:
        for rules, earns in (HOUSE, False), ("classic", True):
            (win,) = games("W", level, rules, shots=1, ships_lost=0)
            assert bool(Career([win._replace(aided=aided)]).medals) == earns


def test_a_best_is_new_only_if_it_beats_an_earlier_one():
    def best(earlier, latest):
        return advance(earlier, *latest).fewest_shots

    assert best([], games("W", shots=50)) is None
    assert [best(games("W", shots=50), games(*latest, shots=49)) for latest in "WAL"] == [49, None, None]
    assert best(games("W", shots=50), games("W", shots=50)) is None
    assert [advance(games(earlier), *games("W")).best_streak for earlier in ("W", "WW", "WWWLWW")] == [
        None,
        3,
        None,
    ]


def test_the_next_level_is_suggested_after_several_wins_and_never_after_a_loss_or_the_admiral():
    def suggested(outcomes, level):
        return advance(games(outcomes[:-1], level), *games(outcomes[-1], level)).next_level

    assert [suggested(outcomes, "normal") for outcomes in ("W", "WWWWW", "WWWWWL")] == [
        None,
        Level.HARD,
        None,
    ]
    assert suggested("L" * 30 + "WWW", "normal") is None
    assert suggested("W" * 30, "admiral") is None
