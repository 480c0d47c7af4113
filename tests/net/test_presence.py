"""Phrases, the window's call for attention, and the friend's name."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import FIVE_SHIPS
from seabattle_qt.gui.widgets.buttons import CornerButton, Glyph
from seabattle_qt.match import Friend
from seabattle_qt.net import session
from tests.controls import text_of
from tests.net.peer import FLEET, SALT
from tests.net.steps import code_of, deploy, take_turn, text_under, titled
from tests.real_input import CTRL, LEFT, PLAIN, Key, wait_until


def pick(play, text):
    menu = play.online.phrases.menu
    action = next(each for each in menu.actions() if each.text() == text)
    assert menu.isVisible()
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())


def named_pair(start, names):
    host, guest = start("host"), start("guest")
    for play, name in zip((host, guest), names, strict=True):
        play.window.choices.online_name = name
        play.window.setUpdatesEnabled(False)
    host.activate()
    guest.online.join(code_of(host.to_placing(FIVE_SHIPS, Friend.ONLINE)), unasked=True)
    return [titled(play, "Place your fleet") for play in (host, guest)]


def test_a_phrase_is_read_in_the_readers_language_and_under_the_senders_name(start):
    host, guest = named_pair(start, ["<b>Ann", "Bob"])
    host.activate()
    host.push(host.game.header.button(Glyph.CHAT))
    pick(host, "Good luck!")
    guest.window.preferences.language = "ru"  # Only now, since it holds for the whole process.
    wait_until(guest.online.phrases.heard.isVisible)
    assert guest.online.phrases.heard.text() == "<b>Ann: Удачи!"
    assert host.online.phrases.said.text() == "Good luck!"


def test_a_flood_and_an_unknown_phrase_are_dropped_and_muting_lasts(start, peer, monkeypatch):
    def say(*phrases):
        for phrase in phrases:
            peer.send({"type": "phrase", "id": phrase})
        peer.fire(f"A{2 * len(peer.state['shots']) + 1}")  # A hit, whose answer comes after them.

    play = peer.visit(start("host", invite=True))
    peer.answer(play, "J10 miss")
    heard = play.online.phrases.heard
    monkeypatch.setattr(session, "PHRASE_GAP", 0)
    say("<b>from a later release")
    assert not heard.isVisible()
    play.key(Key.Key_T, modifier=CTRL)
    pick(play, "Mute phrases")
    say("thanks")
    assert (heard.isVisible(), play.window.preferences.mute_phrases) == (False, True)
    play.window.commands.say.trigger()
    pick(play, "Unmute phrases")
    monkeypatch.setattr(session, "PHRASE_GAP", 10**6)
    say("nice-shot", *["so-close"] * 40)
    assert (heard.isVisible(), heard.text()) == (True, "Your friend: Nice shot!")
    peer.tell(resigned=True, salt=SALT, fleet=FLEET)
    play.results()
    play.push(play.card.findChild(CornerButton))
    pick(play, "Good game!")
    wait_until(lambda: peer.theirs == {"type": "phrase", "id": "good-game"})


def test_a_window_behind_asks_for_attention_at_the_arrival_and_at_its_turn(start, peer, monkeypatch):
    alerts = []
    monkeypatch.setattr(QApplication, "alert", lambda window: alerts.append(window.windowTitle()))
    play, front = start("host", invite=True), start("front")
    peer.dial(code_of(play))
    front.activate()
    wait_until(lambda: alerts)
    peer.send({"type": "accept", "name": ""})
    peer.deploy(play)
    wait_until(lambda: play.controller.human.aiming)
    front.activate()
    alerts.clear()
    peer.answer(play, "J10 miss")
    peer.fire("A1")
    assert not alerts
    peer.fire("J10")
    wait_until(lambda: alerts)
    peer.answer(play, "J9 miss")
    play.activate()
    peer.fire("J9")
    wait_until(lambda: play.controller.human.aiming)
    assert len(alerts) == 1


@pytest.mark.parametrize(
    ("name", "called", "score"),
    [("Bob", "Bob", "You 1\xa0:\xa00 Bob"), ("", "Your friend", "")],
)
def test_the_friend_is_named_everywhere_but_in_the_title(start, name, called, score):
    host, guest = named_pair(start, ["Ann", name])
    guest.type("rf")
    wait_until(lambda: host.detail == f"{called} is ready")
    assert text_of(guest.game, "status") == "Ann is placing"
    titled(host, "Place your fleet").type("rf")
    for _ in range(2):
        take_turn(host, guest, aim_well=None)
    guest.activate()
    guest.resign()
    host.results()
    wait_until(lambda: host.text("score") == score)
    host.push("again")
    guest.push("again")
    deploy(host, guest)
    guest.quit()
    assert text_under(host, "Waiting for your friend — ").startswith(f"{called} has left.")
    assert host.text("title") == f"Waiting for {name or 'your friend'}"


def test_a_shot_that_a_pause_holds_is_told_to_both_and_lands_afterwards(start):
    host, guest = named_pair(start, ["Ann", "Bob"])
    deploy(host, guest)
    assert (host.detail, guest.detail) == ("Click or tap the enemy's sea to fire", "Ann · Five ships")
    guest.activate()
    guest.key(Key.Key_Escape)
    wait_until(lambda: host.controller.human.aiming)
    host.click(host.enemy("A1"))
    wait_until(host.online.phrases.heard.isVisible)
    assert host.online.phrases.heard.text() == "Bob: One moment…"
    assert guest.online.phrases.heard.text() == "Ann has fired, and is waiting for you."
    guest.push("Resume")
    wait_until(lambda: host.match.game.moves)


def test_input_that_was_meant_for_the_sea_does_not_leave_a_game_and_the_results_say_who_has_gone(start):
    host, guest = named_pair(start, ["Ann", "Bob"])
    deploy(host, guest)
    take_turn(host, guest, aim_well=None)
    guest.quit()
    assert titled(host, "Waiting for your friend").card.guard.ignores_keys
    host.double_push(host.card.buttons["leave"])
    host.key(Key.Key_Return)
    assert (host.match.finished, "leave" in host.card.buttons) == (False, True)
    host.push(host.card.buttons["leave"])
    guest = start("guest")
    guest.push("CONTINUE")
    wait_until(lambda: not (host.card or guest.card))
    guest.activate()
    guest.resign()
    assert "has left" not in host.results().text("reason")
    guest.quit()
    wait_until(lambda: host.text("reason").endswith("Bob has left."))


@pytest.mark.parametrize(("name", "score"), [("Bob", "You 0\xa0:\xa01 Bob"), ("", "")])
def test_only_a_friend_with_a_name_has_a_score(start, name, score):
    host, guest = named_pair(start, ("Ann", name))
    deploy(host, guest)
    take_turn(host, guest, aim_well=None)
    assert titled(host, "Friend's turn").resign().text("score") == score
