"""Weapons and land between two machines."""

from dataclasses import replace

import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level
from seabattle_qt.ai.levels import choose_turn
from seabattle_qt.core import Fleet
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.rules import ARSENAL
from seabattle_qt.core.weapons import Strike
from seabattle_qt.match import Check, Friend, Match, Settings
from seabattle_qt.net import protocol, receipts, referee
from tests.core.arsenal import SEAS, positions
from tests.net.test_house_rules import meet
from tests.real_input import wait_until

FLEET = Fleet.parse(ARSENAL, "A1-E1 A3-D3 F5-H5 J2-J4 C8-C9")
SALT = "5" * 64


def online(game, me, fleets):
    match = Match.new("a" * 32, Settings(game.rules, Friend.ONLINE), 1, me).with_fleet(me, fleets[me])
    link = replace(
        referee.new_link("0" * 64), salt=SALT, their_seal=referee.seal(SALT, str(fleets[me.other]))
    )
    return replace(match, game=game, link=link)


def test_a_whole_game_is_played_and_verified(start):
    players, rng = meet(start, SEAS[1]), default_rng(1)
    while not any(play.over for play in players):
        wait_until(
            lambda: any((play.controller.human.aiming and not play.card) or play.over for play in players)
        )
        for play in players:
            if play.controller.human.aiming:
                game = play.match.game
                action = choose_turn(Level.CRAZY, game.charts[game.turn], 1, rng, rack=game.rack(game.turn))
                play.controller.human.take_turn(action)
    for play in players:
        assert "is verified" in play.results().text("reason")
    assert players[0].match.game == players[1].match.game
    assert len(players[0].match.game.announced) >= 4


@pytest.mark.parametrize("me", Side)
def test_lost_moves_come_back_from_a_receipt_at_any_point_of_a_strike(me):
    for match in [each for each in positions(SEAS[2], 3) if each.game.pending][::2]:
        ours, theirs = (online(match.game, side, match.fleets) for side in (me, me.other))
        told = replace(referee.state_of(theirs), your_receipt=receipts.receipt(ours))
        state = protocol.decode(protocol.encode(told))
        assert receipts.later_position(replace(ours, game=Game.new(SEAS[2])), state).game == match.game


@pytest.mark.parametrize("aim", ["Sonar: G6", "Torpedo: A5 right"])
def test_a_false_answer_to_a_weapon_is_caught(aim):
    game, pretended = Game.new(ARSENAL), Fleet.parse(ARSENAL, str(FLEET).replace("F5-H5", "F9-H9"))
    for name in "A10", "A10", "B10", "B10":
        game = game.after_turn((ARSENAL.square(name),), FLEET)
    honest, false = (game.after_turn(Strike.parse(aim, 10), fleet) for fleet in (FLEET, pretended))
    match = online(game, Side.FIRST, (FLEET, FLEET))
    assert referee.verified_fleet(match, honest, SALT, str(FLEET)) == FLEET
    with pytest.raises(referee.CheatError) as caught:
        referee.verified_fleet(match, false, SALT, str(FLEET))
    assert caught.value.check is Check.FALSE_ANSWER


def test_a_weapon_that_is_not_paid_for_is_refused():
    game = Game.new(ARSENAL)
    state = referee.state_of(online(game, Side.FIRST, (FLEET, FLEET)))
    with pytest.raises(protocol.RefusedError, match="lacks"):
        referee.check_state(
            online(game, Side.SECOND, (FLEET, FLEET)), replace(state, shots=(Strike.parse("Sonar: B2", 10),))
        )
