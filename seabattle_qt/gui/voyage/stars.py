"""A stop's stars: how they are drawn, and how the coach awards them."""

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.voyage import wording
from seabattle_qt.gui.widgets.themed import appearance_of, draw_part
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.voyage.stops import voyage
from seabattle_qt.voyage.visits import MOST_STARS


def draw_stars(painter: QPainter, widget: QWidget, area: QRectF, earned: int) -> None:
    side = round(min(area.height(), area.width() / MOST_STARS))
    for number in range(MOST_STARS):
        part = "voyage-star" if number < earned else "voyage-no-star"
        corner = area.center() + QPointF(number - MOST_STARS / 2, -0.5) * side
        draw_part(painter, widget, part, QRect(corner.toPoint(), QSize(side, side)))


class Stars(QWidget):
    earned = 0

    def show_stars(self, earned: int | None) -> None:
        """With None, it is hidden."""
        self.earned = earned or 0
        self.setHidden(earned is None)
        self.setAccessibleName(wording.stars(self.earned))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(MOST_STARS, 1) * round(2.3 * appearance_of(self).text_size)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_stars(painter, self, QRectF(self.rect()), self.earned)


class StarJudge(QObject):
    """Stores the further stars of a won hunt or duel, as soon as the coach has judged its shots.

    ``lost`` is None until then. It stays with the window, so that leaving the screen loses no star.
    """

    judged = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._match = context, context.controller.match
        self._stop, self._saved = voyage().stops[self._match.stop], SoloGames(context.store)
        self._game, self.stars = context.verdicts.played, 1
        self.lost: float | None = None
        context.verdicts.judged.connect(self._note_verdicts)
        context.controller.began.connect(self.deleteLater)
        self._note_verdicts()

    def _note_verdicts(self) -> None:
        stop, side = self._stop, self._match.me
        if self.lost is None and not self._game.unjudged(side):
            own = [
                verdict.cost
                for index, verdict in self._game.verdicts_of(side).items()
                if index >= stop.wounded
            ]
            self.lost = round(sum(own), 1)
            self.stars = stop.stars_for(self.lost, hinted=self._match.assisted)
            self._saved.keep_visit(stop.id, self._saved.visit(stop.id).won(self.stars))
            self.judged.emit()
