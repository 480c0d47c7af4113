import pytest
from PySide6.QtWidgets import QLabel

from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.core.rules import QUICK
from seabattle_qt.match import Friend, Level, Settings
from seabattle_qt.startup.options import parse
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.tally import Tally
from tests.real_input import CTRL, Key
from tests.storage.games import rows, stock


def names(play):
    return [play.players.name(player) for player in play.players.everyone]


def switch_to(play, name):
    play.key(Key.Key_N, modifier=CTRL)
    play.push("player")
    play.push(play.card.buttons[play.players.find(name)])


def shared_game(play, first, second):
    """The first wins."""
    play.key(Key.Key_N, modifier=CTRL)
    play.seat(first, second).choose(QUICK, Friend.HERE)
    play.push("PLAY")
    play.type("rf")
    play.push(play.card.buttons["ready"])
    return play.deploy().win()


def test_each_player_has_their_own_saved_game_record_last_fleet_and_admirals_memory(play):
    play.to_battle(QUICK, Level.ADMIRAL).win()
    first_fleet = play.match.fleets[0]
    play.push("Play again")
    play.deploy().fire(play.water_left()[0])
    play.key(Key.Key_N, modifier=CTRL)
    play.add_player("Second")
    assert (play.button("player").accessibleName(), play.button("CONTINUE").isVisible(), play.match.id) == (
        "Player: Second",
        False,
        "",
    )
    play.to_placing(QUICK, Level.ADMIRAL).saves_done()
    assert (play.card, play.window.commands.last.isEnabled(), play.match.memory.fleets, play.tally()) == (
        None,
        False,
        (),
        Tally(),
    )
    switch_to(play, "Player 1")
    play.key(Key.Key_Return)
    assert (len(play.fired), play.match.memory.fleets, play.tally().wins) == (1, (first_fleet,), 1)


def test_a_game_between_two_is_credited_to_both_and_the_results_show_their_score(play):
    assert shared_game(play, "North", "South").text("score") == "North 1\xa0:\xa00 South"
    shared_game(play, "East", "West")
    assert (play.text("score"), play.text("wins")) == ("East 1\xa0:\xa00 West", "1")
    shared_game(play, " SOUTH ", "north")
    assert (play.text("score"), play.text("wins"), play.text("losses")) == (
        "South 1\xa0:\xa01 North",
        "1",
        "1",
    )
    assert names(play) == ["Player 1", "East", "North", "South", "West"]
    assert play.tally().games == 0


def test_the_only_player_plays_a_guest(play):
    play.to_placing(QUICK, Friend.HERE).type("rf")
    play.push(play.card.buttons["ready"])
    assert play.deploy().win().text("score") == "Azure 1\xa0:\xa00 Coral"
    assert (names(play), play.tally().wins) == (["Player 1"], 1)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "Type a name."),
        (" \u200b\t", "Type a name."),
        ("x" * 41, "A name has at most 40 characters."),
        ("x" * 30_000, "A name has at most 40 characters."),
        *(
            (same, "Another player has that name.")
            for same in ("  zoË  ISIK ", "Zoe\u0308\xa0Isık", "player 1")
        ),
    ],
    ids=range(7),
)
def test_a_bad_name_is_refused_with_its_cause(launch, typed, complaint):
    play = launch(player="Zoë Isık")
    play.add_player(typed)
    assert (play.text("complaint"), names(play)) == (complaint, ["Player 1", "Zoë Isık"])


def test_a_name_stays_plain_text_and_a_new_one_keeps_the_games(launch, tmp_path):
    stock(tmp_path, "WW")
    play, name = launch(), "<b>&{name}'; DROP --"
    play.push("player")
    assert not play.button("remove").isVisible()  # The only player cannot be removed.
    play.field().insert(name)
    play.key(Key.Key_Return)
    play.quit()
    play = launch(player=name.upper())
    assert (names(play), play.tally(Settings(CLASSIC, Level.NORMAL)).wins) == ([name], 2)
    assert play.button("player").accessibleName() == f"Player: {name}"
    play.push("Progress")
    play.saves_done()
    shown = [label for label in play.window.findChildren(QLabel) if name in label.text()]
    assert {(label.isVisible(), label.textFormat().name) for label in shown} == {
        (True, "PlainText"),
        (False, "PlainText"),
    }


def test_removing_asks_first_keeps_a_backup_and_leaves_a_shared_game_to_the_other(launch, tmp_path):
    play = launch(player="Leaving")
    shared_game(play, "Leaving", "Staying")
    play.key(Key.Key_N, modifier=CTRL)
    play.to_battle(FIVE_SHIPS).win()
    play.push("Play again")
    for answer in "cancel", "confirm":
        assert "Leaving" in names(play)
        play.window.commands.players.trigger()
        play.push(play.card.pencils[play.players.current])
        play.push("remove")
        play.push(play.card.buttons[answer])
    play.quit()
    assert (
        rows(tmp_path, "SELECT json_extract(snapshot, '$.opponent') FROM results"),
        rows(tmp_path, "SELECT * FROM saved_games"),
    ) == (
        [("friend",)],
        [],
    )
    (backup,) = (path for path in Backups(tmp_path).newest_first() if "before-removal" in path.name)
    assert len(rows(backup, "SELECT * FROM credits")) == 3
    play = launch(player="staying")
    assert (names(play), play.tally(Settings(QUICK, Friend.HERE))) == (
        ["Player 1", "Staying"],
        Tally(losses=1),
    )


@pytest.mark.parametrize(("name", "cause"), [(" ", "empty"), ("x" * 41, "more than 40")])
def test_the_command_line_refuses_a_bad_name(capsys, name, cause):
    with pytest.raises(SystemExit):
        parse(["--player", name])
    assert cause in capsys.readouterr().err
