"""The popup at the end of a battle."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.core.game import Side
from seabattle_qt.core.link import Check
from seabattle_qt.core.match import Match
from seabattle_qt.gui import endings, words
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.forms.results import Ui_Results
from seabattle_qt.gui.models.records import figures
from seabattle_qt.gui.screens.overlay import Card
from seabattle_qt.storage.record import Outcome, Record

# So long, in milliseconds and at any pace, keys that were meant as shots are ignored.
DEAF_TIME = 700


class ResultsCard(Card):
    natural_width = 420

    def __init__(self, match: Match, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self._match = match
        self._record: Record | None = None
        self._rematch_offered = False
        self.ui = ui = Ui_Results()
        ui.setupUi(self)
        ui.ornament.part = "victory" if match.game.winner in match.sides_here else "defeat"
        if Outcome.of(match) in (Outcome.UNVERIFIED, Outcome.CHEATED):
            ui.ornament.part = "emblem"
        ui.ornament.natural_height = 100
        self.spare = [[ui.ornament]]
        ui.again.key = "Enter"
        ui.again.clicked.connect(self.accept)
        ui.look.key = actions.pause.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        ui.look.clicked.connect(self.reject)
        ui.review.bind(actions.review)
        ui.newGame.bind(actions.new_game)
        self.deaf = True
        QTimer.singleShot(DEAF_TIME, self, self._listen)
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.again

    def show_record(self, record: Record) -> None:
        self._record = record
        self.retranslate()

    def note_rematch(self, *, offered: bool) -> None:
        self._rematch_offered = offered
        self.retranslate()

    def retranslate(self) -> None:
        ui, match = self.ui, self._match
        ui.retranslateUi(self)
        ui.title.setText(words.breakable(words.outcome(match)))
        friend_is_gone = match.link and match.link.check is Check.UNVERIFIED
        if not (match.settings.level or friend_is_gone):
            ui.again.setText(self.tr("Accept the rematch") if self._rematch_offered else self.tr("Rematch"))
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
            if len(match.sides_here) > 1
            else self.tr("Your record: {pairing}")
        )
        ui.recordHeading.setText(
            whose.format(
                name=words.breakable(words.names(match)[match.me]), pairing=words.pairing(match.settings)
            )
        )
        labels = (ui.wins, ui.losses, ui.rate, ui.streak, ui.best)
        texts = figures(self._record) if self._record else [words.NOTHING] * len(labels)
        for label, text in zip(labels, texts, strict=True):
            label.setText(text)
        captions = (ui.winsLabel, ui.lossesLabel, ui.rateLabel, ui.streakLabel, ui.bestLabel)
        spoken.append(ui.recordHeading.text())
        spoken += [f"{caption.text()} {text}" for caption, text in zip(captions, texts, strict=True)]
        self.setAccessibleDescription("\n".join(spoken))

    def _listen(self) -> None:
        self.deaf = False
