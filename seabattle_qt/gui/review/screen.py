"""The screen on which a finished game is stepped through, with the odds as they stood."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from seabattle_qt.core import RuleError, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board import plan
from seabattle_qt.gui.board.screen import TwoSeasScreen
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.review.model import Review
from seabattle_qt.gui.review.panel import ReviewPanel
from seabattle_qt.gui.text import coach_words, words
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.header import announce
from seabattle_qt.match import Match


class ReviewScreen(TwoSeasScreen):
    review: Review
    panel: ReviewPanel

    def __init__(self, context: Context) -> None:
        actions = context.actions
        super().__init__(context, Glyph.BACK, [(Glyph.SHARE, actions.share)])
        for sea in self.seas:
            sea.aiming.fire_wanted.connect(self._try)
            sea.aiming.refused.connect(self.header.explain)
        self._share = QMenu(self)
        self._share.addActions([actions.copy_record, actions.save_record])
        actions.share.triggered.connect(self._offer_record)

    def enter(self, match: Match) -> None:
        self.review = Review(match, self.context.coach, self)
        self.review.changed.connect(self._follow)
        self.panel = ReviewPanel(self.review, self)
        self.panel.show()
        self.header.tab_after(self.panel.ui.retry)

    def leave(self) -> None:
        self.review.stop()
        self.use(self.idle, None)
        self.panel.hide()
        for part in self.panel, self.review:
            part.deleteLater()

    def take_focus(self) -> None:
        self.panel.ui.scrubber.setFocus()

    def state(self) -> str:
        return self.tr("Review")

    def cancel_gesture(self) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.review.go_to(self.review.step + (1 if event.key() == Qt.Key.Key_PageDown else -1))
        else:
            event.ignore()

    def lay_out(self, room: QRect) -> plan.Place:
        panel_height = self.panel.wanted_height()
        room = room.adjusted(0, 0, 0, -panel_height - 8)
        width = min(self.width() - 16, 8 * panel_height)
        self.panel.setGeometry(QRect((self.width() - width) // 2, room.bottom() + 1, width, panel_height))
        self.panel.retranslate()
        places = (plan.tall_battle if self.tall else plan.wide_battle)(room, line=self.height())
        largest = self.place_seas(places, self.review.match)
        self._follow()
        return largest

    def _offer_record(self) -> None:
        button = self.header.buttons[-1]
        self._share.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _try(self, square: Square) -> None:
        try:
            self.review.try_shot(square)
        except RuleError:
            self.header.explain(self.tr("{square} is not open").format(square=square))

    def _follow(self) -> None:
        review = self.review
        game, verdict = review.positions[review.step], review.verdicts.get(review.step)
        for side in Side:
            sea = self.target_of(side, review.match)
            firing, fleet = review.shooter is side, review.match.fleets[side.other]
            if firing and review.retry:
                sea.show(review.retry)
            else:
                # The sea being fired at shows just what the shooter knew.
                ships = fleet.ships if fleet and not firing else ()
                sea.show(game.charts[side], ships, odds=verdict.odds if verdict and firing else None)
            sea.item.set_dimmed(review.shooter is side.other)
            sea.item.point_at(review.moves[review.step].shot.square if firing and not review.retry else None)
        target = self.target_of(review.pupil, review.match)
        tool = target.aiming if review.retry else self.idle
        if tool is not self.view.tool:
            self.use(tool, target)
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
        parts = [words.shot_line(words.names(review.match)[side], shot) + "."]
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
        shot = words.shot_line(words.names(review.match)[review.pupil], review.retry.shots[-1])
        return self.tr("Try again"), f"{shot}. {coach_words.comparison(review.retry_verdict)}"
