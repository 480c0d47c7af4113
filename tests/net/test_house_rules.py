"""Salvos and other house rules, between two real windows."""

import pytest

from seabattle_qt.core import Rules
from seabattle_qt.core.rules import SALVO
from tests.net.peer import OFFER
from tests.net.steps import code_of, deploy, text_under
from tests.net.test_lost_moves import failing_saves, lose, old_backup
from tests.net.test_online import resign_unheard
from tests.real_input import wait_until

# Ships keep apart, so that sinkings clear squares of a salvo.
SMALL_SALVO = Rules.parse("size=8 ships=3,2,1,1 touch=no turn=salvo")


def meet(start, rules):
    host = start("host")
    host.online.invite(rules)
    guest = start("guest", join=code_of(host))
    for play in host, guest:
        play.window.setUpdatesEnabled(False)
    deploy(host, guest)
    return host, guest


def fire_salvo(*players):
    """Whoever's turn it is fires at the first open squares."""
    wait_until(lambda: any((play.controller.human.aiming and not play.card) or play.over for play in players))
    for play in players:
        if play.controller.human.aiming:
            game = play.match.game
            play.controller.human.fire(*game.charts[game.turn].open_squares[: game.shots_due])
            return


def salvos_land(host, guest, count):
    for _ in range(count):
        salvos = len(host.match.game.announced)
        fire_salvo(host, guest)
        wait_until(
            lambda salvos=salvos: len(host.match.game.announced) > salvos and not host.match.game.pending
        )
        wait_until(lambda: host.match.game == guest.match.game)


def play_out(host, guest):
    while not (host.over or guest.over):
        fire_salvo(host, guest)
    for play in host, guest:
        assert "is verified" in play.results().text("reason")
    assert host.match.game == guest.match.game


@pytest.mark.parametrize(("name", "fault"), [("host", failing_saves), ("guest", old_backup)])
@pytest.mark.lengthy
def test_lost_salvos_are_caught_up_with_and_the_game_is_verified(start, monkeypatch, name, fault):
    monkeypatch.setattr("seabattle_qt.storage.database.LOCK_PATIENCE", 0.01)
    players = meet(start, SMALL_SALVO)
    salvos_land(*players, 2)
    play_out(*lose(start, players, name, fault, lambda *both: salvos_land(*both, 5)))


def test_a_salvo_that_left_before_the_resignation_lands_on_both_sides(start):
    host, guest = meet(start, SALVO)
    fire_salvo(host, guest)
    resign_unheard(host)
    for play in host, guest:
        play.results()
    assert (host.match.game, len(host.match.game.moves)) == (guest.match.game, 5)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [("size=6 ships=6,6,6,6 touch=no turn=one", "cannot fit"), ("<b>", "'<b>' is not a rule")],
)
def test_a_friends_rules_that_cannot_be_played_are_refused_with_the_cause(start, peer, rules, cause):
    play = start("guest", join=peer.dial())
    peer.send(OFFER | {"rules": rules})
    assert cause in text_under(play, "Not connected")
