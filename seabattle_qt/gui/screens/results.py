"""The popup at the end of a battle."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.core.game import Side
from seabattle_qt.core.match import Match
from seabattle_qt.gui import words
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.forms.results import Ui_Results
from seabattle_qt.gui.models.records import figures
from seabattle_qt.gui.screens.overlay import Card
from seabattle_qt.storage.record import Record

# So long, in milliseconds and at any pace, keys that were meant as shots are ignored.
DEAF_TIME = 700


class ResultsCard(Card):
    natural_width = 420

    def __init__(self, match: Match, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self._match = match
        self._record: Record | None = None
        self.ui = ui = Ui_Results()
        ui.setupUi(self)
        ui.ornament.part = "victory" if match.game.winner is Side.FIRST else "defeat"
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

    def retranslate(self) -> None:
        ui, match = self.ui, self._match
        ui.retranslateUi(self)
        ui.title.setText(words.outcome(match.game))
        ui.reason.setText(self._reason())
        columns = (
            (ui.firstName, ui.firstSunk, ui.firstShots, ui.firstAccuracy),
            (ui.secondName, ui.secondSunk, ui.secondShots, ui.secondAccuracy),
        )
        spoken = [ui.title.text(), ui.reason.text()]
        for side, chart, (name, sunk, shots, accuracy) in zip(Side, match.game.charts, columns, strict=True):
            name.setText(words.side_name(side))
            sunk.setText(f"{len(chart.wrecks)} / {len(chart.rules.ships)}")
            shots.setText(str(len(chart.shots)))
            accuracy.setText(words.share(chart.hits, len(chart.shots)))
            rows = ((ui.sunkLabel, sunk), (ui.shotsLabel, shots), (ui.accuracyLabel, accuracy))
            spoken += [name.text(), *(f"{label.text()} {figure.text()}" for label, figure in rows)]
        ui.recordHeading.setText(
            self.tr("Your record: {pairing}").format(pairing=words.pairing(match.settings))
        )
        labels = (ui.wins, ui.losses, ui.rate, ui.streak, ui.best)
        texts = figures(self._record) if self._record else [words.NOTHING] * len(labels)
        for label, text in zip(labels, texts, strict=True):
            label.setText(text)
        captions = (ui.winsLabel, ui.lossesLabel, ui.rateLabel, ui.streakLabel, ui.bestLabel)
        spoken.append(ui.recordHeading.text())
        spoken += [f"{caption.text()} {text}" for caption, text in zip(captions, texts, strict=True)]
        self.setAccessibleDescription("\n".join(spoken))

    def _reason(self) -> str:
        game = self._match.game
        if game.resigned is not None:
            return (
                self.tr("You resigned.")
                if game.moves
                else self.tr("You resigned before firing: not counted.")
            )
        if game.winner is Side.FIRST and self._match.assisted:
            return self.tr("Won with a hint: your streak stays as it was.")
        if game.winner is Side.FIRST:
            return self.tr("The enemy's whole fleet is sunk.")
        return self.tr("Your whole fleet is sunk.")

    def _listen(self) -> None:
        self.deaf = False
