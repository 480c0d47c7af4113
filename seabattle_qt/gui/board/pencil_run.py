"""A drag that pencils the squares that it crosses."""

from collections.abc import Callable

from seabattle_qt.core import Mark, Square
from seabattle_qt.gui.board.sea_model import SeaModel


class PencilRun:
    """A drag that pencils each open square that it crosses, or rubs marks out if it starts on one."""

    def __init__(self, model: SeaModel, start: Square, toggle: Callable[[Square], object]) -> None:
        self.moved = False
        self.end = start
        self._model, self._toggle = model, toggle
        self._erases = model.cell(start).pencilled

    def extend_to(self, square: Square) -> None:
        """Pencil every square on the line to this one, since a quick drag skips squares."""
        start, self.end = self.end, square
        rows, columns = square.row - start.row, square.column - start.column
        steps = max(abs(rows), abs(columns))
        self.moved |= steps > 0
        for step in range(steps + 1 if steps else 0):
            row, column = round(rows * step / steps), round(columns * step / steps)
            crossed = Square(start.row + row, start.column + column, size=self._model.grid.size)
            cell = self._model.cell(crossed)
            if cell.mark is Mark.UNKNOWN and cell.pencilled == self._erases:
                self._toggle(crossed)
