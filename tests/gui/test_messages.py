"""Notices and a friend's phrases, which lie over the screen."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from seabattle_qt.gui.online.phrases import Phrases
from seabattle_qt.storage.trouble import News, Notice
from tests.controls import find, find_button
from tests.gui.painted_text import faults, let_layouts_settle

each_shape = pytest.mark.parametrize("size", [(360, 640), (800, 600)], ids=["tall", "wide"])
LONG_NOTICE = Notice(News.RESTORED, "/home/player/.local/share/seabattle/damaged.db")


def area(widget, part=None):
    part = part or widget.rect()
    return QRect(widget.mapTo(widget.window(), QPoint()) + part.topLeft(), part.size())


def seas(play):
    let_layouts_settle()
    return [area(play.game, sea.item.place.whole) for sea in play.game.seas]


def covered(widget, areas):
    assert widget.isVisible()
    return [each for each in areas if each.intersects(area(widget))]


@each_shape
def test_a_notice_moves_no_sea_and_covers_neither_a_sea_nor_the_menu_button(launch, size):
    play = launch(size=size).to_battle()
    banner, before = play.window.banner, seas(play)
    menu = area(play.window.way_out)
    tools = [area(button) for button in play.game.header.buttons if button.isVisible()]
    banner.post("The record is copied.")
    assert (seas(play), covered(banner, [menu, *tools, *before])) == (before, [])
    banner.report(LONG_NOTICE)
    assert (seas(play), covered(banner, [menu, *before]), list(faults(banner))) == (before, [], [])
    assert not find(banner, "scroller").verticalScrollBar().maximum()
    play.resize(*size[::-1])
    after = seas(play)
    assert covered(banner, [area(play.window.way_out), *after]) == []
    for _ in range(2):
        play.push(find_button(banner, "OK"))
    assert (banner.isVisible(), seas(play)) == (False, after)


def test_a_notice_too_long_for_its_room_scrolls(launch):
    play = launch(size=(360, 640)).to_battle()
    play.window.banner.post("Many more words. " * 40)
    assert covered(play.window.banner, seas(play)) == []
    assert find(play.window.banner, "scroller").verticalScrollBar().maximum()


@each_shape
def test_a_popup_makes_way_for_a_notice(launch, size):
    def check():
        let_layouts_settle()
        buttons = [area(each) for each in play.card.findChildren(QAbstractButton) if each.isVisible()]
        buttons.append(area(play.window.way_out))
        assert (covered(banner, buttons), list(faults(banner))) == ([], [])
        assert all(map(play.window.rect().contains, buttons))

    play = launch(size=size)
    banner = play.window.banner
    play.push("friends")
    banner.report(LONG_NOTICE)
    check()
    play.to_battle().fire("A1")
    play.resign()
    check()


@each_shape
def test_phrases_cover_no_fleet_bars_no_button_and_not_each_other(launch, size):
    play = launch(size=size).to_battle()
    phrases = Phrases(play.window.context, lambda: None, play.window)
    phrases.said.pop_up("One moment…")
    phrases.hear("nice-shot")
    for _ in range(2):
        others = [*seas(play), *(area(button) for button in play.game.header.buttons if button.isVisible())]
        others.append(area(play.window.way_out))
        assert covered(phrases.heard, [*others, area(phrases.said)]) + covered(phrases.said, others) == []
        assert [*faults(phrases.heard), *faults(phrases.said)] == []
        play.resize(*size[::-1])
