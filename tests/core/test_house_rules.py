from dataclasses import replace
from random import Random

import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Fleet, RuleError, Rules, Square
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.grid import Grid, grid_of
from seabattle_qt.core.rules import QUICK, SALVO
from seabattle_qt.formats import snapshot
from seabattle_qt.play.verdicts import JudgedGame
from tests.core.house_rules import positions, random_rules


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (" CLASSIC ", CLASSIC),
        ("Five ships", FIVE_SHIPS),
        ("size=10 ships=5,4,3,3,2 touch=yes turn=one", FIVE_SHIPS),
        ("Turn = SALVO;  touch=Yes,\nships = 2, 3, 3, 4, 5  size=10", SALVO),
        ("size=7 ships=3,2,2,1,1 touch=no turn=again", QUICK),
        ("size=8 ships=4,3,3,2,2,2,1,1,1,1 touch=no turn=again", replace(CLASSIC, size=8)),
    ],
)
def test_rules_are_read_in_any_case_spacing_and_order_and_write_themselves_back(text, rules):
    assert Rules.parse(text) == rules == Rules.parse(str(rules))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a rule"),
        ("chess", "'chess' is not a rule"),
        ("size=9 ships=2 touch=no", "lack 'turn='"),
        ("size=9 size=9 ships=2 touch=no turn=one", "'size=' twice"),
        ("size=9 ships=2 touch=no turn=one mines=3", "'mines' is not a rule"),
        ("size=9 ships=2 touch=maybe turn=one", "not one of yes, no"),
        *((f"size={size} ships=2 touch=no turn=one", "from 6 to 15") for size in (5, 16, "x", "", "-7", "²")),
        *((f"size=9 ships={ships} touch=no turn=one", "1 to 15 ships") for ships in ("", "1," * 16)),
        *((f"size=9 ships={ships} touch=no turn=one", "1 to 6 squares") for ships in (0, 7, "2.5")),
        ("size=6 ships=6,6,6,6 touch=no turn=one", "cannot fit"),
        ("size=6 ships=6,6,6,6,6,6,1 touch=yes turn=one", "cannot fit"),
        ("size=7 ships=4,3,3,2,2,2,1,1,1,1 touch=no turn=again", "too crowded"),
        ("size=" + "9" * 10_000, "at most 1200"),
    ],
    ids=lambda value: value[:30],
)
def test_rules_that_cannot_be_read_or_played_are_refused_with_the_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        Rules.for_battle(text)


def test_names_run_on_in_a_larger_sea_and_nowhere_else():
    rules = Rules.parse("size=12 ships=3,2 touch=no turn=one")
    assert (str(rules.square("l12")), rules.square("A1")) == ("L12", Square(0, 0))
    assert str(Fleet.parse(rules, "J12-L12 K9-K10")) == "J12-L12 K9-K10"
    for refused in (
        lambda: rules.square("M1"),
        lambda: Square.parse("K1"),
        lambda: Square(10, 0),
        lambda: QUICK.square("H1"),
    ):
        with pytest.raises(RuleError, match="off the sea"):
            refused()


@pytest.mark.parametrize("size", range(6, 16))
def test_each_square_of_a_sea_has_its_own_bit_and_its_true_neighbours(size):
    grid = grid_of(size)
    assert grid.water.bit_count() == size**2 and grid.water.bit_length() <= grid.index_count
    for centre in grid.squares:
        near = (
            each
            for each in grid.squares
            if max(abs(each.row - centre.row), abs(each.column - centre.column)) < 2
        )
        assert grid.with_ring(centre.bit) == sum(each.bit for each in near)
        assert size > 10 or centre.bit == 1 << centre.row * 10 + centre.column


def test_a_square_that_is_not_water_holds_no_ship_and_is_nobodys_neighbour():
    class WithoutCentre(Grid):
        water = grid_of(3).water & ~Square(1, 1).bit

    grid, corner = WithoutCentre(3), Square(0, 0)
    assert list(map(str, grid.starts(3, down=True))) == ["A1", "C1"]
    assert grid.with_ring(corner.bit) == sum(grid.parse(name).bit for name in ("A1", "B1", "A2"))
    assert grid.corners_of(corner.bit) == grid.beside(corner, 1, 1) == 0


def fired(game, fleet, names):
    game = game.announce([game.rules.square(name) for name in names.split()])
    while game.pending:
        game = game.after(fleet.answer(game.pending[0], game.charts[game.turn]))
    return game


def test_a_salvo_has_a_shot_for_each_ship_afloat_skips_cleared_squares_and_ends_on_the_last_sinking():
    rules = Rules.parse("size=6 ships=2,1,1 touch=no turn=salvo")
    fleet = Fleet.parse(rules, "A1-B1 D1 F1")
    game = fired(Game.new(rules), fleet, "D1 D2 A1")
    assert [str(move.shot) for move in game.moves] == ["D1 sunk D1", "A1 hit"]
    assert (game.turn, game.shots_due) == (Side.SECOND, 2)
    game = fired(fired(game, fleet, "F6 E6"), fleet, "B1 F1 A6")
    assert (game.winner, str(game.moves[-1].shot.square), game.turn_of(5).first_move) == (Side.FIRST, "F1", 4)


@pytest.mark.parametrize("names", ["A1 A2 A3 A4", "A1 A2 A3 A4 A4", "A1 A2 A3 A4 A5 A6"])
def test_a_salvo_of_the_wrong_size_is_refused(names):
    with pytest.raises(RuleError, match="5 different squares"):
        Game.new(SALVO).announce(list(map(Square.parse, names.split())))


@pytest.mark.parametrize("seed", range(40))
def test_under_any_rules_a_game_ends_and_a_save_comes_back_equal(seed):
    rules = random_rules(seed)
    matches = list(positions(rules, seed))
    assert Rules.parse(str(rules)) == rules
    assert JudgedGame(matches[-1]).positions[-1] == matches[-1].game
    for match in *Random(seed).sample(matches, min(3, len(matches))), matches[-1]:
        assert snapshot.load(snapshot.dump(match)) == match
