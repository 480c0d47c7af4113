# Generated from ui/popups/results.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from seabattle_qt.gui.board.sea_picture import SeaPicture
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.fitted_text import FittedLabel
from seabattle_qt.gui.widgets.rank_line import RankLine

class Ui_Results(object):
    def setupUi(self, Results):
        if not Results.objectName():
            Results.setObjectName(u"Results")
        self.layout6 = QVBoxLayout(Results)
        self.layout6.setSpacing(6)
        self.layout6.setObjectName(u"layout6")
        self.layout6.setContentsMargins(18, 16, 18, 18)
        self.ornament = Emblem(Results)
        self.ornament.setObjectName(u"ornament")

        self.layout6.addWidget(self.ornament)

        self.fleet = SeaPicture(Results)
        self.fleet.setObjectName(u"fleet")

        self.layout6.addWidget(self.fleet)

        self.titleRow = QHBoxLayout()
        self.titleRow.setObjectName(u"titleRow")
        self.title = QLabel(Results)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setWordWrap(True)

        self.titleRow.addWidget(self.title)


        self.layout6.addLayout(self.titleRow)

        self.advance = QFrame(Results)
        self.advance.setObjectName(u"advance")
        self.advance.setProperty(u"role", u"note")
        self.advanceLayout = QVBoxLayout(self.advance)
        self.advanceLayout.setSpacing(4)
        self.advanceLayout.setObjectName(u"advanceLayout")
        self.advanceLayout.setContentsMargins(8, 6, 8, 6)
        self.rankLine = RankLine(self.advance)
        self.rankLine.setObjectName(u"rankLine")

        self.advanceLayout.addWidget(self.rankLine)

        self.score = QLabel(self.advance)
        self.score.setObjectName(u"score")
        self.score.setTextFormat(Qt.TextFormat.PlainText)
        self.score.setProperty(u"role", u"figure")
        self.score.setWordWrap(True)
        self.score.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.advanceLayout.addWidget(self.score)

        self.newsRow = QHBoxLayout()
        self.newsRow.setSpacing(6)
        self.newsRow.setObjectName(u"newsRow")
        self.medals = QHBoxLayout()
        self.medals.setSpacing(0)
        self.medals.setObjectName(u"medals")

        self.newsRow.addLayout(self.medals)

        self.news = QLabel(self.advance)
        self.news.setObjectName(u"news")
        self.news.setTextFormat(Qt.TextFormat.PlainText)
        self.news.setProperty(u"role", u"heading")
        self.news.setWordWrap(True)

        self.newsRow.addWidget(self.news)

        self.nextLevel = KeyButton(self.advance)
        self.nextLevel.setObjectName(u"nextLevel")
        self.nextLevel.setAutoDefault(True)

        self.newsRow.addWidget(self.nextLevel)

        self.headStart = KeyButton(self.advance)
        self.headStart.setObjectName(u"headStart")
        self.headStart.setAutoDefault(True)

        self.newsRow.addWidget(self.headStart)

        self.newsRow.setStretch(1, 1)

        self.advanceLayout.addLayout(self.newsRow)


        self.layout6.addWidget(self.advance)

        self.reason = QLabel(Results)
        self.reason.setObjectName(u"reason")
        self.reason.setTextFormat(Qt.TextFormat.PlainText)
        self.reason.setProperty(u"role", u"soft")
        self.reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.reason.setWordWrap(True)

        self.layout6.addWidget(self.reason)

        self.verdict = QLabel(Results)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verdict.setWordWrap(True)

        self.layout6.addWidget(self.verdict)

        self.remark = QWidget(Results)
        self.remark.setObjectName(u"remark")
        self.remarkRow = QHBoxLayout(self.remark)
        self.remarkRow.setSpacing(8)
        self.remarkRow.setObjectName(u"remarkRow")
        self.remarkRow.setContentsMargins(8, 0, 0, 0)
        self.portrait = Emblem(self.remark)
        self.portrait.setObjectName(u"portrait")

        self.remarkRow.addWidget(self.portrait)

        self.remarkLine = QLabel(self.remark)
        self.remarkLine.setObjectName(u"remarkLine")
        self.remarkLine.setTextFormat(Qt.TextFormat.PlainText)
        self.remarkLine.setWordWrap(True)
        self.remarkLine.setProperty(u"role", u"soft")

        self.remarkRow.addWidget(self.remarkLine)


        self.layout6.addWidget(self.remark)

        self.gap1 = QSpacerItem(0, 2, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

        self.layout6.addItem(self.gap1)

        self.layout2 = QGridLayout()
        self.layout2.setSpacing(4)
        self.layout2.setObjectName(u"layout2")
        self.firstName = FittedLabel(Results)
        self.firstName.setObjectName(u"firstName")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.firstName.sizePolicy().hasHeightForWidth())
        self.firstName.setSizePolicy(sizePolicy)
        self.firstName.setWordWrap(True)
        self.firstName.setTextFormat(Qt.TextFormat.PlainText)
        self.firstName.setProperty(u"role", u"heading")
        self.firstName.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.firstName, 0, 1, 1, 1)

        self.secondName = FittedLabel(Results)
        self.secondName.setObjectName(u"secondName")
        sizePolicy.setHeightForWidth(self.secondName.sizePolicy().hasHeightForWidth())
        self.secondName.setSizePolicy(sizePolicy)
        self.secondName.setWordWrap(True)
        self.secondName.setTextFormat(Qt.TextFormat.PlainText)
        self.secondName.setProperty(u"role", u"heading")
        self.secondName.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.secondName, 0, 2, 1, 1)

        self.sunkLabel = QLabel(Results)
        self.sunkLabel.setObjectName(u"sunkLabel")
        self.sunkLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.layout2.addWidget(self.sunkLabel, 1, 0, 1, 1)

        self.firstSunk = QLabel(Results)
        self.firstSunk.setObjectName(u"firstSunk")
        self.firstSunk.setTextFormat(Qt.TextFormat.PlainText)
        self.firstSunk.setProperty(u"role", u"figure")
        self.firstSunk.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.firstSunk, 1, 1, 1, 1)

        self.secondSunk = QLabel(Results)
        self.secondSunk.setObjectName(u"secondSunk")
        self.secondSunk.setTextFormat(Qt.TextFormat.PlainText)
        self.secondSunk.setProperty(u"role", u"figure")
        self.secondSunk.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.secondSunk, 1, 2, 1, 1)

        self.shotsLabel = QLabel(Results)
        self.shotsLabel.setObjectName(u"shotsLabel")
        self.shotsLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.layout2.addWidget(self.shotsLabel, 2, 0, 1, 1)

        self.firstShots = QLabel(Results)
        self.firstShots.setObjectName(u"firstShots")
        self.firstShots.setTextFormat(Qt.TextFormat.PlainText)
        self.firstShots.setProperty(u"role", u"figure")
        self.firstShots.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.firstShots, 2, 1, 1, 1)

        self.secondShots = QLabel(Results)
        self.secondShots.setObjectName(u"secondShots")
        self.secondShots.setTextFormat(Qt.TextFormat.PlainText)
        self.secondShots.setProperty(u"role", u"figure")
        self.secondShots.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.secondShots, 2, 2, 1, 1)

        self.accuracyLabel = QLabel(Results)
        self.accuracyLabel.setObjectName(u"accuracyLabel")
        self.accuracyLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.layout2.addWidget(self.accuracyLabel, 3, 0, 1, 1)

        self.firstAccuracy = QLabel(Results)
        self.firstAccuracy.setObjectName(u"firstAccuracy")
        self.firstAccuracy.setTextFormat(Qt.TextFormat.PlainText)
        self.firstAccuracy.setProperty(u"role", u"figure")
        self.firstAccuracy.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.firstAccuracy, 3, 1, 1, 1)

        self.secondAccuracy = QLabel(Results)
        self.secondAccuracy.setObjectName(u"secondAccuracy")
        self.secondAccuracy.setTextFormat(Qt.TextFormat.PlainText)
        self.secondAccuracy.setProperty(u"role", u"figure")
        self.secondAccuracy.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.secondAccuracy, 3, 2, 1, 1)

        self.layout2.setColumnStretch(0, 1)
        self.layout2.setColumnStretch(1, 1)
        self.layout2.setColumnStretch(2, 1)

        self.layout6.addLayout(self.layout2)

        self.rule = QFrame(Results)
        self.rule.setObjectName(u"rule")
        self.rule.setProperty(u"role", u"rule")

        self.layout6.addWidget(self.rule)

        self.recordHeading = QLabel(Results)
        self.recordHeading.setObjectName(u"recordHeading")
        self.recordHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.recordHeading.setProperty(u"role", u"heading")
        self.recordHeading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.recordHeading.setWordWrap(True)

        self.layout6.addWidget(self.recordHeading)

        self.layout3 = QGridLayout()
        self.layout3.setSpacing(2)
        self.layout3.setObjectName(u"layout3")
        self.wins = QLabel(Results)
        self.wins.setObjectName(u"wins")
        self.wins.setTextFormat(Qt.TextFormat.PlainText)
        self.wins.setProperty(u"role", u"figure")
        self.wins.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout3.addWidget(self.wins, 0, 0, 1, 1)

        self.losses = QLabel(Results)
        self.losses.setObjectName(u"losses")
        self.losses.setTextFormat(Qt.TextFormat.PlainText)
        self.losses.setProperty(u"role", u"figure")
        self.losses.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout3.addWidget(self.losses, 0, 1, 1, 1)

        self.rate = QLabel(Results)
        self.rate.setObjectName(u"rate")
        self.rate.setTextFormat(Qt.TextFormat.PlainText)
        self.rate.setProperty(u"role", u"figure")
        self.rate.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout3.addWidget(self.rate, 0, 2, 1, 1)

        self.streak = QLabel(Results)
        self.streak.setObjectName(u"streak")
        self.streak.setTextFormat(Qt.TextFormat.PlainText)
        self.streak.setProperty(u"role", u"figure")
        self.streak.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout3.addWidget(self.streak, 0, 3, 1, 1)

        self.best = QLabel(Results)
        self.best.setObjectName(u"best")
        self.best.setTextFormat(Qt.TextFormat.PlainText)
        self.best.setProperty(u"role", u"figure")
        self.best.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout3.addWidget(self.best, 0, 4, 1, 1)

        self.winsLabel = QLabel(Results)
        self.winsLabel.setObjectName(u"winsLabel")
        self.winsLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.winsLabel.setProperty(u"role", u"soft")
        self.winsLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        self.winsLabel.setWordWrap(True)

        self.layout3.addWidget(self.winsLabel, 1, 0, 1, 1)

        self.lossesLabel = QLabel(Results)
        self.lossesLabel.setObjectName(u"lossesLabel")
        self.lossesLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.lossesLabel.setProperty(u"role", u"soft")
        self.lossesLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        self.lossesLabel.setWordWrap(True)

        self.layout3.addWidget(self.lossesLabel, 1, 1, 1, 1)

        self.rateLabel = QLabel(Results)
        self.rateLabel.setObjectName(u"rateLabel")
        self.rateLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.rateLabel.setProperty(u"role", u"soft")
        self.rateLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        self.rateLabel.setWordWrap(True)

        self.layout3.addWidget(self.rateLabel, 1, 2, 1, 1)

        self.streakLabel = QLabel(Results)
        self.streakLabel.setObjectName(u"streakLabel")
        self.streakLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.streakLabel.setProperty(u"role", u"soft")
        self.streakLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        self.streakLabel.setWordWrap(True)

        self.layout3.addWidget(self.streakLabel, 1, 3, 1, 1)

        self.bestLabel = QLabel(Results)
        self.bestLabel.setObjectName(u"bestLabel")
        self.bestLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.bestLabel.setProperty(u"role", u"soft")
        self.bestLabel.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)
        self.bestLabel.setWordWrap(True)

        self.layout3.addWidget(self.bestLabel, 1, 4, 1, 1)

        self.layout3.setColumnStretch(0, 1)
        self.layout3.setColumnStretch(1, 1)
        self.layout3.setColumnStretch(2, 1)
        self.layout3.setColumnStretch(3, 1)
        self.layout3.setColumnStretch(4, 1)

        self.layout6.addLayout(self.layout3)

        self.gap4 = QSpacerItem(0, 2, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

        self.layout6.addItem(self.gap4)

        self.again = KeyButton(Results)
        self.again.setObjectName(u"again")
        self.again.setProperty(u"role", u"main")

        self.layout6.addWidget(self.again)

        self.layout5 = QHBoxLayout()
        self.layout5.setSpacing(6)
        self.layout5.setObjectName(u"layout5")
        self.look = KeyButton(Results)
        self.look.setObjectName(u"look")

        self.layout5.addWidget(self.look)

        self.review = KeyButton(Results)
        self.review.setObjectName(u"review")

        self.layout5.addWidget(self.review)

        self.newGame = KeyButton(Results)
        self.newGame.setObjectName(u"newGame")

        self.layout5.addWidget(self.newGame)


        self.layout6.addLayout(self.layout5)


        self.retranslateUi(Results)

        self.again.setDefault(True)


        QMetaObject.connectSlotsByName(Results)
    # setupUi

    def retranslateUi(self, Results):
#if QT_CONFIG(accessibility)
        Results.setAccessibleName(QCoreApplication.translate("Results", u"Results", None))
#endif // QT_CONFIG(accessibility)
        self.headStart.setText(QCoreApplication.translate("Results", u"Head start\u2026", None))
        self.sunkLabel.setText(QCoreApplication.translate("Results", u"Ships sunk", None))
        self.shotsLabel.setText(QCoreApplication.translate("Results", u"Shots fired", None))
        self.accuracyLabel.setText(QCoreApplication.translate("Results", u"Accuracy", None))
        self.winsLabel.setText(QCoreApplication.translate("Results", u"Wins", None))
        self.lossesLabel.setText(QCoreApplication.translate("Results", u"Losses", None))
        self.rateLabel.setText(QCoreApplication.translate("Results", u"Win rate", None))
        self.streakLabel.setText(QCoreApplication.translate("Results", u"Streak", None))
        self.bestLabel.setText(QCoreApplication.translate("Results", u"Best streak", None))
        self.again.setText(QCoreApplication.translate("Results", u"Play again", None))
        self.look.setText(QCoreApplication.translate("Results", u"See the seas", None))
    # retranslateUi

