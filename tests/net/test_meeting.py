"""All that can go wrong before a game, and how the online popups look."""

import socket

import pytest

from seabattle_qt.core import CLASSIC
from seabattle_qt.gui.friends.card import FriendsCard
from seabattle_qt.gui.languages import LANGUAGES
from seabattle_qt.match import Friend
from seabattle_qt.net import codes, line, meeting, protocol, reunion
from seabattle_qt.net.events import Event, Loss
from tests.gui.test_look import check_screen
from tests.net.peer import FLEET, OFFER, SALT
from tests.net.steps import code_of, leave_for_good, text_under, titled
from tests.real_input import Key, pause, wait_until
from tests.relay import ForgetfulRelay, Relay
from tests.storage.games import read_saved_games


@pytest.fixture
def mute_relay():
    """Takes a connection, and never says a word."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"ws://127.0.0.1:{server.getsockname()[1]}/v1"


@pytest.fixture
def dead_relay():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"ws://127.0.0.1:{unheard.getsockname()[1]}/v1"


def cancel(play):
    play.push(play.card.buttons["cancel"])
    assert isinstance(play.card, FriendsCard)
    assert not any(each._tunnel for each in play.window.findChildren(line.Line))
    assert play.window.store.saved == {}


def test_a_wrong_code_is_named_to_both(start):
    host = start("host", invite=True)
    guest = start("guest", join=f"{code_of(host)}x")
    for play in host, guest:
        assert "code was wrong" in text_under(play, "Not connected")
    cancel(guest)
    host.push(host.card.buttons["retry"])
    assert codes.find(code_of(host))


def test_nobody_at_the_other_end_is_named(start, monkeypatch):
    monkeypatch.setattr(meeting, "HOST_TIME", 50)
    play = start("guest", join="987-guitarist-revenge")
    assert "Nobody is waiting" in text_under(play, "Not connected")
    play.push(play.card.buttons["retry"])
    assert play.field().text() == "987-guitarist-revenge"
    cancel(play)


def test_a_relay_that_cannot_be_reached_is_named(start, dead_relay, mute_relay, monkeypatch):
    play = start("host")
    # The first two fail by themselves.
    for address, patience in (dead_relay, 10**6), ("no address", 10**6), (mute_relay, 50):
        monkeypatch.setattr(line, "RELAY_TIME", patience)
        play.window.preferences.relay_for_this_run = address
        play.to_placing(CLASSIC, Friend.ONLINE)
        assert "relay cannot be reached" in text_under(play, "Not connected")
        cancel(play)


def test_a_relay_that_refuses_is_quoted_as_plain_text_and_called_ever_less_often(
    start, peer, tmp_path, monkeypatch
):
    peer.visit(start("host", invite=True)).quit()
    with Relay(tmp_path, "--signal-error=<b>Closed</b> for {repairs}") as refusing:
        monkeypatch.setattr(reunion, "FIRST_PAUSE", 10)
        play = start("host", relay=refusing.url, invite=True)
        assert "The relay refuses: “<b>Closed</b> for {repairs}”" in text_under(play, "Not connected")
        check_screen(play)
        play.key(Key.Key_Escape, Key.Key_Escape, Key.Key_Return)
        wait_until(lambda: "<b>Closed</b>" in text_under(play, "Waiting for your friend"))
        wait_until(lambda: play.online.session.reunion._retry.interval() >= 80)


def test_a_new_online_game_is_saved_beside_a_battle_with_another_friend(start, peer):
    play = peer.visit(start("host", invite=True))
    peer.answer(play, "J10 miss")
    wait_until(lambda: play.match.game.moves)
    battle = play.match
    play.quit()
    play = titled(start("host", join=code_of(start("other", invite=True))), "Place your fleet")
    play.saves_done()
    assert [match.game for match in read_saved_games(play.folder)] == [battle.game, play.match.game]
    play.window.commands.new_game.trigger()
    assert play.window.store.own_saved[-1].id == battle.id  # CONTINUE, since the new one is untouched.


def test_a_code_outlasts_a_short_break_and_is_replaced_once_the_relay_has_forgotten_it(
    start, tmp_path, monkeypatch
):
    def break_off():
        relay.stop()
        wait_until(lambda: "out of reach" in host.text())
        relay.start()

    monkeypatch.setattr("twisted.application._client_service._defaultPolicy", lambda _: 0.05)
    with ForgetfulRelay(tmp_path) as relay:
        host = start("host", relay=relay.url, invite=True)
        first = code_of(host)
        wait_until(lambda: relay.count("messages"))
        monkeypatch.setattr(line, "REPLAY_TIME", 10**6)
        break_off()
        wait_until(lambda: "It works once" in host.text())
        assert code_of(host) == first

        monkeypatch.setattr(line, "REPLAY_TIME", 50)
        relay.forgets = True
        break_off()
        wait_until(lambda: "earlier code ran out" in host.text())
        assert code_of(host) != first
        titled(start("guest", relay=relay.url, join=code_of(host)), "Place your fleet")


def test_the_wait_for_the_relay_can_be_cancelled(start, mute_relay):
    play = start("host", relay=mute_relay, invite=True)
    assert "Calling the relay" in text_under(play, "Connecting")
    cancel(play)


def test_every_other_wait_can_be_cancelled(start, peer):
    play = start("guest", join="986-guitarist-revenge")
    wait_until(lambda: "Looking for your friend" in play.text())
    cancel(play)
    code_of(play.to_placing(CLASSIC, Friend.ONLINE))
    play.key(Key.Key_Escape)
    peer.dial(code_of(play.to_placing(CLASSIC, Friend.ONLINE)))
    assert "looking at the rules" in text_under(play, "Waiting for your friend")
    cancel(play)
    wait_until(lambda: peer.theirs.get("type") == "bye")


def test_a_host_is_told_of_a_guest_who_declines(start):
    host, guest = start("host", invite=True), start("guest")
    guest.online.join(code_of(host))
    cancel(titled(guest, "Invitation"))
    assert "has left" in text_under(host, "Not connected")


def test_a_code_for_a_game_that_is_not_saved_here_is_named(start, peer):
    play = start("guest", join=peer.dial())
    peer.send(OFFER | {"continued": True})
    assert "not saved here for this player" in text_under(play, "Not connected")


@pytest.mark.parametrize(
    ("versions", "told"),
    [
        ({"protocol": protocol.VERSION + 1}, "you must update"),
        # Release 1.0.0 announces 2 under house rules, and otherwise 1.
        ({"protocol": 2, "extras": ["house-rules"]}, "they must update"),
        ({"protocol": 1, "extras": ["house-rules"]}, "they must update"),
    ],
)
def test_each_side_of_two_versions_is_told_who_must_update(start, peer, versions, told):
    code = peer.dial(versions=versions)
    assert told in text_under(start("guest", join=code), "Not connected")
    assert peer.wait_for(Event.OPENED)["protocol"] == protocol.VERSION


def check_in_each_language(play):
    for language in reversed(LANGUAGES):
        play.window.preferences.language = language
        check_screen(play)
    play.window.preferences.language = "en"
    pause(0)


@pytest.mark.parametrize("name", ["<img src=x>", "&File {0} %1", "W" * 10_000], ids=lambda name: name[:5])
def test_a_hostile_name_is_plain_text_cut_to_40_and_clips_nothing(start, peer, name):
    play = start("guest", size=(360, 640))
    play.online.join(peer.dial())
    peer.send(OFFER | {"name": name})
    assert plain(text_under(play, "Invitation")).startswith(f"{name[:40]} invites you.")
    check_in_each_language(play)
    play.push(play.card.buttons["accept"])
    peer.deploy(play)
    assert play.match.names[0] == name[:40]
    peer.fire("A1", "J10")
    check_in_each_language(play)
    peer.tell(resigned=True, salt=SALT, fleet=FLEET)
    assert plain(play.results().text("reason")).startswith(f"{name[:40]} resigned.")
    check_in_each_language(play)


def plain(text):
    return text.replace("\N{ZERO WIDTH SPACE}", "")


def test_no_online_popup_is_clipped_in_a_small_window(start, peer):
    play = start("host", size=(360, 640))
    online = play.online
    play.choose(CLASSIC, Friend.ONLINE)
    check_in_each_language(play)
    play.push("JOIN")
    check_in_each_language(play)
    online.invite(CLASSIC, replaces_code=True)
    code_of(play)
    online.setup._meeting.line.coded.emit("123-paperweight-backwoodsman")
    check_in_each_language(play)
    cancel(play)
    peer.visit(play.to_placing(CLASSIC, Friend.ONLINE))
    for loss in Loss:
        online.session.reunion.trouble = None
        online.session.reunion._set_trouble(loss)
        check_in_each_language(titled(play, ("Waiting for your friend", "Your friend has left")))
    leave_for_good(play)
    play.results()
    check_in_each_language(play)
