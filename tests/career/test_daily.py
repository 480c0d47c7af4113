import json
from datetime import date, timedelta
from statistics import mean

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from seabattle_qt.analysis.par import admiral_shots
from seabattle_qt.career.daily import Calendar, Try, daily_fleet
from seabattle_qt.career.medals import Medal
from seabattle_qt.core.rules import QUICK
from seabattle_qt.gui.daily import tries
from seabattle_qt.gui.text import days
from tests.real_input import CTRL, LEFT, PLAIN, Key, wait_until
from tests.storage.disks import busy, locked
from tests.storage.games import rows

DAY = date(2027, 3, 14)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Its first item is the local date."""
    now = [DAY]
    monkeypatch.setattr(days, "today", lambda: now[0])
    monkeypatch.setattr(tries, "PAR_GAMES", 2)
    return now


def begin(play):
    play.to_calendar().key(Key.Key_Return)
    return play


def water(day=DAY):
    return [
        square for square in daily_fleet(day).rules.grid.squares if not square.bit & daily_fleet(day).mask
    ]


def stored(play):
    """As the file has them. Of a day's practice tries, the latest."""
    play.saves_done()
    texts = rows(play.folder, "SELECT snapshot FROM entries WHERE kind = 'daily' ORDER BY key")
    tries = [json.loads(text) for (text,) in texts]
    return {
        each["day"] + " practice" * (not each["counted"]): (tuple(each["shots"]), each["finished"])
        for each in tries
    }


def test_these_dates_have_these_fleets_for_ever():
    pinned = {
        "2000-02-29": "B1-B5 H2-H5 J7-J9 F4-F6 A5-A6",
        "2026-12-29": "E8-I8 A4-D4 D5-F5 D7-D9 A7-A8",
        "2027-03-14": "C7-G7 B6-E6 A4-C4 A5-C5 G1-G2",
        "2100-01-01": "F10-J10 C5-C8 G9-I9 G1-G3 A7-A8",
    }
    assert {day: str(daily_fleet(date.fromisoformat(day))) for day in pinned} == pinned


def test_every_square_is_used_and_no_fleet_comes_twice_in_a_year():
    fleets = {daily_fleet(DAY + timedelta(number)) for number in range(365)}
    assert (
        len(fleets),
        len({square for fleet in fleets for ship in fleet.ships for square in ship.squares}),
    ) == (365, 100)


@pytest.mark.parametrize(
    ("days_ago", "streak", "best"),
    [
        ([], 0, 0),
        ([0, 1, 2], 3, 3),
        ([1, 2], 2, 2),
        ([2, 3], 0, 2),
        ([0, 2, 3, 4], 1, 3),
        ([-2, -1, 0], 3, 3),
        ([-400, 0, 1, 2], 3, 3),
        ([-400, 2], 0, 1),
    ],
)
def test_the_streak_lasts_until_a_day_is_missed(days_ago, streak, best):
    scored = [Try(DAY - timedelta(ago), counted=True, finished=True) for ago in days_ago]
    calendar = Calendar([*scored, Try(DAY - timedelta(1), counted=False, finished=True)])
    assert (calendar.streak(DAY), calendar.best_streak) == (streak, best)


def test_the_medals_need_counted_tries():
    def medals(count, counted, par):
        return Calendar(
            Try(DAY + timedelta(number), counted, ("A1",) * 40, True, par) for number in range(count)
        ).medals

    assert [medals(7, False, 41), medals(6, True, 40), medals(1, True, None)] == [set()] * 3
    assert medals(7, True, 41) == {Medal.UNDER_PAR, Medal.SEVEN_DAYS}


def test_a_whole_try_from_home_to_the_chat_and_the_review(play):
    play.push("Today")
    play.key(Key.Key_Return)
    wait_until(lambda: play.side)
    play.key(Key.Key_Return)  # A second press fires nothing.
    assert play.title == "Daily challenge, shot 1 — Sea Battle"
    play.fire_daily(*water()[:3], water()[0])
    play.type("t")
    assert (play.title, play.window.commands.hint.isEnabled()) == (
        "Daily challenge, shot 4 — Sea Battle",
        False,
    )
    assert not any(play.game.enemy.model.cell(square).ship for square in play.daily_ships_left())
    play.fire_daily(*play.daily_ships_left())
    wait_until(lambda: play.panel.shown.par)
    par = round(mean(admiral_shots(DAY, game) for game in range(2)))
    assert play.solo.calendar().scores == [play.panel.shown] and play.panel.shown.par == par
    play.push("Copy")
    assert QApplication.clipboard().text().splitlines() == [
        "Sea Battle daily challenge 2027-03-14",
        f"20 shots, par {par} (−{par - 20})",
        "🟦🟦🟦🟧🟧🟧🟧💥🟧🟧",
        "🟧💥🟧🟧💥🟧🟧💥🟧💥",
    ]
    play.push("Review")
    wait_until(lambda: play.review.review.complete)
    assert (play.title, len(play.review.review.verdicts)) == ("Review — Sea Battle", 20)
    play.key(Key.Key_End, Key.Key_Escape)
    assert (play.button("play").accessibleDescription(), play.text("streak")) == (
        "PRACTISE",
        "Streak: 1 day · Best: 1 day",
    )
    assert play.ask(lambda found: found.career()).games == 0


def test_a_mistake_in_a_try_becomes_a_drill_once_the_try_is_finished(play):
    def first_drill():
        play.to_puzzles().push("Drills")
        wait_until(lambda: play.panel.question)
        return play.panel.question

    begin(play).fire_daily(*(play.panel.shown.chart.rules.square(name) for name in ("D7", "E7", "J10")))
    assert first_drill().match is None
    begin(play).fire_daily(*play.daily_ships_left())
    assert str(first_drill().drill.played) == "J10"


def test_a_double_click_on_play_fires_nothing(play):
    play.to_calendar().resize(700, 1000)
    point = play.middle(play.button("play"))
    QTest.mouseDClick(play.window.windowHandle(), LEFT, PLAIN, point)
    play.saves_done()
    assert play.game.enemy.item.square_at(play.side.view.viewport().mapFrom(play.window, point).toPointF())
    assert play.panel.shown.shots == ()


def test_each_shot_and_pencil_mark_is_saved_and_each_player_has_a_try_of_their_own(launch):
    play = begin(launch())
    play.fire_daily(*water()[:2])
    play.type("j10")
    play.type("x")
    play.quit()
    play = begin(launch(player="Second"))
    assert (play.panel.shown.counted, play.panel.shown.shots) == (True, ())
    play.quit()
    play = begin(launch(player="Player 1"))
    assert (play.panel.shown.shots, play.panel.shown.pencilled) == (tuple(map(str, water()[:2])), ("J10",))


def test_a_try_that_runs_past_midnight_counts_for_its_own_day(play, clock):
    begin(play).fire_daily(water()[0])
    clock[0] = DAY + timedelta(1)
    play.key(Key.Key_Escape)
    assert (play.card.day, play.button("play").accessibleDescription()) == (DAY, "CONTINUE")
    play.key(Key.Key_Return)
    play.fire_daily(*play.daily_ships_left())
    play.key(Key.Key_N, modifier=CTRL)
    begin(play)
    assert (play.panel.shown.day, play.panel.shown.counted) == (clock[0], True)
    assert [each.day for each in play.solo.calendar().scores] == [DAY]


def test_a_clock_set_back_loses_no_try_and_counts_none_twice(play, clock):
    begin(play).fire_daily(*play.daily_ships_left())
    score = stored(play)
    play.key(Key.Key_Escape)
    play.find("month").setFocus()
    play.key(Key.Key_Left, Key.Key_Return)  # Yesterday, for practice.
    play.fire_daily(water()[0])
    for clock[0] in DAY + timedelta(1), DAY, DAY - timedelta(1):
        play.key(Key.Key_N, modifier=CTRL)
        begin(play).fire_daily(water()[1])
        assert play.panel.shown.counted == (clock[0] > DAY)
    assert stored(play).items() > score.items()
    play.key(Key.Key_Escape)
    play.find("month").setFocus()
    play.key(*[Key.Key_Right] * 4, Key.Key_Return)
    assert (play.panel.shown.day, play.panel.shown.counted, len(play.panel.shown.shots)) == (
        DAY + timedelta(1),
        True,
        1,
    )


def test_shots_on_a_locked_database_are_saved_later(play):
    begin(play)
    wait_until(lambda: play.panel.shown.par)
    play.saves_done()
    with busy(play.folder):
        play.fire_daily(water()[0])
        assert play.window.banner.isVisible()
    play.fire_daily(water()[1])
    assert stored(play) == {"2027-03-14": (tuple(map(str, water()[:2])), False)}


def test_a_try_begun_while_the_days_first_cannot_be_read_is_kept_beside_it_as_practice(launch, tmp_path):
    begin(play := launch()).fire_daily(water()[0])
    play.quit()
    with locked(tmp_path):
        play = launch().to_calendar()
        assert play.text("dayLine") == "Today: your tries cannot be read just now"
        play.key(Key.Key_Return)
        play.fire_daily(water()[1])
    play.fire_daily(water()[2])
    play.quit()
    assert [(each.counted, each.shots) for each in launch().solo.calendar().on(DAY)] == [
        (True, (str(water()[0]),)),
        (False, (str(water()[1]), str(water()[2]))),
    ]


@pytest.mark.parametrize("finished", [False, True])
def test_no_key_on_the_daily_screen_reaches_the_game_behind_it(play, finished):
    play.to_battle(QUICK).win() if finished else play.to_placing().type("r")
    before = play.window.store.saved
    begin(play).type("rlcfvt ")
    play.key(Key.Key_Z, Key.Key_C, modifier=CTRL)
    assert (play.window.store.saved, QApplication.clipboard().text()) == (before, "")
    assert play.title.startswith("Daily challenge, shot")
