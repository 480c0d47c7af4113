import pytest
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.core.game import Side
from seabattle_qt.formats import record
from seabattle_qt.match import LONGEST_NAME, Friend, Level, Settings
from seabattle_qt.storage.tally import Tally
from tests.controls import find_button, text_of
from tests.core.positions import SQUARES
from tests.gui.test_look import check_screen
from tests.real_input import CTRL, Key, wait_until
from tests.storage.games import played


def ships_shown(play):
    return [square for sea in play.game.seas for square in SQUARES if sea.model.cell(square).ship]


def place_both(play):
    play.type("rf")
    play.key(Key.Key_Return)
    play.type("rf")
    return play


def fire(play, square):
    sea = play.game.target_of(play.match.game.turn, play.match).item
    # In a tall window the seas first change places.
    wait_until(lambda: sea.cell == max(each.item.cell for each in play.game.seas))
    play.click(play.spot(sea.pos() + sea.centre(square)))
    play.settle()


def water(play):
    turn = play.match.game.turn
    return next(
        each
        for each in play.match.game.charts[turn].open_squares
        if not each.bit & play.match.fleets[turn.other].mask
    )


def test_each_places_in_turn_and_no_ship_is_ever_shown_to_the_other(play):
    play.to_placing(opponent=Friend.HERE).type("rf")
    assert play.title == "Pass to Coral — Sea Battle"
    assert (play.game.isVisible(), ships_shown(play)) == (False, [])
    play.key(Key.Key_Return)
    play.key(Key.Key_Z, modifier=CTRL)
    play.type("l")
    assert (play.title, play.detail) == (
        "Place your fleet — Sea Battle",
        "Coral · Classic · Azure, look away",
    )
    assert not any(play.placed)
    play.type("rf")
    assert play.match.fleets[0] != play.match.fleets[1]
    assert (play.title, ships_shown(play)) == ("Azure's turn — Sea Battle", [])
    assert not play.window.commands.hint.isEnabled()


@pytest.mark.parametrize(("rules", "size"), [(CLASSIC, (1000, 700)), (FIVE_SHIPS, (400, 760))])
def test_a_whole_game_and_a_rematch_on_the_other_sides(launch, rules, size):
    play = launch(size=size)
    play.seat("  <b>Ann</b> & [*] ", "")
    place_both(play.to_placing(rules, Friend.HERE))
    for square in (square for ship in play.match.fleets[0].ships for square in ship.squares):
        if play.match.game.turn == 0:
            assert play.title.startswith("<b>Ann</b> & [*]")
            fire(play, water(play))
        wait_until(lambda: play.game.own.item.cell >= play.game.enemy.item.cell)
        fire(play, square)
    assert play.results().text("title") == "Azure won"  # Ann, the second player, has coral.
    assert play.tally(player=play.match.player_on(play.match.me)) == Tally(losses=1)
    assert play.tally(Settings(rules, Level.NORMAL), play.match.player_on(play.match.me)) == Tally()
    play.push("Swap sides and play")
    fire(place_both(play), water(play))
    assert play.title.startswith("<b>Ann</b>")
    assert play.game.log.model().index(0).data().startswith("1. Azure: ")


def test_keys_follow_the_turn_to_the_other_sea(play):
    place_both(play.to_placing(FIVE_SHIPS, Friend.HERE))
    for name in "b2", "c3":
        play.type(name)
        play.key(Key.Key_Return)
        play.settle()
    assert [(move.side, str(move.shot.square)) for move in play.match.game.moves] == [(0, "B2"), (1, "C3")]


def test_each_kind_of_unfinished_game_is_offered_with_the_latest_as_the_default(launch):
    play = launch().to_battle()
    play.fire("A1")
    against_computer = play.match
    play.key(Key.Key_N, modifier=CTRL)
    play.to_placing(opponent=Friend.HERE).type("rf")
    play.key(Key.Key_Return)
    play.put("A1-D1")
    play.quit()

    play = launch()
    assert play.text("savedLine") == "Friend here · Classic · placing the fleet"
    play.key(Key.Key_Return)
    assert (play.title, play.game.isVisible()) == ("Pass to Coral — Sea Battle", False)
    play.key(Key.Key_Return)
    assert play.placed[0] == "A1-D1"
    play.key(Key.Key_N, modifier=CTRL)
    play.push("other0")
    assert play.match == against_computer


def test_the_side_whose_turn_it_is_resigns_and_both_are_reviewed(play):
    place_both(play.to_placing(FIVE_SHIPS, Friend.HERE))
    for _ in range(3):
        fire(play, water(play))
    play.resign()
    assert (play.text("title"), play.text("reason")) == ("Azure won", "Coral resigned.")
    play.push("Review")
    screen = play.review
    wait_until(lambda: screen.review.complete)
    play.key(Key.Key_Right, Key.Key_Right)
    assert text_of(screen, "title").startswith("Coral · Shot 1: ")
    assert find_button(screen, "second").text() == "Try it"


def test_the_longest_names_are_not_clipped_in_a_narrow_window(launch):
    play = launch(size=(360, 640))
    play.seat(("Nebuchadnezzar" * 3)[:LONGEST_NAME], ("Sardanapalus" * 4)[:LONGEST_NAME])
    play.to_placing(opponent=Friend.HERE).type("rf")
    check_screen(play)
    play.key(Key.Key_Return)
    play.type("rf")
    for _ in range(2):
        fire(play, water(play))
    check_screen(play)
    play.resign()
    wait_until(lambda: not any(map(play.verdicts.played.unjudged, Side)))
    check_screen(play)


@pytest.mark.parametrize("ready", [False, True], ids=["at the hand-over", "while placing"])
@pytest.mark.parametrize("command", ["new_game", "pause", "paste_record"])
def test_no_popup_or_review_uncovers_a_fleet_that_is_being_placed(launch, command, ready):
    play = launch().to_placing(opponent=Friend.HERE)
    play.type("rf")
    play.key(Key.Key_Return)
    play.type("r")
    play.quit()
    play = launch()
    play.key(*[Key.Key_Return] * (1 + ready))
    QApplication.clipboard().setText(record.write(played(1)))
    getattr(play.window.commands, command).trigger()
    for _ in range(4):
        if play.title.startswith("Place your fleet"):
            assert ready
            break
        assert not play.game.isVisible(), play.title
        play.key(Key.Key_Escape)
