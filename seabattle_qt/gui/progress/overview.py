"""The first page of the progress window: rank, recent form, bests, shots lost and medals."""

from math import ceil
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from seabattle_qt.career.daily import Calendar
from seabattle_qt.career.medals import Medal
from seabattle_qt.career.puzzles import PuzzleLog
from seabattle_qt.career.rating import RANK_STEP, Rank
from seabattle_qt.career.summary import Career
from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.gui.forms.panels.overview import Ui_OverviewPage
from seabattle_qt.gui.text import career_words, words
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.line_chart import Series, running_means
from seabattle_qt.gui.widgets.themed import appearance_of

_MOST_DOTS = 150
# In sizes of the text.
_CHART_HEIGHT, _WIDTH_FOR_TWO_MEDALS = 10, 36


class MedalRow(QWidget):
    def __init__(self, medal: Medal, parent: QWidget) -> None:
        super().__init__(parent)
        self._medal, self.earned = medal, False
        self._picture = Emblem(self)
        self._name, self._feat = (
            QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True) for _ in range(2)
        )
        self._feat.setProperty("role", "soft")
        self._name.setProperty("role", "heading")
        row, column = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        row.addWidget(self._picture)
        row.addLayout(column, 1)
        column.addWidget(self._name, 1, Qt.AlignmentFlag.AlignBottom)
        column.addWidget(self._feat, 1, Qt.AlignmentFlag.AlignTop)

    def show_earned(self, earned: bool) -> None:
        self.earned, name = earned, career_words.medal_name(self._medal)
        self._picture.show_square(self._medal.value, 56, faded=not earned)
        self._name.setText(name)
        self._name.setAccessibleName(
            (self.tr("{medal}: earned") if earned else self.tr("{medal}: not yet")).format(medal=name)
        )
        self._feat.setText(career_words.medal_feat(self._medal))


class Overview(QScrollArea):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setObjectName("scroller")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        page = QWidget(self)
        self.ui = ui = Ui_OverviewPage()
        page.setObjectName("page")
        ui.setupUi(page)
        ui.insignia.part = ""
        ui.shotsLost.hide()
        self.setWidget(page)
        self.medals = {medal: MedalRow(medal, page) for medal in Medal}
        self._ladder = {rank: Emblem(page) for rank in Rank}
        for step in self._ladder.values():
            step.part = ""
            ui.ladder.addWidget(step, 1, Qt.AlignmentFlag.AlignCenter)

    def show_career(self, name: str, career: Career, calendar: Calendar, puzzles: PuzzleLog) -> None:
        ui, earned = self.ui, career.medals | calendar.medals | puzzles.medals
        ui.retranslateUi(self.widget())
        ui.name.setText(name)
        self._show_rank(career)
        ui.form.show_outcomes(career.form)
        in_all = self.tr("In all, %n game(s) and {wins}.", "", career.games)
        ui.formLine.setText(in_all.format(wins=self.tr("%n win(s)", "", career.wins)))
        ui.formLine.setVisible(career.games > 0)
        for figure, label, best in (
            (ui.classic, ui.classicLabel, career.fewest_shots.get(CLASSIC.key)),
            (ui.fiveShips, ui.fiveShipsLabel, career.fewest_shots.get(FIVE_SHIPS.key)),
            (ui.streak, ui.streakLabel, career.best_streak),
            (ui.days, ui.daysLabel, calendar.best_streak),
        ):
            figure.setText(str(best or words.NOTHING))
            figure.setAccessibleName(f"{label.text()} {figure.text()}")
        ui.puzzles.show_log(puzzles)
        ui.medalsHeading.setText(
            self.tr("Medals · {earned} of {all}").format(earned=len(earned), all=len(Medal))
        )
        for medal, row in self.medals.items():
            row.show_earned(medal in earned)
        self._arrange()

    def show_shots_lost(self, by_game: list[float], waiting: int) -> None:
        """Chart the shots lost in each game. A long history has one dot for several games."""
        ui, each = self.ui, max(1, ceil(len(by_game) / _MOST_DOTS))
        dots = [fmean(by_game[at : at + each]) for at in range(0, len(by_game), each)]
        ui.shotsLost.plot([Series(dots, "text_soft", Qt.PenStyle.NoPen), Series(running_means(dots), "hit")])
        ui.shotsLost.setVisible(len(dots) > 1)
        if len(by_game) > 1:
            line = self.tr(
                "The shots that you gave away in %n game(s). Lower is better, and luck plays no part.",
                "",
                len(by_game),
            )
            line += " " + self.tr("The line is the mean of ten.")
        elif by_game:
            line = self.tr(
                "You gave away about %n shot(s) in your first game. The chart begins with the second.",
                "",
                round(by_game[0]),
            )
        else:
            line = self.tr(
                "After each game, the coach counts the shots that you gave away. They are charted here."
            )
        judging = " " + self.tr("The coach is judging %n more.", "", waiting) if waiting else ""
        ui.shotsLostLine.setText(line + judging)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _show_rank(self, career: Career) -> None:
        ui, rank, above = self.ui, career.rank, career.rank.above
        ui.insignia.show_square(career_words.rank_part(rank), 84)
        ui.rank.setText(career_words.rank_name(rank))
        if not career.rated_games:
            line = self.tr("Play the computer to earn a rating.")
        elif above:
            line = self.tr("Rating {rating}. Next rank at {next}: {rank}.").format(
                rating=career.rating, next=int(above), rank=career_words.rank_name(above)
            )
        else:
            line = self.tr("Rating {rating}. There is no higher rank.").format(rating=career.rating)
        ui.rating.setText(line)
        ui.toNextRank.setValue(
            max(0, round(100 - 100 * (above - career.rating) / RANK_STEP)) if above else 100
        )
        ui.toNextRank.setVisible(career.rated_games > 0)
        ui.toNextRank.setAccessibleName(line)
        for step, picture in self._ladder.items():
            picture.show_square(career_words.rank_part(step), 32, faded=step > rank)
            picture.setToolTip(f"{career_words.rank_name(step)} · {int(step)}")

    def _arrange(self) -> None:
        ui, text = self.ui, appearance_of(self).text_size
        ui.shotsLost.setFixedHeight(_CHART_HEIGHT * text)
        for label in ui.classicLabel, ui.fiveShipsLabel, ui.streakLabel, ui.daysLabel:
            label.setMaximumHeight(3 * label.fontMetrics().lineSpacing())
        columns = 2 if self.width() >= _WIDTH_FOR_TWO_MEDALS * text else 1
        for number, row in enumerate(sorted(self.medals.values(), key=lambda row: not row.earned)):
            ui.medals.removeWidget(row)
            ui.medals.addWidget(row, *divmod(number, columns))
        ui.medals.setColumnStretch(0, 1)
        ui.medals.setColumnStretch(1, columns - 1)
