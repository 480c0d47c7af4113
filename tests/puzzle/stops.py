"""The tour's stops at puzzles and drills."""

from datetime import date
from itertools import takewhile

from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle.logic import after
from seabattle_qt.puzzle.maker import puzzle_of_the_day
from tests.puzzle.samples import EXPERT, TALL_ID
from tests.real_input import Key, wait_until

HARD_DAY = date(2026, 1, 3)


def marks_before_weighing(puzzle):
    """The marks at which the hint first weighs the places of a ship."""
    return after(puzzle.start, takewhile(lambda step: not step.cases, puzzle.steps()))


def visit_puzzles(play, look):
    play.to_puzzles(as_newcomer=True)
    look("puzzles")
    play.push("play")
    look("puzzle-guided")
    play.push("away")
    play.puzzle_ready()
    look("puzzle")
    play.ask_hint()
    look("puzzle-hint")
    play.push("hint")
    play.key(Key.Key_Escape)
    look("puzzles-saved")
    play.push("play")
    look("puzzle-replace")
    play.push(play.card.buttons["resume"])
    play.solve_puzzle()
    look("puzzle-solved")
    play.to_puzzles().push("typeIn")
    look("puzzle-grid")
    play.type("3032231")
    wait_until(lambda: play.side.verdict)
    look("puzzle-grid-begun")
    play.push("clear")
    play.push("asText")
    play.push("play")
    look("puzzle-entry")
    play.to_puzzles().push("toPaper")
    look("puzzle-print")
    play.paste_puzzle(TALL_ID)
    look("puzzle-tall")
    game = play.paste_puzzle(EXPERT).side.game
    game.mark(marks_before_weighing(game.attempt.puzzle))
    play.ask_hint()
    look("puzzle-weighing")
    for _ in range(3):
        play.push("why")
    look("puzzle-link")
    play.push("trial")
    for square in list(squares_in(play.side.model.reading.open))[:9:4]:
        play.click(play.on_side(square))
    look("puzzle-trial")
    text = str(puzzle_of_the_day(HARD_DAY))
    play.paste_puzzle(text.partition("Given")[0])
    look("puzzle-refused")
    game = play.paste_puzzle(text).side.game
    play.ask_hint()
    while not (game.step.failure and game.step.chain):
        play.push("hint")
        play.ask_hint()
    look("puzzle-supposition")
    for square in list(squares_in(play.side.model.reading.open))[:5]:
        play.click(play.on_side(square))
    play.push("check")
    look("puzzle-mistakes")
    play.to_puzzles().push("drills")
    wait_until(lambda: play.panel.question)
    look("drill")
    drill = play.panel.question.drill
    others = (drill.played, drill.hint.odds.best, *drill.others)
    play.click(play.on_side(next(each for each in drill.chart.open_squares if each not in others)))
    look("drill-answer")
    play.key(Key.Key_Escape)
