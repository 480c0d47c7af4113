"""A player's rank, with a bar and a line that show the way to the next."""

from PySide6.QtWidgets import QWidget

from seabattle_qt.career.rating import share_of_step
from seabattle_qt.career.summary import Career
from seabattle_qt.gui.forms.panels.rank_line import Ui_RankLine
from seabattle_qt.gui.text import career_words
from seabattle_qt.match import Level


class RankLine(QWidget):
    insignia_side = 44

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_RankLine()
        self.ui.setupUi(self)
        self.ui.insignia.show_square("", self.insignia_side)

    def show_career(self, career: Career, level: Level, heading: str = "") -> None:
        """The goal is counted in wins against ``level``. ``heading`` stands in place of the rank's name."""
        ui = self.ui
        ui.insignia.show_square(career_words.rank_part(career.rank), self.insignia_side)
        ui.rank.setText(heading or career_words.rank_name(career.rank))
        ui.goal.setText(career_words.goal(career, level))
        ui.toNextRank.setAccessibleName(ui.goal.text())
        self.show_share(share_of_step(career.rating))

    def show_share(self, share: float) -> None:
        self.ui.toNextRank.setValue(round(share * self.ui.toNextRank.maximum()))
