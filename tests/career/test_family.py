"""Several players at one computer, who add, rename and remove one another at awkward moments."""

from dataclasses import replace

import pytest

from seabattle_qt.core import CLASSIC
from seabattle_qt.core.rules import QUICK
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.match import FIRST_PLAYER, Friend, Settings
from seabattle_qt.match.roster import id_for
from seabattle_qt.storage.backups import Backups
from tests.career.test_players import names, shared_game
from tests.real_input import CTRL, Key, wait_until
from tests.storage.disks import busy, locked
from tests.storage.games import open_store, played, rows


def save_shared(folder, *pairs):
    """A battle under way for each pair, begun while the first player was the current one."""
    store = open_store(folder)
    for seed, pair in enumerate(pairs):
        for name in pair:
            store.name_player(id_for(name), name)
        match = replace(played(seed, 12, QUICK), settings=Settings(QUICK, Friend.HERE)).with_participants(
            name=pair
        )
        store.keep(match.with_participants(player=[*map(id_for, pair)]))
    store.close()


def edit(play, name):
    play.window.commands.players.trigger()
    play.push(play.card.pencils[play.players.find(name)])


def remove(play, name):
    edit(play, name)
    play.push("remove")
    play.push(play.card.buttons["confirm"])
    play.saves_done()


def rename(play, name, new_name):
    edit(play, name)
    play.field().insert(new_name)
    play.key(Key.Key_Return)
    play.key(Key.Key_N, modifier=CTRL)


def test_a_rematch_gives_up_no_battle_with_somebody_else(launch, tmp_path):
    save_shared(tmp_path, ("North", "East"), ("North", "South"))
    play = launch(player="North")
    play.key(Key.Key_Return)
    play.resign().push("again")
    play.saves_done()
    assert (rows(tmp_path, "SELECT game_id FROM results"), "game0" in play.window.store.saved) == (
        [("game1",)],
        True,
    )


@pytest.mark.parametrize(("pair", "asked"), [(("East", "West"), False), (("south", "north"), True)])
def test_a_new_shared_game_replaces_only_the_battle_between_the_same_two(launch, tmp_path, pair, asked):
    save_shared(tmp_path, ("North", "South"))
    play = launch()
    play.seat(*pair).choose(QUICK, Friend.HERE)
    play.push("PLAY")
    assert bool(play.card) == asked
    if asked:
        play.push(play.card.buttons["confirm"])
    assert ("game0" in play.window.store.saved) != asked


def test_several_shared_games_are_told_apart_by_their_players(launch, tmp_path):
    save_shared(tmp_path, ("North", "East"), ("North", "South"))
    play = launch(player="North")
    wait_until(play.button("other0").isVisible)
    assert play.text("savedLine").startswith("North – South · Quick")
    assert play.button("other0").text() == "North – East\nQuick"


def test_a_removed_player_takes_no_game_that_two_others_are_playing(launch, tmp_path):
    save_shared(tmp_path, ("North", "South"))
    remove(play := launch(), "Player 1")
    play.quit()
    play = launch()
    assert (names(play), [match.id for match in play.window.store.own_saved]) == (
        ["North", "South"],
        ["game0"],
    )
    assert play.button("CONTINUE").isVisible()


def test_a_new_player_with_a_removed_ones_name_starts_with_no_score(play):
    shared_game(play, "North", "South")
    remove(play, "South")
    assert shared_game(play, "North", "South").text("score") == "North 1\xa0:\xa00 South"


def test_a_failed_removal_leaves_the_player_in_the_list_with_their_last_fleet(launch):
    play = launch(player="Staying")
    player = play.players.current
    play.to_battle().saves_done()
    with busy(play.folder):
        remove(play, "Staying")
        wait_until(lambda: player in play.players.everyone, 5)
        play.window.commands.players.trigger()
        assert player in play.card.buttons
    assert play.window.choices.last_fleet(player, CLASSIC)
    remove(play, "Staying")
    assert (player in play.players.everyone, play.window.choices.last_fleet(player, CLASSIC)) == (False, None)


def test_a_new_name_reaches_the_seats_and_the_saved_game(play):
    shared_game(play, "Nroth", "Suoth").push("Swap sides and play")
    play.type("r")
    rename(play, "Nroth", "North")
    rename(play, "Suoth", "South")
    play.push("friends")
    assert (play.button("first").text(), play.button("second").text()) == ("North", "South")
    play.push("home")
    play.push("CONTINUE")
    assert play.match.names == ("South", "North")


@pytest.mark.parametrize(("language", "name"), [("ru", "игрок 1"), ("ru", "Player 1"), ("en", "Игрок 1")])
def test_the_player_with_no_name_is_one_player_in_every_language(launch, tmp_path, language, name):
    preferences = Preferences(tmp_path)
    preferences.language = language
    preferences.save()
    play = launch(player=name)
    play.window.preferences.language = "en"
    assert names(play) == ["Player 1"]


@pytest.mark.parametrize(("chosen", "typed"), [(FIRST_PLAYER, "north"), (id_for("South"), "")])
def test_a_start_on_a_locked_file_knows_the_players_from_the_backup(launch, tmp_path, chosen, typed):
    store, preferences = open_store(tmp_path), Preferences(tmp_path)
    store.name_player(FIRST_PLAYER, "North")
    store.name_player(id_for("South"), "South")
    store.close()
    Backups(tmp_path).make()
    preferences.player = chosen
    preferences.save()
    with locked(tmp_path):
        play = launch(player=typed).to_placing()
    play.type("r")
    play.saves_done()
    assert (names(play), play.match.player_on(play.match.me), play.card) == (["North", "South"], chosen, None)


def test_a_player_who_is_found_late_is_at_home_and_in_no_paused_game(launch, tmp_path):
    launch(player="South").quit()
    for backup in Backups(tmp_path).newest_first():
        backup.unlink()
    with locked(tmp_path):
        play = launch().to_placing()
        play.key(Key.Key_Escape)
        play.saves_done()
    play.window.store.discard("none")  # Any write finds that the file is free again.
    play.saves_done()
    assert (play.at_home, play.players.given_name) == (True, "South")
