"""The review's words and buttons: the verdict, the card of the open page, and the list of mistakes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QListWidgetItem, QWidget

from seabattle_qt.analysis.findings import Quality
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.canvas import Canvas
from seabattle_qt.gui.board.items.chances import QUALITY_COLOURS, QUALITY_SIGNS, chance_pixmap, ink_on
from seabattle_qt.gui.board.sea_model import Chance
from seabattle_qt.gui.forms.panels.review_panel import Ui_ReviewPanel
from seabattle_qt.gui.review import cards
from seabattle_qt.gui.review.model import OVERVIEW, Review, Stage
from seabattle_qt.gui.text import coach_words, words

_STEP = Qt.ItemDataRole.UserRole
# In sizes of the text: a panel this high has room for the verdict and the list beside the card.
_ROOMY = 36


class _Offer(NamedTuple):
    """What a button says and does. One with no label is hidden."""

    label: str
    act: Callable[[], object]


class ReviewPanel(QFrame):
    """A low panel shows only the open page."""

    def __init__(self, review: Review, canvas: Canvas, parent: QWidget) -> None:
        super().__init__(parent)
        self._review, self._canvas = review, canvas
        self._text_size = 0
        self.ui = ui = Ui_ReviewPanel()
        ui.setupUi(self)
        ui.main.clicked.connect(lambda: self._main_offer().act())
        ui.second.clicked.connect(lambda: self._second_offer().act())
        ui.fleets.toggled.connect(review.show_fleets)
        ui.contents.itemClicked.connect(self._open_page)
        ui.contents.itemActivated.connect(self._open_page)

    def set_text_size(self, pixels: int) -> None:
        """Size the panel's text and spacing. The screen chooses the size, to leave room for a sea."""
        self._text_size = pixels
        larger = round(pixels * (1.2 if self._roomy else 1.1))
        self.setStyleSheet(
            f"QLabel, QPushButton, QListWidget {{ font-size: {pixels}px; }}"
            f"#verdict, #title {{ font-size: {larger}px; font-weight: 700; }}"
            f"QPushButton, #main {{ min-height: {max(42, 3 * pixels)}px; }}"
            f"#main {{ font-size: {larger if self._roomy else pixels}px; }}"
        )
        gap = round(pixels * (1.1 if self._roomy else 0.7))
        self.ui.panelLayout.setContentsMargins(gap, gap, gap, gap)
        self.ui.pageLayout.setSpacing(round(pixels * (0.7 if self._roomy else 0.3)))
        self.ui.overviewLayout.setSpacing(pixels // 2 * self._roomy)
        self.ui.retranslateUi(self)
        self.ui.contents.setIconSize(QSize(pixels, pixels) * 1.6)
        self.ui.contents.clear()

    def show_review(self) -> None:
        ui, roomy, stage = self.ui, self._roomy, self._review.stage
        card, overview = cards.card_text(self._review), stage is Stage.OVERVIEW
        ui.overview.setVisible(roomy or overview)
        ui.rule.setVisible(roomy)
        ui.title.setText(card.title)
        ui.title.setVisible(bool(card.title))
        ui.text.setText(card.text)
        ui.text.setVisible(not overview or self.height() > 30 * self._text_size)
        ui.quality.setVisible(card.quality is not None and self.height() > 20 * self._text_size)
        if card.quality:
            ui.quality.setText(
                f"{QUALITY_SIGNS[card.quality]} {coach_words.quality_name(card.quality)}".strip()
            )
            colour = self._canvas.theme.colour(QUALITY_COLOURS[card.quality])
            ink = ink_on(self._canvas.theme, colour)
            ui.quality.setStyleSheet(f"background: {colour.name()}; color: {ink.name()}")
        self._show_scores()
        self._show_contents()
        self._show_buttons()

    @property
    def _roomy(self) -> bool:
        return self.height() >= _ROOMY * self._text_size

    def _show_scores(self) -> None:
        review, ui = self._review, self.ui
        ui.verdict.setText(cards.verdict_text(review))
        rows = ((ui.firstName, ui.firstLost, ui.firstLuck), (ui.secondName, ui.secondLost, ui.secondLuck))
        for side, (name, lost, luck) in zip(Side, rows, strict=True):
            for part in name, lost, luck:
                part.setVisible(side in review.shooters)
            whose, summary = words.names(review.match)[side], review.game.summary(side)
            name.setText(name.fontMetrics().elidedText(whose, Qt.TextElideMode.ElideRight, self.width() // 3))
            judged = bool(review.game.verdicts_of(side)) and not review.game.unjudged(side)
            lost.setText(QLocale().toString(float(summary.shots_lost), "f", 1) if judged else words.NOTHING)
            lost.setAccessibleName(f"{whose}, {ui.lostLabel.text()} {lost.text()}")
            luck.setText(_signed(summary.luck[-1]) if judged else words.NOTHING)
            luck.setAccessibleName(f"{whose}, {ui.luckLabel.text()} {luck.text()}")

    def _show_contents(self) -> None:
        review, contents = self._review, self.ui.contents
        pages = {
            OVERVIEW: self.tr("All your shots") if len(review.players) == 1 else self.tr("All the shots"),
            **{index: cards.mistake_title(review, index) for index in review.mistakes},
            len(review.moves): cards.last_title(review),
        }
        if contents.count() != len(pages):
            contents.clear()
            for step, title in pages.items():
                item = QListWidgetItem(title, contents)
                item.setData(_STEP, step)
                if step in review.mistakes:
                    item.setIcon(self._mistake_icon())
        contents.setCurrentRow(list(pages).index(review.step) if review.step in pages else -1)
        contents.setVisible(self._roomy)

    def _mistake_icon(self) -> QIcon:
        mark = Chance(0, 0, False, Quality.MISTAKE, numbered=False)
        icon = QIcon(pixmap := chance_pixmap(self._canvas, mark, self.ui.contents.iconSize().width()))
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon

    def _show_buttons(self) -> None:
        review, ui, stage = self._review, self.ui, self._review.stage
        ui.main.setText(self._main_offer().label)
        side_by_side = self.height() < 20 * self._text_size
        ui.main.key = "" if stage is Stage.AIMING else "Enter"
        ui.main.setEnabled(review.players_judged or stage is Stage.AIMING)
        second = self._second_offer().label
        ui.second.setText(second)
        ui.second.key = "Esc" if stage is Stage.AIMING else ""
        ui.second.setVisible(bool(second))
        ui.fleets.setVisible(not second)
        ui.buttons.setDirection(
            ui.buttons.Direction.LeftToRight if side_by_side else ui.buttons.Direction.TopToBottom
        )

    def _main_offer(self) -> _Offer:
        review = self._review
        if review.stage is Stage.QUESTION:
            return _Offer(self.tr("Try it"), review.begin_try)
        if review.stage is Stage.AIMING:
            return _Offer(self.tr("Show the answer"), partial(review.go_to, review.step))
        if review.stage is Stage.END:
            return _Offer(self.tr("To the start"), partial(review.go_to, OVERVIEW))
        if review.next_mistake is None:
            label = self.tr("Hiding") if review.match.screen_shared else cards.last_title(review)
            return _Offer(label, partial(review.go_to, len(review.moves)))
        label = self.tr("First mistake") if review.stage is Stage.OVERVIEW else self.tr("Next mistake")
        return _Offer(label, partial(review.open_page, review.next_mistake))

    def _second_offer(self) -> _Offer:
        review = self._review
        return {
            Stage.QUESTION: _Offer(self.tr("Show the answer"), partial(review.go_to, review.step)),
            Stage.AIMING: _Offer(self.tr("Cancel"), review.leave_try),
            Stage.TRIED: _Offer(self.tr("Try again"), review.begin_try),
        }.get(review.stage, _Offer(self.tr("Try it") if review.can_try else "", review.begin_try))

    def _open_page(self, item: QListWidgetItem) -> None:
        self._review.open_page(item.data(_STEP))


def _signed(luck: float) -> str:
    return ("−" if luck <= -0.05 else "+") + QLocale().toString(abs(luck), "f", 1)
