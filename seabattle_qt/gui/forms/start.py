# Generated from ui/start.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.start.more_rules import MoreRulesButton
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.choices import Choices
from seabattle_qt.gui.widgets.emblem import Emblem

class Ui_Start(object):
    def setupUi(self, Start):
        if not Start.objectName():
            Start.setObjectName(u"Start")
        self.layout3 = QVBoxLayout(Start)
        self.layout3.setSpacing(5)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(14, 12, 14, 14)
        self.ornament = Emblem(Start)
        self.ornament.setObjectName(u"ornament")

        self.layout3.addWidget(self.ornament)

        self.title = QLabel(Start)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout3.addWidget(self.title)

        self.opponentHeading = QLabel(Start)
        self.opponentHeading.setObjectName(u"opponentHeading")
        self.opponentHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.opponentHeading.setProperty(u"role", u"heading")

        self.layout3.addWidget(self.opponentHeading)

        self.opponents = Choices(Start)
        self.opponents.setObjectName(u"opponents")

        self.layout3.addWidget(self.opponents)

        self.levelHeading = QLabel(Start)
        self.levelHeading.setObjectName(u"levelHeading")
        self.levelHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.levelHeading.setProperty(u"role", u"heading")

        self.layout3.addWidget(self.levelHeading)

        self.levels = Choices(Start)
        self.levels.setObjectName(u"levels")

        self.layout3.addWidget(self.levels)

        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(4)
        self.layout1.setObjectName(u"layout1")
        self.name = QLineEdit(Start)
        self.name.setObjectName(u"name")

        self.layout1.addWidget(self.name)

        self.friendName = QLineEdit(Start)
        self.friendName.setObjectName(u"friendName")

        self.layout1.addWidget(self.friendName)


        self.layout3.addLayout(self.layout1)

        self.levelLine = QLabel(Start)
        self.levelLine.setObjectName(u"levelLine")
        self.levelLine.setTextFormat(Qt.TextFormat.PlainText)
        self.levelLine.setProperty(u"role", u"soft")
        self.levelLine.setWordWrap(True)
        self.levelLine.setAlignment(Qt.AlignmentFlag.AlignTop)

        self.layout3.addWidget(self.levelLine)

        self.rulesHeading = QLabel(Start)
        self.rulesHeading.setObjectName(u"rulesHeading")
        self.rulesHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.rulesHeading.setProperty(u"role", u"heading")

        self.layout3.addWidget(self.rulesHeading)

        self.rulesRow = QHBoxLayout()
        self.rulesRow.setSpacing(4)
        self.rulesRow.setObjectName(u"rulesRow")
        self.ruleSets = Choices(Start)
        self.ruleSets.setObjectName(u"ruleSets")

        self.rulesRow.addWidget(self.ruleSets)

        self.moreRules = MoreRulesButton(Start)
        self.moreRules.setObjectName(u"moreRules")
        self.moreRules.setProperty(u"role", u"choice")
        self.moreRules.setAutoDefault(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.moreRules.sizePolicy().hasHeightForWidth())
        self.moreRules.setSizePolicy(sizePolicy)

        self.rulesRow.addWidget(self.moreRules)

        self.rulesRow.setStretch(0, 11)
        self.rulesRow.setStretch(1, 4)

        self.layout3.addLayout(self.rulesRow)

        self.rulesLine = QLabel(Start)
        self.rulesLine.setObjectName(u"rulesLine")
        self.rulesLine.setTextFormat(Qt.TextFormat.PlainText)
        self.rulesLine.setProperty(u"role", u"soft")
        self.rulesLine.setWordWrap(True)
        self.rulesLine.setAlignment(Qt.AlignmentFlag.AlignTop)

        self.layout3.addWidget(self.rulesLine)

        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(6)
        self.layout2.setObjectName(u"layout2")
        self.play = KeyButton(Start)
        self.play.setObjectName(u"play")
        self.play.setAutoDefault(True)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.play.sizePolicy().hasHeightForWidth())
        self.play.setSizePolicy(sizePolicy1)

        self.layout2.addWidget(self.play)

        self.join = KeyButton(Start)
        self.join.setObjectName(u"join")
        self.join.setAutoDefault(True)
        sizePolicy1.setHeightForWidth(self.join.sizePolicy().hasHeightForWidth())
        self.join.setSizePolicy(sizePolicy1)

        self.layout2.addWidget(self.join)


        self.layout3.addLayout(self.layout2)

        self.resume = KeyButton(Start)
        self.resume.setObjectName(u"resume")
        self.resume.setProperty(u"role", u"main")
        self.resume.setAutoDefault(True)

        self.layout3.addWidget(self.resume)

        self.savedLine = QLabel(Start)
        self.savedLine.setObjectName(u"savedLine")
        self.savedLine.setTextFormat(Qt.TextFormat.PlainText)
        self.savedLine.setProperty(u"role", u"soft")
        self.savedLine.setWordWrap(True)
        self.savedLine.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout3.addWidget(self.savedLine)

        self.resume2 = KeyButton(Start)
        self.resume2.setObjectName(u"resume2")
        self.resume2.setProperty(u"role", u"choice")
        self.resume2.setAutoDefault(True)

        self.layout3.addWidget(self.resume2)

        self.resume3 = KeyButton(Start)
        self.resume3.setObjectName(u"resume3")
        self.resume3.setProperty(u"role", u"choice")
        self.resume3.setAutoDefault(True)

        self.layout3.addWidget(self.resume3)


        self.retranslateUi(Start)

        QMetaObject.connectSlotsByName(Start)
    # setupUi

    def retranslateUi(self, Start):
#if QT_CONFIG(accessibility)
        Start.setAccessibleName(QCoreApplication.translate("Start", u"New game", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("Start", u"Sea Battle", None))
        self.opponentHeading.setText(QCoreApplication.translate("Start", u"Opponent", None))
#if QT_CONFIG(accessibility)
        self.levels.setAccessibleName(QCoreApplication.translate("Start", u"Difficulty", None))
#endif // QT_CONFIG(accessibility)
        self.rulesHeading.setText(QCoreApplication.translate("Start", u"Rules", None))
        self.join.setText(QCoreApplication.translate("Start", u"JOIN", None))
        self.resume.setText(QCoreApplication.translate("Start", u"CONTINUE", None))
    # retranslateUi

