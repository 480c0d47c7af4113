import pytest

from seabattle_qt.core import CLASSIC, Answer, Shot, Square
from seabattle_qt.core.errors import BattleOverError
from seabattle_qt.core.game import Game, Side
from tests.core.positions import CLASSIC_FLEET, FIVE_SHIPS_FLEET, fired, names_of


def played(fleet, names):
    """The game after these shots, where both sides own this fleet."""
    game = Game.new(fleet.rules)
    for name in names.split():
        game = game.after(fleet.answer(Square.parse(name), game.charts[game.turn]))
    return game


def test_in_classic_only_a_miss_passes_the_turn():
    game = played(CLASSIC_FLEET, "A1 C5 A10 A1 B10")
    assert [move.side for move in game.moves] == [Side.FIRST] * 3 + [Side.SECOND] * 2
    assert game.turn is Side.FIRST


def test_in_five_ships_every_shot_passes_the_turn():
    game = played(FIVE_SHIPS_FLEET, "J9 A10 J10 A1")
    assert [move.side for move in game.moves] == [Side.FIRST, Side.SECOND] * 2
    assert game.charts == (fired(FIVE_SHIPS_FLEET, "J9 J10"), fired(FIVE_SHIPS_FLEET, "A10 A1"))


def test_the_last_sinking_ends_the_battle_with_no_reply():
    in_turn = [name for name in names_of(FIVE_SHIPS_FLEET.ships).split() for _ in Side]
    assert not played(FIVE_SHIPS_FLEET, " ".join(in_turn[:-2])).over
    assert played(FIVE_SHIPS_FLEET, " ".join(in_turn[:-1])).winner is Side.FIRST
    with pytest.raises(BattleOverError, match="the battle is over"):
        played(FIVE_SHIPS_FLEET, " ".join(in_turn))


def test_the_second_side_can_win():
    assert played(CLASSIC_FLEET, "A10 " + names_of(CLASSIC_FLEET.ships)).winner is Side.SECOND


@pytest.mark.parametrize("side", Side)
def test_resigning_gives_the_other_side_the_win_for_good(side):
    game = Game.new(CLASSIC).resigned_by(side)
    assert {game.winner} == set(Side) - {side}
    with pytest.raises(BattleOverError):
        game.after(Shot(Square.parse("A1"), Answer.MISS))
    with pytest.raises(BattleOverError):
        game.resigned_by(side.other)
