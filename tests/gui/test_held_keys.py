"""A held key whose repeats come as X11 sends them: a release and a press with one time, and no flag."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.real_input import PLAIN, Key

PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease


def send(play, kind, key, time):
    event = QKeyEvent(kind, key, PLAIN, 200, 0, 0)
    event.setTimestamp(time)
    event.ignore()
    QApplication.sendEvent(play.window.windowHandle(), event)
    return event.isAccepted()


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space, Key.Key_Escape])
def test_a_key_held_since_before_the_results_presses_nothing_until_it_is_struck_again(play, key):
    play.to_battle().fire("A1")
    play.resign()
    card = play.card
    card.guard.ignores_keys = False
    for time in 1000, 1040:
        send(play, RELEASE, key, time)
        assert send(play, QEvent.Type.ShortcutOverride, key, time)
        send(play, PRESS, key, time)
    send(play, RELEASE, key, 1060)
    assert play.card is card
    send(play, PRESS, key, 1200)
    send(play, RELEASE, key, 1260)
    assert play.card is not card


def test_keys_that_a_screen_reader_hands_on_without_their_time_are_no_repeats(play):
    play.to_placing()
    for kind in RELEASE, PRESS, RELEASE:
        send(play, kind, Key.Key_Return, 0)
    assert play.placed[0] == "A1-D1"
