"""The page with today's results of all players, and the score of each pair."""

from functools import partial
from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import days, puzzle_words, words
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.fitted_text import FittedLabel
from seabattle_qt.gui.widgets.scroller import Scroller
from seabattle_qt.play.job import Job
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.storage.tally import Tally

_FACE_SIDE = 48
_WIDEST = 46  # In sizes of the text.


class FamilyPage(Scroller):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._context, self._players = context, context.players
        self._scores: dict[int, dict[int, Tally]] = {}

    def refresh(self) -> None:
        self._scores = {}
        for player in self._players.everyone:
            reply = Job(self).expect(partial(self._take_scores, player))
            self._context.store.ask(lambda statistics: statistics.scores_here(), reply, player)

    def _take_scores(self, player: int, scores: dict[int, Tally]) -> None:
        self._scores[player] = scores
        if self._scores.keys() >= set(self._players.everyone):
            page = self.new_page()
            page.setMaximumWidth(_WIDEST * self._context.appearance.text_size)
            column = QVBoxLayout(page)
            for table in self._today(), self._pairs():
                column.addLayout(table)
                column.addSpacing(12)
            column.addStretch()

    def _today(self) -> QGridLayout:
        table, today = QGridLayout(), days.today()
        table.addWidget(_label(self.tr("Today"), "figure"), 0, 0, 1, 2)
        headings = self.tr("Challenge"), self.tr("Puzzle")
        for column, heading in enumerate(headings, 2):
            table.addWidget(_label(heading, "soft"), 0, column)
        for row, player in enumerate(self._players.everyone, 1):
            solo = SoloGames(self._context.store, player)
            score = next((each for each in solo.calendar().scores if each.day == today), None)
            solve = solo.puzzle_log().days.get(today)
            shots = self.tr("%n shot(s)", "", len(score.shots)) if score else words.NOTHING
            time = puzzle_words.clock(solve.seconds) if solve else words.NOTHING
            if solve and solve.hints:
                time += " · " + self.tr("%n hint(s)", "", solve.hints)
            _add_row(table, row, self._face(player), self._name(player), _label(shots), _label(time))
        return table

    def _pairs(self) -> QGridLayout:
        table = QGridLayout()
        table.addWidget(_label(self.tr("At this screen"), "figure"), 0, 0, 1, 5)
        scores = {pair: self._score(*pair) for pair in combinations(self._players.everyone, 2)}
        played = sorted((pair for pair in scores if any(scores[pair])), key=lambda pair: -sum(scores[pair]))
        for row, (one, other) in enumerate(played, 1):
            score = _label("{} : {}".format(*scores[one, other]), "status")
            _add_row(
                table, row, self._face(one), self._name(one), score, self._name(other), self._face(other)
            )
        if not played:
            invitation = self.tr("Play each other through Friends, and each pair's score is kept here.")
            table.addWidget(_label(invitation, "soft"), 1, 0, 1, 5)
        return table

    def _score(self, one: int, other: int) -> tuple[int, int]:
        """By the longer of the two records, since one player may have reset theirs."""
        own, theirs = self._scores[one].get(other, Tally()), self._scores[other].get(one, Tally())
        return (own.wins, own.losses) if own.games >= theirs.games else (theirs.losses, theirs.wins)

    def _face(self, player: int) -> Emblem:
        picture, face = Emblem(self), self._players.face(player)
        picture.show_square(face.part, _FACE_SIDE, face.colour)
        return picture

    def _name(self, player: int) -> FittedLabel:
        label = _label(words.breakable(self._players.name(player)), "figure")
        label.ink = self._players.face(player).colour
        return label


def _label(text: str, role: str = "heading") -> FittedLabel:
    label = FittedLabel(text, textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter)
    label.setWordWrap(True)
    label.setContentsMargins(2, 0, 2, 0)  # So that a name as wide as its cell keeps off the next.
    label.setProperty("role", role)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return label


def _add_row(table: QGridLayout, row: int, *cells: QWidget) -> None:
    for column, cell in enumerate(cells):
        table.addWidget(cell, row, column)
        table.setColumnStretch(column, (2 + bool(cell.ink)) if isinstance(cell, FittedLabel) else 0)
