# Generated from ui/panels/overview.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from seabattle_qt.gui.progress.form_strip import FormStrip
from seabattle_qt.gui.progress.puzzle_times import PuzzleTimes
from seabattle_qt.gui.widgets.fitted_text import FittedLabel
from seabattle_qt.gui.widgets.line_chart import LineChart
from seabattle_qt.gui.widgets.rank_line import RankLine

class Ui_OverviewPage(object):
    def setupUi(self, OverviewPage):
        if not OverviewPage.objectName():
            OverviewPage.setObjectName(u"OverviewPage")
        self.whole = QVBoxLayout(OverviewPage)
        self.whole.setSpacing(7)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(0, 0, 4, 0)
        self.rankNote = QFrame(OverviewPage)
        self.rankNote.setObjectName(u"rankNote")
        self.rankNote.setProperty(u"role", u"note")
        self.rankLayout = QVBoxLayout(self.rankNote)
        self.rankLayout.setSpacing(6)
        self.rankLayout.setObjectName(u"rankLayout")
        self.rankLayout.setContentsMargins(10, 10, 10, 10)
        self.rankLine = RankLine(self.rankNote)
        self.rankLine.setObjectName(u"rankLine")

        self.rankLayout.addWidget(self.rankLine)

        self.ladder = QHBoxLayout()
        self.ladder.setSpacing(0)
        self.ladder.setObjectName(u"ladder")

        self.rankLayout.addLayout(self.ladder)


        self.whole.addWidget(self.rankNote)

        self.medalsHeading = QLabel(OverviewPage)
        self.medalsHeading.setObjectName(u"medalsHeading")
        self.medalsHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.medalsHeading.setProperty(u"role", u"heading")

        self.whole.addWidget(self.medalsHeading)

        self.medals = QGridLayout()
        self.medals.setSpacing(6)
        self.medals.setObjectName(u"medals")

        self.whole.addLayout(self.medals)

        self.formSection = QWidget(OverviewPage)
        self.formSection.setObjectName(u"formSection")
        self.formLayout = QVBoxLayout(self.formSection)
        self.formLayout.setSpacing(6)
        self.formLayout.setObjectName(u"formLayout")
        self.formLayout.setContentsMargins(0, 6, 0, 0)
        self.formHeading = QLabel(self.formSection)
        self.formHeading.setObjectName(u"formHeading")
        self.formHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.formHeading.setWordWrap(True)
        self.formHeading.setProperty(u"role", u"heading")

        self.formLayout.addWidget(self.formHeading)

        self.form = FormStrip(self.formSection)
        self.form.setObjectName(u"form")

        self.formLayout.addWidget(self.form)

        self.formLine = QLabel(self.formSection)
        self.formLine.setObjectName(u"formLine")
        self.formLine.setTextFormat(Qt.TextFormat.PlainText)
        self.formLine.setWordWrap(True)
        self.formLine.setProperty(u"role", u"soft")

        self.formLayout.addWidget(self.formLine)


        self.whole.addWidget(self.formSection)

        self.bestsSection = QWidget(OverviewPage)
        self.bestsSection.setObjectName(u"bestsSection")
        self.bestsLayout = QVBoxLayout(self.bestsSection)
        self.bestsLayout.setSpacing(6)
        self.bestsLayout.setObjectName(u"bestsLayout")
        self.bestsLayout.setContentsMargins(0, 6, 0, 0)
        self.bestsHeading = QLabel(self.bestsSection)
        self.bestsHeading.setObjectName(u"bestsHeading")
        self.bestsHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.bestsHeading.setProperty(u"role", u"heading")

        self.bestsLayout.addWidget(self.bestsHeading)

        self.bests = QGridLayout()
        self.bests.setSpacing(2)
        self.bests.setObjectName(u"bests")
        self.classic = QLabel(self.bestsSection)
        self.classic.setObjectName(u"classic")
        self.classic.setTextFormat(Qt.TextFormat.PlainText)
        self.classic.setProperty(u"role", u"figure")
        self.classic.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.bests.addWidget(self.classic, 0, 0, 1, 1)

        self.classicLabel = FittedLabel(self.bestsSection)
        self.classicLabel.setObjectName(u"classicLabel")
        self.classicLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.classicLabel.setWordWrap(True)
        self.classicLabel.setProperty(u"role", u"soft")
        self.classicLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.classicLabel.sizePolicy().hasHeightForWidth())
        self.classicLabel.setSizePolicy(sizePolicy)

        self.bests.addWidget(self.classicLabel, 1, 0, 1, 1)

        self.fiveShips = QLabel(self.bestsSection)
        self.fiveShips.setObjectName(u"fiveShips")
        self.fiveShips.setTextFormat(Qt.TextFormat.PlainText)
        self.fiveShips.setProperty(u"role", u"figure")
        self.fiveShips.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.bests.addWidget(self.fiveShips, 0, 1, 1, 1)

        self.fiveShipsLabel = FittedLabel(self.bestsSection)
        self.fiveShipsLabel.setObjectName(u"fiveShipsLabel")
        self.fiveShipsLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.fiveShipsLabel.setWordWrap(True)
        self.fiveShipsLabel.setProperty(u"role", u"soft")
        self.fiveShipsLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        sizePolicy.setHeightForWidth(self.fiveShipsLabel.sizePolicy().hasHeightForWidth())
        self.fiveShipsLabel.setSizePolicy(sizePolicy)

        self.bests.addWidget(self.fiveShipsLabel, 1, 1, 1, 1)

        self.streak = QLabel(self.bestsSection)
        self.streak.setObjectName(u"streak")
        self.streak.setTextFormat(Qt.TextFormat.PlainText)
        self.streak.setProperty(u"role", u"figure")
        self.streak.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.bests.addWidget(self.streak, 0, 2, 1, 1)

        self.streakLabel = FittedLabel(self.bestsSection)
        self.streakLabel.setObjectName(u"streakLabel")
        self.streakLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.streakLabel.setWordWrap(True)
        self.streakLabel.setProperty(u"role", u"soft")
        self.streakLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        sizePolicy.setHeightForWidth(self.streakLabel.sizePolicy().hasHeightForWidth())
        self.streakLabel.setSizePolicy(sizePolicy)

        self.bests.addWidget(self.streakLabel, 1, 2, 1, 1)

        self.days = QLabel(self.bestsSection)
        self.days.setObjectName(u"days")
        self.days.setTextFormat(Qt.TextFormat.PlainText)
        self.days.setProperty(u"role", u"figure")
        self.days.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.bests.addWidget(self.days, 0, 3, 1, 1)

        self.daysLabel = FittedLabel(self.bestsSection)
        self.daysLabel.setObjectName(u"daysLabel")
        self.daysLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.daysLabel.setWordWrap(True)
        self.daysLabel.setProperty(u"role", u"soft")
        self.daysLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        sizePolicy.setHeightForWidth(self.daysLabel.sizePolicy().hasHeightForWidth())
        self.daysLabel.setSizePolicy(sizePolicy)

        self.bests.addWidget(self.daysLabel, 1, 3, 1, 1)

        self.bests.setColumnStretch(0, 1)
        self.bests.setColumnStretch(1, 1)
        self.bests.setColumnStretch(2, 1)
        self.bests.setColumnStretch(3, 1)

        self.bestsLayout.addLayout(self.bests)


        self.whole.addWidget(self.bestsSection)

        self.shotsLostSection = QWidget(OverviewPage)
        self.shotsLostSection.setObjectName(u"shotsLostSection")
        self.shotsLostLayout = QVBoxLayout(self.shotsLostSection)
        self.shotsLostLayout.setSpacing(6)
        self.shotsLostLayout.setObjectName(u"shotsLostLayout")
        self.shotsLostLayout.setContentsMargins(0, 6, 0, 0)
        self.shotsLostHeading = QLabel(self.shotsLostSection)
        self.shotsLostHeading.setObjectName(u"shotsLostHeading")
        self.shotsLostHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.shotsLostHeading.setProperty(u"role", u"heading")

        self.shotsLostLayout.addWidget(self.shotsLostHeading)

        self.shotsLost = LineChart(self.shotsLostSection)
        self.shotsLost.setObjectName(u"shotsLost")

        self.shotsLostLayout.addWidget(self.shotsLost)

        self.shotsLostLine = QLabel(self.shotsLostSection)
        self.shotsLostLine.setObjectName(u"shotsLostLine")
        self.shotsLostLine.setTextFormat(Qt.TextFormat.PlainText)
        self.shotsLostLine.setWordWrap(True)
        self.shotsLostLine.setProperty(u"role", u"soft")

        self.shotsLostLayout.addWidget(self.shotsLostLine)


        self.whole.addWidget(self.shotsLostSection)

        self.puzzlesSection = QWidget(OverviewPage)
        self.puzzlesSection.setObjectName(u"puzzlesSection")
        self.puzzlesLayout = QVBoxLayout(self.puzzlesSection)
        self.puzzlesLayout.setSpacing(6)
        self.puzzlesLayout.setObjectName(u"puzzlesLayout")
        self.puzzlesLayout.setContentsMargins(0, 6, 0, 0)
        self.puzzlesHeading = QLabel(self.puzzlesSection)
        self.puzzlesHeading.setObjectName(u"puzzlesHeading")
        self.puzzlesHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.puzzlesHeading.setProperty(u"role", u"heading")

        self.puzzlesLayout.addWidget(self.puzzlesHeading)

        self.puzzles = PuzzleTimes(self.puzzlesSection)
        self.puzzles.setObjectName(u"puzzles")

        self.puzzlesLayout.addWidget(self.puzzles)


        self.whole.addWidget(self.puzzlesSection)

        self.rest = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.whole.addItem(self.rest)


        self.retranslateUi(OverviewPage)

        QMetaObject.connectSlotsByName(OverviewPage)
    # setupUi

    def retranslateUi(self, OverviewPage):
        self.formHeading.setText(QCoreApplication.translate("OverviewPage", u"Recent form", None))
        self.bestsHeading.setText(QCoreApplication.translate("OverviewPage", u"Bests", None))
        self.classicLabel.setText(QCoreApplication.translate("OverviewPage", u"Fewest shots, Classic", None))
        self.fiveShipsLabel.setText(QCoreApplication.translate("OverviewPage", u"Fewest shots, Five ships", None))
        self.streakLabel.setText(QCoreApplication.translate("OverviewPage", u"Wins in a row", None))
        self.daysLabel.setText(QCoreApplication.translate("OverviewPage", u"Days in a row", None))
        self.shotsLostHeading.setText(QCoreApplication.translate("OverviewPage", u"Shots lost", None))
        self.puzzlesHeading.setText(QCoreApplication.translate("OverviewPage", u"Puzzles", None))
        pass
    # retranslateUi

