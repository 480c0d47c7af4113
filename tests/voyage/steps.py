"""Steps of the voyage in the window. They may peek."""

from seabattle_qt.gui.board.award import AwardMoment
from seabattle_qt.gui.voyage.duel import DuelCard
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.voyage.stops import voyage
from seabattle_qt.voyage.visits import Visit
from tests.real_input import Key, wait_until

STOPS = voyage().stops


def visit(play, stop):
    return SoloGames(play.window.store).visit(stop)


def open_stop(play, stop):
    """Begin a stop, with a star at each one before it."""
    saved = SoloGames(play.window.store)
    for earlier in [*STOPS][: [*STOPS].index(stop)]:
        saved.keep_visit(earlier, saved.visit(earlier) if saved.visit(earlier).stars else Visit(stars=1))
    play.go_home()
    play.push("voyage")
    play.saves_done()
    if play.side.findChild(AwardMoment):
        play.key(Key.Key_Space)
    while steps := [*STOPS].index(stop) - play.side.chosen:
        play.key(Key.Key_Right if steps > 0 else Key.Key_Left)
    return begin(play)


def begin(play):
    chart = play.side
    play.key(Key.Key_Return)
    wait_until(lambda: play.side is not chart)
    return play


def take_turn(play, squares):
    wait_until(lambda: play.controller.human.aiming)
    play.controller.human.fire(*squares)
    play.settle()


def endgame_of(play):
    wait_until(lambda: play.panel.endgame)
    return play.panel.endgame


def right_shot(play):
    endgame, chart = endgame_of(play), play.match.game.charts[0]
    return endgame.winning_shots(chart, endgame.misses_needed(chart))[0]


def win(play, stop):
    """Win the stop that has been begun, up to the button that sails on."""
    if stop.kind == "puzzle":
        if play.side.guided:
            play.push("away")
        play.solve_puzzle()
        return
    for round in range(stop.rounds):
        if round:
            play.push("main")
        if stop.kind == "duel":
            play.deploy()
        while not play.over:
            take_turn(play, [right_shot(play)] if stop.kind == "endgame" else play.good_turn())
        if stop.kind == "duel":
            wait_until(lambda: isinstance(play.card, DuelCard))
    wait_until(lambda: stop.kind == "endgame" or not play.verdicts.played.unjudged(play.match.me))
