"""Each player's avatar and colour, and the seats at a shared screen."""

from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import QUICK
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import Face
from seabattle_qt.match import Friend


def faces(play):
    return {play.players.name(each): play.players.face(each) for each in play.players.everyone}


def seats(play):
    return play.button("first").text(), play.button("second").text()


def test_a_face_is_its_players_own_and_stays_when_others_come_and_go(launch):
    play = launch(player="North")
    before = faces(play)
    play.push("player")
    play.push(play.card.pencils[play.players.current])
    play.push("Crab")
    play.push(play.choice("colours", 3))
    play.push("save")
    before["North"] = Face("avatar-crab", "violet")
    for name in "East", "South", "West":
        play.players.add(name)
        assert faces(play).items() > before.items()
        before = faces(play)
    assert [len(set(parts)) for parts in zip(*before.values(), strict=True)] == [5, 5]
    play.players.remove(play.players.find("Player 1"))
    del before["Player 1"]
    play.quit()
    play = launch()
    assert (faces(play), play.button("player").face) == (before, before["North"])


def test_two_players_with_one_colour_are_told_apart(play):
    match = play.seat("North", "South").to_placing(QUICK, Friend.HERE).match
    for colour in "azure", "coral", "green":
        for player in play.players.seats:
            play.players.set_face(player, Face("avatar-crab", colour))
        first, second = (words.ink(play.players.as_now(match), side) for side in Side)
        assert first == colour != second


def test_seats_are_picked_swapped_and_left_to_a_guest(launch):
    play = launch()
    north, south = map(play.players.add, ("North", "South"))
    play.push("friends")
    assert seats(play) == ("Player 1", "North")
    for seat, name, expected in (
        ("first", "South", ("South", "North")),
        ("second", "South", ("North", "South")),
        ("first", "Guest", ("Guest", "South")),
        ("second", "Guest", ("South", "Guest")),
    ):
        play.push(seat)
        play.push(name)
        assert seats(play) == expected
    play.push("swap")
    play.quit()
    play = launch().to_placing(QUICK, Friend.HERE)
    assert [play.match.player_on(side) for side in Side] == [None, south]
    play.players.remove(south)
    play.push("friends")
    assert play.players.seats == (play.players.current, north)
    assert seats(play) == ("Player 1", "North")
