"""The screen on which a finished game is judged, and stepped through with the odds as they stood."""

from collections import Counter

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton

from seabattle_qt.core import Chart, Mark, RuleError, Ship, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.plan import Plan, SeaArea
from seabattle_qt.gui.board.screen import Sea, TwoSeasScreen
from seabattle_qt.gui.board.sea_model import NO_SALVO, SalvoMarks
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.review import cards, overlays
from seabattle_qt.gui.review.inspecting import InspectingTool
from seabattle_qt.gui.review.layout import ReviewLayout, lay_out_review
from seabattle_qt.gui.review.legend import Legend
from seabattle_qt.gui.review.model import Review, Stage
from seabattle_qt.gui.review.panel import ReviewPanel
from seabattle_qt.gui.review.timeline import Timeline
from seabattle_qt.gui.text import coach_words, words
from seabattle_qt.gui.widgets.buttons import Glyph, IconButton
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.match import Match

_STEPS = {Qt.Key.Key_PageUp.value: -1, Qt.Key.Key_PageDown.value: 1}


class ReviewScreen(TwoSeasScreen):
    help_page = "42-coach"
    review: Review
    panel: ReviewPanel
    timeline: Timeline
    _layout: ReviewLayout

    def __init__(self, context: Context) -> None:
        actions = context.actions
        super().__init__(context, [(Glyph.SHARE, actions.share)])
        self.legend = Legend(self.canvas, self)
        self.back, self.forward = IconButton(self), IconButton(self)
        self.back.glyph, self.forward.glyph = Glyph.BACK, Glyph.FORWARD
        self.back.clicked.connect(lambda: self.review.go_to(self.review.step - 1))
        self.forward.clicked.connect(lambda: self.review.go_to(self.review.step + 1))
        self._announced = ""
        self._inspecting = InspectingTool(self.seas, self)
        self._inspecting.moved.connect(self._show_seas)
        self._inspecting.picked.connect(self._open_shot_at)
        for sea in self.seas:
            sea.aiming.fire_wanted.connect(self._try)
            sea.aiming.refused.connect(self.header.explain)
        actions.share.triggered.connect(self.offer_sharing)

    def enter(self, match: Match) -> None:
        self.review = review = Review(match, self.context.verdicts, self)
        self.panel, self.timeline = ReviewPanel(review, self.canvas, self), Timeline(review, self)
        self._announced = ""
        review.changed.connect(self._show_review)
        self.panel.show()
        self.timeline.show()
        ui = self.panel.ui
        order = [self.timeline, ui.main, ui.second, ui.fleets, ui.contents, self.back, self.forward]
        set_tab_order(*order, self.enemy.table, self.own.table)
        self.header.tab_after(self.own.table)
        self.header.offer([] if match.game.one_sided else [Glyph.SHARE])

    def leave(self) -> None:
        self.review.stop()
        self.use(self.idle, None)
        self.panel.hide()
        self.timeline.hide()
        for part in self.panel, self.timeline, self.review:
            part.deleteLater()

    def take_focus(self) -> None:
        self.timeline.setFocus()

    def state(self) -> str:
        return self.tr("Review")

    def cancel_gesture(self) -> bool:
        return self.review.leave_try()

    def default_button(self) -> QAbstractButton | None:
        return None if self.focusWidget() is self.panel.ui.contents else self.panel.ui.main

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.review.go_to(self.review.step + _STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def lay_out(self, room: QRect) -> SeaArea:
        text_size, size = round(1.15 * self.context.appearance.text_size), self.review.match.game.rules.size
        self._layout = layout = lay_out_review(
            room, text_size, len(self.review.players), size, len(self.review.shooters)
        )
        self.panel.setGeometry(layout.panel)
        self.panel.set_text_size(layout.text_size)
        self._lay_out_timeline(layout.timeline)
        largest = self.place_seas(Plan(layout.own, layout.enemy), self.review.match)
        self._show_review()
        return largest

    def _lay_out_timeline(self, area: QRect) -> None:
        size = self.back.sizeHint()
        top = area.center().y() - size.height() // 2
        for button, left, name in (
            (self.back, area.left(), self.tr("Previous shot")),
            (self.forward, area.right() + 1 - size.width(), self.tr("Next shot")),
        ):
            button.setGeometry(left, top, size.width(), size.height())
            button.setAccessibleName(name)
            button.setToolTip(name)
        self.timeline.setGeometry(area.adjusted(size.width() + 4, 0, -size.width() - 4, 0))
        self.timeline.text_size = max(10, round(0.85 * self._layout.text_size))

    def _try(self, square: Square) -> None:
        try:
            self.review.try_shot(square)
            self.header.show_state(self.state(), coach_words.judging())
        except RuleError:
            self.header.explain(self.tr("{square} is not open").format(square=words.square(square)))

    def _open_shot_at(self, sea: Sea, square: Square) -> None:
        """Go to the shot that this square shows, if it shows one."""
        review = self.review
        if review.stage is Stage.OVERVIEW or sea.model.cell(square).mark is not Mark.UNKNOWN:
            for index, (side, shot) in enumerate(review.moves):
                if shot.square == square and self.target_of(side, review.match) is sea:
                    review.open_page(index)

    @property
    def _main_shooter(self) -> Side:
        """The side whose target the page is about."""
        review = self.review
        if review.shooter is not None:
            return review.shooter
        own_fleet_judged = review.stage is Stage.END and not review.match.game.one_sided
        return review.match.me.other if own_fleet_judged else review.match.me

    def _show_review(self) -> None:
        if not self.isVisible():
            return
        review, focus = self.review, self.focusWidget()
        self.header.show_state(self.state(), cards.heading(review))
        self.panel.show_review()
        self.timeline.show_review()
        self._show_seas()
        target = self.target_of(self._main_shooter, review.match)
        was_aiming = self.view.tool is not self._inspecting
        if review.stage is not Stage.AIMING:
            self.use(self._inspecting, None)
            self.own.table.tool = self.enemy.table.tool = self._inspecting
            if was_aiming or not (focus and focus.isVisible()):
                self.timeline.setFocus()
        elif self.view.tool is not target.aiming:
            self.use(target.aiming, target)
            target.aiming.aimed = False  # The Enter that began the try must not also end it.
            target.table.setFocus()
        self._announce()

    def _show_seas(self) -> None:
        if not self.isVisible():
            return
        review, layout = self.review, self._layout
        self.legend.clear()
        for side in Side:
            sea, main = self.target_of(side, review.match), side is self._main_shooter
            if review.stage is Stage.OVERVIEW and side in review.players:
                chances = overlays.graded_shots(review, side) if review.players_judged else {}
                sea.show(Chart(review.match.settings.rules), self._ships(side.other), chances=chances)
                if main:
                    self.legend.explain_qualities(Counter(chance.quality for chance in chances.values()))
            else:
                chances = overlays.odds_on_screen(review, self._inspecting.square) if main else {}
                turn = None if review.shooter is None else review.game.turn_of(review.step)
                chart = review.game.positions[turn.first_move if turn else -1].charts[side]
                announced = main and turn in review.match.game.announced
                salvo = SalvoMarks(turn.squares) if turn and announced else NO_SALVO
                sea.show(chart, self._ships(side.other), chances=chances, salvo=salvo)
                if main and review.verdict:
                    self.legend.explain_heat(chances)
            hiding = review.hiding.get(side.other) if review.stage is Stage.END else None
            sea.item.outline(hiding.first_found if hiding else None)
            sea.item.set_dimmed(review.shooter is side.other)
            for part in sea.item, sea.table:
                part.setVisible(main or layout.own != layout.enemy)
        place = layout.enemy if self._main_shooter is review.match.near_side else layout.own
        self.legend.setGeometry(layout.legend_under(place))

    def _ships(self, owner: Side) -> tuple[Ship, ...]:
        """A sea under fire shows just what the shooter knew, and an enemy's fleet waits to be asked for."""
        review = self.review
        if review.stage in (Stage.QUESTION, Stage.AIMING) and review.shooter is owner.other:
            shown = False
        elif review.stage is Stage.END:
            shown = review.fleets_shown or owner in review.players
        else:
            shown = review.fleets_shown or (review.match.is_you(owner) and review.shooter is not owner.other)
        fleet = review.match.fleets[owner]
        return fleet.ships if fleet and shown else ()

    def _announce(self) -> None:
        review = self.review
        card = cards.card_text(review)
        quality = f"{coach_words.quality_name(card.quality)}. " if card.quality else ""
        spoken = (
            cards.verdict_text(review)
            if review.stage is Stage.OVERVIEW
            else f"{card.title}\n{quality}{card.text}"
        )
        if spoken != self._announced:
            self._announced = spoken
            self.timeline.setAccessibleDescription(spoken)
            announce(self, spoken)
