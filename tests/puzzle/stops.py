"""The tour's stops at puzzles and drills."""

from datetime import date

from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle.maker import puzzle_of_the_day
from tests.real_input import Key, wait_until

HARD_DAY = date(2026, 1, 3)


def visit_puzzles(play, look):
    play.to_puzzles()
    look("puzzles")
    play.push("play")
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
    play.push("play")
    look("puzzle-entry")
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
