from dataclasses import replace

import pytest

from seabattle_qt.core import CLASSIC, Fleet, Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.rules import SALVO
from seabattle_qt.gui.text.endings import cost_of_resigning
from seabattle_qt.match import (
    Check,
    Ending,
    Friend,
    Level,
    Link,
    Match,
    Outcome,
    Phase,
    Result,
    Seat,
    Settings,
    tidy_name,
)
from tests.storage.games import seen_from

FIRST, SECOND = Side
FLEET = Fleet.parse(CLASSIC, "A1-D1 A3-C3 E3-G3 A5-B5 D5-E5 G5-H5 A7 C7 E7 G7")
ALL_SHIPS = " ".join(str(square) for ship in FLEET.ships for square in ship.squares)
WON, LOST, BOTH_FIRED = ALL_SHIPS, f"J10 {ALL_SHIPS}", "J10 J10"


def new(opponent, me=FIRST):
    link = Link("11" * 32, "22" * 32) if opponent is Friend.ONLINE else None
    return seen_from(me, replace(Match.new("id", Settings(CLASSIC, opponent), 0), link=link))


def fought(opponent, shots="", resigned=None):
    match = new(opponent).with_fleet(FIRST, FLEET).with_fleet(SECOND, FLEET)
    for square in map(Square.parse, shots.split()):
        match = match.after(FLEET.answer(square, match.game.charts[match.game.turn]))
    return match if resigned is None else replace(match, game=match.game.resigned_by(resigned))


@pytest.mark.parametrize(
    ("match", "seats", "you", "near"),
    [
        (new(Level.EASY), [Seat.PERSON, Seat.COMPUTER], [FIRST], FIRST),
        (new(Friend.HERE, SECOND), [Seat.PERSON, Seat.PERSON], [], FIRST),
        (new(Friend.ONLINE, SECOND), [Seat.REMOTE, Seat.PERSON], [SECOND], SECOND),
    ],
)
def test_a_match_knows_its_seats(match, seats, you, near):
    assert [match.seat(side) for side in Side] == seats
    assert ([side for side in Side if match.is_you(side)], match.near_side) == (you, near)
    assert (match.online, match.screen_shared) == (Seat.REMOTE in seats, not you)


def test_at_a_shared_screen_each_places_in_turn_and_no_fleet_is_in_sight_until_the_end():
    match = replace(new(Friend.HERE), layout=Layout.of(FLEET))
    assert (match.actor, match.ships_in_sight(FIRST)) == (FIRST, FLEET.ships)
    match = match.with_fleet(FIRST, FLEET)
    assert (match.actor, match.ships_in_sight(FIRST), match.layout.at_sea) == (SECOND, (), ())
    assert [fought(Friend.HERE, "J10").ships_in_sight(side) for side in Side] == [(), ()]
    assert fought(Friend.HERE, WON).ships_in_sight(FIRST) == FLEET.ships


def test_online_the_battle_begins_with_the_friends_seal_and_the_match_ends_with_the_check():
    match = new(Friend.ONLINE).with_fleet(FIRST, FLEET)
    assert (match.phase, match.with_link(their_seal="33" * 32).phase) == (Phase.PLACING, Phase.BATTLE)
    match = fought(Friend.ONLINE, WON)
    assert (match.phase, match.finished, match.at_stake) == (Phase.OVER, False, True)
    assert match.with_link(check=Check.VERIFIED).finished


@pytest.mark.parametrize(
    ("match", "outcome"),
    [
        (fought(Level.EASY, WON), (FIRST, Ending.FLEET_SUNK, Result.WIN)),
        (replace(fought(Level.EASY, WON), assisted=True), (FIRST, Ending.FLEET_SUNK, Result.ASSISTED_WIN)),
        (fought(Level.EASY, LOST), (SECOND, Ending.FLEET_SUNK, Result.LOSS)),
        (fought(Level.EASY, "J10", FIRST), (SECOND, Ending.RESIGNATION, Result.LOSS)),
        (fought(Level.EASY, "", FIRST), (SECOND, Ending.RESIGNATION, Result.NOT_COUNTED)),
        (fought(Friend.HERE, "J10 J10 J9").given_up(), (FIRST, Ending.RESIGNATION, Result.WIN)),
        (fought(Friend.ONLINE, BOTH_FIRED).given_up(), (None, Ending.UNVERIFIED, Result.UNVERIFIED)),
        (fought(Friend.ONLINE, LOST).given_up(), (None, Ending.UNVERIFIED, Result.UNVERIFIED)),
        (fought(Friend.ONLINE, WON).given_up(), (FIRST, Ending.FLEET_SUNK, Result.WIN)),
        (fought(Friend.ONLINE, BOTH_FIRED, FIRST).given_up(), (SECOND, Ending.RESIGNATION, Result.LOSS)),
        (
            fought(Friend.ONLINE, LOST).with_link(check=Check.MOVED_SHIP),
            (None, Ending.FOUL_PLAY, Result.CHEATED),
        ),
    ],
)
def test_a_finished_match_knows_who_won_why_and_what_that_counts_as(match, outcome):
    assert match.outcome == Outcome(*outcome)


def test_a_rematch_swaps_the_sides_and_keeps_the_people():
    rematch = fought(Friend.HERE, WON).with_participants(name=("North", "South")).rematch("next")
    assert (rematch.me, rematch.names, rematch.phase) == (SECOND, ("South", "North"), Phase.PLACING)


def test_a_name_is_one_short_visible_line():
    assert (tidy_name("  Big\n\u200b Ship\0 "), len(tidy_name("W" * 10_000))) == ("Big Ship", 40)


@pytest.mark.parametrize(("fired", "landed"), [(False, 0), (True, 0), (True, 1), (True, 5)])
def test_the_question_before_resigning_and_the_result_agree_on_whether_one_has_fired(qapp, fired, landed):
    fleet = Fleet.parse(SALVO, "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9")
    match = Match.new("id", Settings(SALVO, Level.EASY), 0).with_participants(fleet=(fleet, fleet))
    if fired:
        match = replace(match, game=match.game.announce(SALVO.grid.squares[-5:]))
    for square in match.game.pending[:landed]:
        match = match.after(fleet.answer(square, match.game.charts[FIRST]))
    is_loss = match.outcome_if_given_up.result is Result.LOSS
    assert (is_loss, "count as a loss" in cost_of_resigning(match)) == (fired, fired)
