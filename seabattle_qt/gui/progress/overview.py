"""The first page of the progress screen: the rank and the medals, and then whatever figures there are."""

from math import ceil
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from seabattle_qt.career.medals import Medal
from seabattle_qt.career.rating import Rank
from seabattle_qt.career.summary import Career
from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.overview import Ui_OverviewPage
from seabattle_qt.gui.progress.older_games import OlderGames
from seabattle_qt.gui.text import career_words, words
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.scroller import Scroller
from seabattle_qt.gui.widgets.themed import appearance_of
from seabattle_qt.play.solo_games import SoloGames

_MOST_DOTS = 150
# In sizes of the text.
_CHART_HEIGHT, _MEDAL_WIDTH = 10, 20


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


class Overview(Scroller):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._store = context, context.store
        self.older_games = OlderGames(context, self)
        self.older_games.judged.connect(self._ask_for_shots_lost)
        page = self.new_page()
        self.ui = ui = Ui_OverviewPage()
        ui.setupUi(page)
        ui.rankLine.insignia_side = 84
        for section in ui.formSection, ui.bestsSection, ui.shotsLostSection, ui.puzzlesSection:
            section.hide()
        self.medals = {medal: MedalRow(medal, page) for medal in Medal}
        self._ladder = {rank: Emblem(page) for rank in Rank}
        for step in self._ladder.values():
            step.part = ""
            ui.ladder.addWidget(step, 1, Qt.AlignmentFlag.AlignCenter)

    def refresh(self) -> None:
        self._store.ask(lambda statistics: statistics.career(), self._show_career)
        self.older_games.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.older_games.stop()

    def _ask_for_shots_lost(self) -> None:
        self._store.ask(lambda statistics: statistics.shots_lost(), self._show_shots_lost)

    def _show_career(self, career: Career) -> None:
        ui, solo = self.ui, SoloGames(self._store)
        calendar, puzzles = solo.calendar(), solo.puzzle_log()
        earned = career.medals | calendar.medals | puzzles.medals
        ui.retranslateUi(self.widget())
        self._show_rank(career)
        ui.form.show_outcomes(career.form)
        in_all = self.tr("In all, %n game(s) and {wins}.", "", career.games)
        ui.formLine.setText(in_all.format(wins=self.tr("%n win(s)", "", career.wins)))
        ui.formSection.setVisible(career.games > 0)
        ui.bestsSection.setVisible(bool(career.fewest_shots or calendar.best_streak))
        ui.puzzlesSection.setVisible(bool(puzzles.solves))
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

    def _show_shots_lost(self, by_game: list[float]) -> None:
        """Chart the shots lost in each game. A long history has one dot for several games."""
        ui, each = self.ui, max(1, ceil(len(by_game) / _MOST_DOTS))
        dots = [fmean(by_game[at : at + each]) for at in range(0, len(by_game), each)]
        ui.shotsLost.plot(dots)
        ui.shotsLost.setVisible(len(dots) > 1)
        waiting = len(self.older_games.waiting)
        ui.shotsLostSection.setVisible(bool(by_game or waiting))
        if len(by_game) > 1:
            line = self.tr(
                "The shots that you gave away in %n game(s). Lower is better, and luck plays no part.",
                "",
                len(by_game),
            )
            line = words.sentences(line, self.tr("The line is the mean of ten."))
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
        judging = self.tr("The coach is judging %n more.", "", waiting) if waiting else ""
        ui.shotsLostLine.setText(words.sentences(line, judging))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _show_rank(self, career: Career) -> None:
        ui, rank = self.ui, career.rank
        rated = f"{career_words.rank_name(rank)} · {career.rating}" if career.rated_games else ""
        ui.rankLine.show_career(career, self._context.choices.level, rated)
        for step, picture in self._ladder.items():
            picture.show_square(career_words.rank_part(step), 32, faded=step > rank)
            picture.setToolTip(f"{career_words.rank_name(step)} · {int(step)}")

    def _arrange(self) -> None:
        ui, text = self.ui, appearance_of(self).text_size
        ui.shotsLost.setFixedHeight(_CHART_HEIGHT * text)
        for label in ui.classicLabel, ui.fiveShipsLabel, ui.streakLabel, ui.daysLabel:
            label.setMaximumHeight(3 * label.fontMetrics().lineSpacing())
        columns = max(1, min(3, self.width() // (_MEDAL_WIDTH * text)))
        for number, row in enumerate(sorted(self.medals.values(), key=lambda row: not row.earned)):
            ui.medals.removeWidget(row)
            ui.medals.addWidget(row, *divmod(number, columns))
        for column in range(3):
            ui.medals.setColumnStretch(column, column < columns)
