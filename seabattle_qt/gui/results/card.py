"""The popup at the end of a battle."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, SignalInstance
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton
from shiboken6 import isValid

from seabattle_qt.core.game import Side
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.results import Ui_Results
from seabattle_qt.gui.text import endings, words
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.match import Check, Match
from seabattle_qt.storage.tally import Tally

# So long, in milliseconds and at any pace, keys that were meant as shots are ignored.
DEAF_TIME = 700


class ResultsCard(Card):
    natural_width = 420

    def __init__(self, match: Match, context: Context) -> None:
        super().__init__(context.window)
        actions = context.actions
        self._match = match
        self._tally: Tally | None = None
        self._rematch_offered: Callable[[], bool] = lambda: False
        self.ui = ui = Ui_Results()
        ui.setupUi(self)
        winner = match.outcome.winner
        ui.ornament.part = "emblem" if winner is None else "victory" if match.is_here(winner) else "defeat"
        ui.ornament.natural_height = 100
        self.optional_widgets = [[ui.ornament]]
        ui.again.key = "Enter"
        ui.again.clicked.connect(self.accept)
        ui.look.key = actions.pause.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        ui.look.clicked.connect(self.reject)
        ui.review.bind(actions.review)
        ui.newGame.bind(actions.new_game)
        self.ignores_keys = True
        context.store.tallies([match.settings], self._show_tally)
        QTimer.singleShot(DEAF_TIME, self, self._listen)
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.again

    def note_rematch_from(self, changed: SignalInstance, offered: Callable[[], bool]) -> None:
        self._rematch_offered = offered
        changed.connect(self.retranslate)
        self.retranslate()

    def _show_tally(self, tallies: list[Tally]) -> None:
        if isValid(self):
            (self._tally,) = tallies
            self.retranslate()

    def retranslate(self) -> None:
        ui, match = self.ui, self._match
        ui.retranslateUi(self)
        ui.title.setText(words.breakable(words.outcome(match)))
        friend_is_gone = match.check is Check.UNVERIFIED
        if not (match.settings.level or friend_is_gone):
            ui.again.setText(self.tr("Accept the rematch") if self._rematch_offered() else self.tr("Rematch"))
        ui.reason.setText(endings.explain(match))
        columns = (
            (ui.firstName, ui.firstSunk, ui.firstShots, ui.firstAccuracy),
            (ui.secondName, ui.secondSunk, ui.secondShots, ui.secondAccuracy),
        )
        spoken = [ui.title.text(), ui.reason.text()]
        for side, chart, (name, sunk, shots, accuracy) in zip(Side, match.game.charts, columns, strict=True):
            name.setText(
                ui.firstName.fontMetrics().elidedText(
                    words.names(match)[side], Qt.TextElideMode.ElideRight, 100
                )
            )
            sunk.setText(f"{len(chart.wrecks)} / {len(chart.rules.ships)}")
            shots.setText(str(len(chart.shots)))
            accuracy.setText(words.share(chart.hits, len(chart.shots)))
            rows = ((ui.sunkLabel, sunk), (ui.shotsLabel, shots), (ui.accuracyLabel, accuracy))
            spoken += [name.text(), *(f"{label.text()} {figure.text()}" for label, figure in rows)]
        whose = (
            self.tr("{name}'s record: {pairing}")
            if match.screen_shared
            else self.tr("Your record: {pairing}")
        )
        ui.recordHeading.setText(
            whose.format(
                name=words.breakable(words.names(match)[match.me]), pairing=words.pairing(match.settings)
            )
        )
        labels = (ui.wins, ui.losses, ui.rate, ui.streak, ui.best)
        texts = words.figures(self._tally) if self._tally else [words.NOTHING] * len(labels)
        for label, text in zip(labels, texts, strict=True):
            label.setText(text)
        captions = (ui.winsLabel, ui.lossesLabel, ui.rateLabel, ui.streakLabel, ui.bestLabel)
        spoken.append(ui.recordHeading.text())
        spoken += [f"{caption.text()} {text}" for caption, text in zip(captions, texts, strict=True)]
        self.setAccessibleDescription("\n".join(spoken))

    def _listen(self) -> None:
        self.ignores_keys = False
