"""The hint's reason, beside the square that it points to."""

from PySide6.QtCore import QPointF, QRectF

from seabattle_qt.analysis.findings import Hint
from seabattle_qt.core import Mark
from seabattle_qt.gui.board.items.callout import Callout, Look
from seabattle_qt.gui.board.items.sea import SeaItem

_LOOK = Look("card", "fits", "text")
_SEE_THROUGH = 0.15


class HintReason(Callout):
    """The bubble that says why the hint's square is best. It fades while a square under it is aimed at."""

    def __init__(self, sea: SeaItem) -> None:
        super().__init__(sea.canvas)
        self._sea = sea
        sea.canvas.aimed_at.connect(self._make_way)

    def _make_way(self, square: QRectF) -> None:
        self.setOpacity(_SEE_THROUGH if square.intersects(self.sceneBoundingRect()) else 1)

    def show_hint(self, hint: Hint | None, text: str) -> None:
        """Put the bubble above or below the hint's square, whichever hides less that matters."""
        sea = self._sea
        if not (hint and sea.cell):
            self.hide()
            return
        self.bounds = sea.canvas.sceneRect()
        size = self.set_text(text.replace(". ", "\n", 1), _LOOK, sea.unit)
        best, squares = sea.centre(hint.square), sea.model.grid.squares
        spare = max(0, sea.water.width() - size.width()) / 2
        x = min(max(best.x(), sea.water.center().x() - spare), sea.water.center().x() + spare)

        def centre(way: int) -> QPointF:
            return QPointF(
                x, best.y() + way * ((1.5 if hint.strike else 0.5) * sea.cell + 8 + size.height() / 2)
            )

        def cost(way: int) -> float:
            box = self.rect()
            box.moveCenter(centre(way))
            if box.top() < 0 or box.bottom() > sea.water.bottom():
                return len(squares)
            reach = box.adjusted(*(side * sea.cell / 3 for side in (-1, -1, 1, 1)))
            cells = [sea.model.cell(square) for square in squares if reach.contains(sea.centre(square))]
            return sum(
                3 * (cell.mark is Mark.HIT or cell.order > 0)
                + cell.pencilled
                + (cell.chance.percent / 100 if cell.chance else 0)
                for cell in cells
            )

        way = min(-1, 1, key=cost)
        self.show_at(sea.pos() + centre(way), sea.pos() + best + QPointF(0, way * 0.42 * sea.cell))
