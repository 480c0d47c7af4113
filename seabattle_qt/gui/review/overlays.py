"""What a review lays over the squares of a sea."""

from seabattle_qt.core import Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.sea_model import Chance, heat_map
from seabattle_qt.gui.review.model import Review, Stage

_LIKELIEST_NUMBERED = 4


def graded_shots(review: Review, side: Side) -> dict[Square, Chance]:
    """Each of this side's shots in the colour of its quality, with no word of what it hit."""
    return {
        verdict.shot.square: Chance(
            round(100 * verdict.chance), 0, False, review.quality(index), numbered=False
        )
        for index, verdict in review.game.verdicts_of(side).items()
    }


def odds_on_screen(review: Review, inspected: Square | None) -> dict[Square, Chance]:
    """The heat map, with numbers only on the squares that matter. A question shows just the shot."""
    if review.stage is Stage.QUESTION:
        square = review.moves[review.step].shot.square
        return {square: graded_shots(review, review.moves[review.step].side)[square]}
    if not (verdict := review.verdict):
        return {}
    odds, played = verdict.odds, verdict.shot.square
    chances = heat_map(review.game.chart_before(review.step), odds)
    likeliest = sorted((each for each in chances if odds.of(each)), key=odds.of)[-_LIKELIEST_NUMBERED:]
    numbered = {*likeliest, odds.best, played, verdict.beside, inspected}
    chances = {square: chance._replace(numbered=square in numbered) for square, chance in chances.items()}
    quality = verdict.quality if review.stage is Stage.TRIED else review.quality(review.step)
    return chances | {played: chances[played]._replace(quality=quality)}
