"""The screen on which a finished game is stepped through, with the odds as they stood."""

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from seabattle_qt.core import RuleError, Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.match import Match
from seabattle_qt.gui import coach_words, words
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.appearance import Appearance
from seabattle_qt.gui.models.fleet import FleetModel
from seabattle_qt.gui.models.review import Review
from seabattle_qt.gui.scene import plan
from seabattle_qt.gui.scene.canvas import Canvas
from seabattle_qt.gui.scene.stage import Stage
from seabattle_qt.gui.scene.view import SeaView
from seabattle_qt.gui.screens.buttons import Glyph
from seabattle_qt.gui.screens.header import Header, announce
from seabattle_qt.gui.screens.review_panel import ReviewPanel
from seabattle_qt.play.worker import Worker


class ReviewScreen(QWidget):
    def __init__(
        self, match: Match, coach: Worker, appearance: Appearance, actions: Actions, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.review = Review(match, coach, self)
        self.canvas = Canvas(appearance.theme, self)
        self.view = SeaView(self.canvas, self)
        self.stage = stage = Stage(self.canvas, self.view, FleetModel(self))
        self.panel = ReviewPanel(self.review, self)
        self.header = Header((Glyph.BACK, actions.pause), [(Glyph.SHARE, actions.share)], self)
        for sea in stage.own, stage.enemy:
            sea.aiming.fire_wanted.connect(self._try)
            sea.aiming.refused.connect(self.header.explain)
        self._share = QMenu(self)
        self._share.addActions([actions.copy_record, actions.save_record])
        actions.share.triggered.connect(self._offer_record)
        self.review.changed.connect(self._follow)
        appearance.changed.connect(self.arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.review.go_to(self.review.step + (1 if event.key() == Qt.Key.Key_PageDown else -1))
        else:
            event.ignore()

    def arrange(self) -> None:
        self.canvas.theme = self._appearance.theme
        self.view.setGeometry(self.rect())
        self.header.setGeometry(0, 0, self.width(), self.header.height_for(self.width()))
        panel_height = self.panel.wanted_height()
        room = self.rect().marginsRemoved(QMargins(0, self.header.height(), 0, panel_height + 8))
        tall = self.window().height() > self.window().width()
        self.stage.arrange(
            (plan.tall_battle if tall else plan.wide_battle)(room, line=self.height()), self.review.match
        )
        width = min(self.width() - 16, 8 * panel_height)
        self.panel.setGeometry(QRect((self.width() - width) // 2, room.bottom() + 1, width, panel_height))
        self.panel.retranslate()
        self._follow()

    def _offer_record(self) -> None:
        button = self.header.buttons[-1]
        self._share.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _try(self, square: Square) -> None:
        try:
            self.review.try_shot(square)
        except RuleError:
            self.header.explain(self.tr("{square} is not open").format(square=square))

    def _follow(self) -> None:
        review, stage = self.review, self.stage
        game, verdict = review.positions[review.step], review.verdicts.get(review.step)
        for side in Side:
            sea = stage.target_of(side, review.match)
            firing, fleet = review.shooter is side, review.match.fleets[side.other]
            if firing and review.retry:
                sea.show(review.retry)
            else:
                # The sea being fired at shows just what the shooter knew.
                ships = fleet.ships if fleet and not firing else ()
                sea.show(game.charts[side], ships, odds=verdict.odds if verdict and firing else None)
            sea.item.recede(review.shooter is side.other)
            sea.item.point_at(review.moves[review.step].shot.square if firing and not review.retry else None)
        target = stage.target_of(review.pupil, review.match)
        tool = target.aiming if review.retry else stage.idle
        if tool is not self.view.tool:
            stage.use(tool, target)
            (target.table if review.retry else self.panel.ui.scrubber).setFocus()
        status, detail = self._retry_lines() if review.retry else self._lines()
        self.header.show_state(status, detail)
        announce(self, f"{status}. {detail}")

    def _lines(self) -> tuple[str, str]:
        review = self.review
        if review.shooter is None:
            return words.outcome(review.match), words.pairing(review.match.settings)
        side, shot = review.moves[review.step]
        number = len(review.positions[review.step].charts[side].shots) + 1
        parts = [words.shot_line(review.match, side, shot) + "."]
        if review.step in review.verdicts:
            parts.append(coach_words.comparison(review.verdicts[review.step]))
        memory = review.match.memory
        if side is Side.SECOND and memory and memory.fleets and self.header.lines == 1:
            parts.append(self.tr("It also remembered %n earlier game(s).", "", len(memory.fleets)))
        return self.tr("Review, shot {number}").format(number=number), " ".join(parts)

    def _retry_lines(self) -> tuple[str, str]:
        review = self.review
        if not (review.retry and review.retry_judged):
            return self.tr("Try again"), self.tr("Fire as you would now. Nothing here is counted.")
        shot = words.shot_line(review.match, review.pupil, review.retry.shots[-1])
        return self.tr("Try again"), f"{shot}. {coach_words.comparison(review.retry_verdict)}"
