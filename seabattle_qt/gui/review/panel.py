"""Under the seas of a review: the stepper, the shots that mattered, and skill against luck."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.core.game import Side
from seabattle_qt.gui.forms.review_panel import Ui_ReviewPanel
from seabattle_qt.gui.review.model import Review
from seabattle_qt.gui.text import coach_words, words
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.line_chart import Series

_LINES = ((Side.FIRST, "text", Qt.PenStyle.SolidLine, "—"), (Side.SECOND, "hit", Qt.PenStyle.DotLine, "···"))


class ReviewPanel(QWidget):
    """A narrow panel shows one of its two halves, with a button to swap them."""

    def __init__(self, review: Review, parent: QWidget) -> None:
        super().__init__(parent)
        self._review = review
        self._moments: list[int] = []
        self.ui = ui = Ui_ReviewPanel()
        ui.setupUi(self)
        ui.back.glyph, ui.forward.glyph, ui.swap.glyph = Glyph.BACK, Glyph.FORWARD, Glyph.CHART
        ui.scrubber.setMaximum(len(review.moves))
        ui.progress.setMaximum(max(1, len(review.moves)))
        ui.scrubber.valueChanged.connect(self._scrub)
        ui.back.clicked.connect(lambda: review.go_to(review.step - 1))
        ui.forward.clicked.connect(lambda: review.go_to(review.step + 1))
        ui.swap.toggled.connect(self._show_halves)
        ui.retry.clicked.connect(review.toggle_retry)
        self.moment_buttons = (ui.moment1, ui.moment2, ui.moment3)
        for number, button in enumerate(self.moment_buttons):
            button.clicked.connect(partial(self._go_to_moment, number))
        review.changed.connect(self._follow)
        review.judged.connect(self._show_findings)
        self.retranslate()

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self._follow()

    def wanted_height(self) -> int:
        self.ui.faults.ensurePolished()
        return 2 * self.ui.back.sizeHint().height() + 3 * self.ui.faults.fontMetrics().lineSpacing() + 18

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_halves()

    def _scrub(self, step: int) -> None:
        if step != self._review.step:
            self._review.go_to(step)

    def _go_to_moment(self, number: int) -> None:
        self._review.go_to(self._moments[number])

    def _follow(self) -> None:
        review, ui = self._review, self.ui
        ui.scrubber.setValue(review.step)
        ui.retry.setChecked(review.retry is not None)
        ui.retry.setEnabled(review.can_retry)
        self._show_findings()

    def _show_halves(self) -> None:
        ui, complete = self.ui, self._review.complete
        narrow = self.width() < 38 * ui.faults.fontMetrics().height()
        ui.progress.setVisible(not complete)
        ui.swap.setVisible(narrow)
        ui.momentsHalf.setVisible(complete and not (narrow and ui.swap.isChecked()))
        ui.luckHalf.setVisible(complete and (not narrow or ui.swap.isChecked()))

    def _show_findings(self) -> None:
        review, ui = self._review, self.ui
        ui.progress.setValue(len(review.verdicts))
        self._show_halves()
        if not review.complete:
            return
        moments = review.moments(review.pupil)
        self._moments = list(moments)
        lines = []
        for button in self.moment_buttons[len(self._moments) :]:
            button.hide()
        for button, verdict in zip(self.moment_buttons, moments.values(), strict=False):
            lines.append(f"{verdict.shot.square}: {coach_words.fault_line(verdict)}")
            button.setText(str(verdict.shot.square))
            button.setAccessibleDescription(lines[-1])
            button.show()
        ui.faults.setText("\n".join(lines) or self.tr("No shot stands out as a mistake."))
        summaries = [review.summary(side) for side in Side]
        figures = (
            f"{key} {coach_words.summary_line(words.names(review.match)[side], summaries[side])}"
            for side, _, _, key in _LINES
        )
        ui.figures.setText("\n".join(figures))
        ui.luck.plot([Series(summaries[side].luck, colour, style) for side, colour, style, _ in _LINES])
