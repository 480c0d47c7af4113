"""The voyage's file, and its stops in the window."""

import pytest

from seabattle_qt.core.game import Side
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.board.award import AwardMoment
from seabattle_qt.gui.routes import DrillRoute, EndgameRoute, HuntRoute
from seabattle_qt.match import Level
from seabattle_qt.paths import RESOURCES
from seabattle_qt.play.pace import Pace
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.voyage import stops
from seabattle_qt.voyage.visits import Visit
from tests.controls import text_of
from tests.real_input import Key, wait_until
from tests.storage.disks import locked
from tests.voyage.steps import STOPS, begin, endgame_of, open_stop, right_shot, take_turn, visit, win

TEXT = (RESOURCES / "voyage.toml").read_text(encoding="utf-8")


def test_five_waters_of_six_stops_each_end_in_a_duel_and_no_line_is_long():
    waters = stops.voyage().waters
    assert [(water.level, len(water.stops), water.stops[-1].kind) for water in waters] == [
        (level, 6, "duel") for level in Level
    ]
    assert max(len(stop.line.split()) for stop in STOPS.values()) <= 12


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("shells = 8\n", "shells = 2\n", "'finish-it': it has too few shells"),
        ("shells = 8\n", "shels = 8\n", "'finish-it': .*shels"),
        ('land = "coast"', 'land = "atoll"', "'side-by-side'"),
        ('["torpedo"]', '["laser"]', "'torpedo-run': 'LASER' is not known"),
        ('grade = "hard"', 'grade = "fiendish"', "'thin-ice': 'fiendish' is no grade"),
        ("size=7 ships=5 ", "size=6 ships=6,6,6,6 ", "'finish-it': this fleet cannot fit"),
        ('id = "ping"', 'id = "pip"', "'pip': another stop"),
    ],
)
def test_a_faulty_stop_is_refused_by_name(old, new, message):
    with pytest.raises(stops.VoyageError, match=message):
        stops.read(TEXT.replace(old, new, 1))


def test_the_whole_voyage_can_be_sailed_and_leaves_no_result(play):
    play.push("voyage")
    for stop in STOPS.values():
        assert (play.title.startswith("Voyage"), play.side.chart.buttons[play.side.chosen].stop) == (
            True,
            stop,
        )
        win(begin(play), stop)
        assert visit(play, stop.id).stars >= (3 if stop.counts_tries else 1)
        play.controller.pace = Pace.NORMAL if stop.id == "barnaby" else Pace.INSTANT
        play.push("onward" if stop.kind == "puzzle" else "main")
    assert "salutes you" in play.side.findChild(AwardMoment).award.heading
    assert play.window.choices.livery
    assert play.ask(lambda statistics: statistics.career()).games == 0
    assert not play.ask(lambda statistics: statistics.memory(STOPS["barnaby"].rules)).fleets
    assert not SoloGames(play.window.store).puzzle_log().solves and not play.window.store.saved


def test_following_the_hand_wins_three_stars(play):
    open_stop(play, "first-shot")
    while not play.over:
        assert play.game.nudge.hand.isVisible()
        play.fire(play.panel.pointed)
    wait_until(lambda: visit(play, "first-shot").stars == 3)


def test_wasted_shots_cost_stars_and_a_hint_costs_both(play):
    open_stop(play, "clear-water")
    for square in play.water_left()[:9]:
        play.fire(square)
    win(play, STOPS["clear-water"])
    assert (visit(play, "clear-water").stars, "Shots wasted" in play.text("message")) == (1, True)
    open_stop(play, "finish-it").type("t")
    wait_until(lambda: "earns one star" in play.notice)
    assert not play.match.assisted
    play.hint()
    win(play, STOPS["finish-it"])
    assert "With a hint" in play.text("message")


def test_after_three_failures_the_player_may_sail_on(play):
    open_stop(play, "finish-it")
    for _ in range(3):
        assert not visit(play, "finish-it").opens_next
        for square in play.water_left()[:8]:
            play.fire(square)
        wait_until(lambda: play.text("title") == "No shells left")
        play.push("main")
    play.key(Key.Key_Escape)
    play.push("Sail on")
    assert (begin(play).match.stop, visit(play, "finish-it").stars) == ("clear-water", 0)


def test_a_stop_that_is_not_open_cannot_be_begun(play):
    play.push("voyage")
    play.key(Key.Key_Right, Key.Key_Return)
    assert (play.title.startswith("Voyage"), play.side.chosen) == (True, 0)
    play.key(Key.Key_Right)
    assert "to open it" in play.text("message")


@pytest.mark.parametrize("stop", ["ping", "three-guns", "cornered", "marco"])
def test_a_stop_goes_on_after_a_restart_and_is_each_players_own(launch, stop):
    play = open_stop(launch(), stop)
    if STOPS[stop].kind == "duel":
        play.deploy()
    take_turn(play, [right_shot(play)] if stop == "cornered" else play.good_turn())
    game = play.match.game
    play.quit()
    play = launch(seed=2)
    play.push("voyage")
    assert play.button("main").text() == "CONTINUE"
    begin(play)
    wait_until(lambda: play.match.game == game)
    play.go_home()
    play.add_player("Leo")
    play.push("voyage")
    assert (play.side.chosen, play.button("main").text()) == (0, "PLAY")


def test_a_lost_sure_sinking_shows_the_shot_that_lost_and_is_tried_again(play):
    endgame = endgame_of(open_stop(play, "last-shells"))
    right = endgame.winning_shots(endgame.chart, endgame.misses)
    wrong = next(square for square in endgame.chart.open_squares if square not in right)
    take_turn(play, [wrong])
    while not visit(play, "last-shells").failures:
        take_turn(play, play.match.game.charts[0].open_squares[:1])
    assert (play.marks, play.match.game.charts[0]) == ([str(wrong)], endgame.chart)
    assert f"{wrong}," in play.text("message") and f"{right[0]} wins" in play.text("message")
    play.push("main")
    assert endgame_of(play).chart == endgame.chart
    win(play, STOPS["last-shells"])
    assert visit(play, "last-shells").stars == 2


def test_sure_sinkings_come_without_end_under_puzzles_and_the_hint_wins(play):
    play.to_puzzles().push("sinkings")
    first = endgame_of(play).chart
    while not play.over:
        play.push("second")
        play.fire(next(iter(play.panel.chances)))
    play.push("main")
    assert endgame_of(play).chart != first
    assert SoloGames(play.window.store).stars == 0


def test_the_old_fox_remembers_the_round_before_and_nothing_else(play):
    open_stop(play, "old-fox").deploy()
    assert not play.match.memory.fleets
    hidden = play.match.fleets[Side.FIRST]
    while not play.over:
        take_turn(play, play.good_turn())
    wait_until(lambda: play.card)
    assert (visit(play, "old-fox").stars, "somewhere new" in text_of(play.card, "message")) == (0, True)
    play.push("main")
    assert play.match.memory.fleets == (hidden,)


def test_a_duel_and_an_ordinary_battle_are_saved_side_by_side(play):
    open_stop(play, "pip").deploy().fire(play.water_left()[0])
    play.go_home()
    play.to_battle()
    assert sorted(match.stop for match in play.window.store.saved.values()) == ["", "pip"]


def test_stars_earn_a_livery_for_the_players_own_ships(play):
    SoloGames(play.window.store).keep_visit("pip", Visit(stars=8))
    play.push("voyage")
    play.push("Change your ships' colours")
    play.go_home()
    play.to_battle()
    assert play.game.canvas.livery == stops.voyage().liveries[0].colour
    assert (play.game.own.item.wears_livery, play.game.enemy.item.wears_livery) == (True, False)


def test_back_from_a_voyage_opened_over_a_battle_leads_home_and_the_battle_goes_on(play):
    play.to_battle().fire(play.water_left()[0])
    battle = play.match
    play.window.commands.voyage.trigger()
    begin(play).key(Key.Key_Escape, Key.Key_Escape)
    assert play.at_home
    assert play.window.store.saved[battle.id].game == battle.game


def test_the_first_puzzles_lesson_wins_its_stop(play):
    play.window.choices.knows_puzzles = False
    open_stop(play, "counting")
    while not play.side.solved:
        step = play.side.game.step
        play.click(play.on_side(min(squares_in(step.ship_mask | step.water_mask))))
    play.push("onward")
    assert (play.title.startswith("Voyage"), visit(play, "counting").stars) == (True, 1)


def test_the_hand_wins_the_first_sure_sinking_at_the_second_try(play):
    endgame = endgame_of(open_stop(play, "cornered"))
    assert play.panel.pointed is None
    SoloGames(play.window.store).keep_visit("cornered", visit(play, "cornered").failed())
    play.panel.begin()
    assert endgame_of(play).chart == endgame.chart
    while not play.over:
        take_turn(play, [play.panel.pointed])
    assert visit(play, "cornered").stars == 2


@pytest.mark.parametrize("route", [DrillRoute(), HuntRoute(STOPS["stripes"]), EndgameRoute()])
def test_a_match_with_one_side_opens_while_the_pencil_is_on(play, route):
    play.to_battle().window.commands.pencil.trigger()
    play.go_home()
    play.window.navigator.go(route)
    assert (bool(play.panel), play.window.commands.pencil.isChecked()) == (True, False)


def test_a_stop_played_while_the_database_is_locked_loses_no_star(launch):
    play = launch()
    SoloGames(play.window.store).keep_visit("first-shot", Visit(stars=3))
    play.quit()
    with locked(play.folder):
        play = launch()
        assert not play.window.store.whole
        SoloGames(play.window.store).keep_visit("first-shot", Visit(failures=1))
    play.quit()
    assert visit(launch(), "first-shot") == Visit(stars=3, failures=1)
