"""What the results lead with, and the way to the next rank."""

import pytest

from seabattle_qt.career.credit import Credit
from seabattle_qt.career.rating import share_of_step
from seabattle_qt.career.summary import Career
from seabattle_qt.core import FIVE_SHIPS
from seabattle_qt.core.rules import QUICK
from seabattle_qt.gui.board import award
from seabattle_qt.gui.sound import Sound
from seabattle_qt.match import Level
from seabattle_qt.play.pace import Pace
from tests.real_input import Key, wait_until


def moment(play):
    return next((each for each in play.window.findChildren(award.AwardMoment) if each.isVisible()), None)


def first_win(play, *, reduce_motion=False):
    """Only the last shot is fired at normal pace."""
    play.window.preferences.reduce_motion = reduce_motion
    *others, last = play.to_battle(QUICK).ships_left()
    for square in others:
        play.fire(square)
    play.controller.pace = Pace.NORMAL
    play.fire(last)
    wait_until(lambda: moment(play))


def wait_for_bar(play):
    bar, rating = play.find("toNextRank"), play.ask(lambda statistics: statistics.career()).rating
    wait_until(lambda: bar.value() == round(share_of_step(rating) * bar.maximum()) > 0)


@pytest.mark.parametrize("way", ["key", "shortcut", "click", "tap"])
def test_any_input_ends_the_moment_and_presses_nothing(play, way):
    first_win(play, reduce_motion=way != "key")
    card, values = play.card, []
    play.find("toNextRank").valueChanged.connect(values.append)
    card.guard.ignores_keys = False
    if way in ("key", "shortcut"):
        play.key(Key.Key_Return if way == "key" else Key.Key_V)
    else:
        getattr(play, way)(play.middle(play.button("again")))
    assert (moment(play), play.card, play.over) == (None, card, True)
    wait_for_bar(play)
    assert len(values) > 2 if way == "key" else len(values) <= 1


def test_each_award_has_its_moment_once(play, monkeypatch):
    monkeypatch.setattr(award, "SHOWN_FOR", 150)
    names = []
    monkeypatch.setattr(award, "announce", lambda _, text: names.append(text))
    first_win(play, reduce_motion=True)
    wait_until(lambda: not moment(play))
    medals = play.ask(lambda statistics: statistics.career()).medals
    assert names[0].startswith("A new rank!")
    assert len(set(names)) == play.ear.heard.count(Sound.AWARD) == 1 + len(medals)
    play.push("look")
    play.window.commands.results.trigger()
    wait_for_bar(play.results())
    assert (moment(play), len(names)) == (None, 1 + len(medals))


def test_a_loss_names_one_thing_done_well_and_one_to_try(play):
    for square in play.to_battle(FIVE_SHIPS).match.fleets[1].ships[0].squares:
        play.fire(square)
    play.fire(play.water_left()[0])
    play.resign()
    wait_until(lambda: "Next time, " in play.text("verdict"))
    well, to_try = play.text("verdict").splitlines()
    assert (well, to_try.startswith("Next time, ")) == ("You followed up every hit. Well done!", True)


@pytest.mark.parametrize("earlier", ["", "LLLLLL", "WLWLWLLWWL" * 3])
@pytest.mark.parametrize("chosen", Level)
def test_the_next_rank_comes_with_exactly_the_wins_that_were_promised(chosen, earlier):
    career = Career()
    for outcome in earlier:
        career.add(Credit(Level.NORMAL, QUICK.key, outcome, 30))
    while goal := career.next_goal(chosen):
        (level, wins), before = goal, career.rank
        for left in range(wins, 0, -1):
            assert (career.rank, career.next_goal(chosen)) == (before, (level, left))
            career.add(Credit(level, QUICK.key, "W", 30))
        assert career.rank > before
    assert career.rank.above is None
