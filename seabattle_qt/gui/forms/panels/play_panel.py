# Generated from ui/panels/play_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons
from seabattle_qt.gui.widgets.fitted_text import FittedLabel
from seabattle_qt.gui.widgets.rules_choice import RulesChoice

class Ui_PlayPanel(object):
    def setupUi(self, PlayPanel):
        if not PlayPanel.objectName():
            PlayPanel.setObjectName(u"PlayPanel")
        self.whole = QVBoxLayout(PlayPanel)
        self.whole.setSpacing(6)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(12, 12, 12, 12)
        self.saved = QFrame(PlayPanel)
        self.saved.setObjectName(u"saved")
        self.saved.setProperty(u"role", u"note")
        self.savedLayout = QVBoxLayout(self.saved)
        self.savedLayout.setSpacing(3)
        self.savedLayout.setObjectName(u"savedLayout")
        self.savedLayout.setContentsMargins(6, 6, 6, 6)
        self.resume = KeyButton(self.saved)
        self.resume.setObjectName(u"resume")
        self.resume.setAutoDefault(True)

        self.savedLayout.addWidget(self.resume)

        self.savedLine = FittedLabel(self.saved)
        self.savedLine.setObjectName(u"savedLine")
        self.savedLine.setTextFormat(Qt.TextFormat.PlainText)
        self.savedLine.setProperty(u"role", u"soft")
        self.savedLine.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.savedLine.sizePolicy().hasHeightForWidth())
        self.savedLine.setSizePolicy(sizePolicy)

        self.savedLayout.addWidget(self.savedLine)

        self.others = QHBoxLayout()
        self.others.setSpacing(4)
        self.others.setObjectName(u"others")
        self.other0 = KeyButton(self.saved)
        self.other0.setObjectName(u"other0")
        self.other0.setProperty(u"role", u"choice")
        self.other0.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.other0.sizePolicy().hasHeightForWidth())
        self.other0.setSizePolicy(sizePolicy)

        self.others.addWidget(self.other0)

        self.other1 = KeyButton(self.saved)
        self.other1.setObjectName(u"other1")
        self.other1.setProperty(u"role", u"choice")
        self.other1.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.other1.sizePolicy().hasHeightForWidth())
        self.other1.setSizePolicy(sizePolicy)

        self.others.addWidget(self.other1)

        self.other2 = KeyButton(self.saved)
        self.other2.setObjectName(u"other2")
        self.other2.setProperty(u"role", u"choice")
        self.other2.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.other2.sizePolicy().hasHeightForWidth())
        self.other2.setSizePolicy(sizePolicy)

        self.others.addWidget(self.other2)


        self.savedLayout.addLayout(self.others)


        self.whole.addWidget(self.saved)

        self.levelHeading = QLabel(PlayPanel)
        self.levelHeading.setObjectName(u"levelHeading")
        self.levelHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.levelHeading.setProperty(u"role", u"heading")

        self.whole.addWidget(self.levelHeading)

        self.levels = ChoiceButtons(PlayPanel)
        self.levels.setObjectName(u"levels")

        self.whole.addWidget(self.levels)

        self.levelLine = QLabel(PlayPanel)
        self.levelLine.setObjectName(u"levelLine")
        self.levelLine.setTextFormat(Qt.TextFormat.PlainText)
        self.levelLine.setWordWrap(True)
        self.levelLine.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.levelLine)

        self.rulesHeading = QLabel(PlayPanel)
        self.rulesHeading.setObjectName(u"rulesHeading")
        self.rulesHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.rulesHeading.setProperty(u"role", u"heading")

        self.whole.addWidget(self.rulesHeading)

        self.rules = RulesChoice(PlayPanel)
        self.rules.setObjectName(u"rules")

        self.whole.addWidget(self.rules)

        self.rulesLine = QLabel(PlayPanel)
        self.rulesLine.setObjectName(u"rulesLine")
        self.rulesLine.setTextFormat(Qt.TextFormat.PlainText)
        self.rulesLine.setProperty(u"role", u"soft")
        self.rulesLine.setWordWrap(True)
        self.rulesLine.setAlignment(Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)

        self.whole.addWidget(self.rulesLine)

        self.headStart = KeyButton(PlayPanel)
        self.headStart.setObjectName(u"headStart")
        self.headStart.setProperty(u"role", u"choice")
        self.headStart.setCheckable(True)
        self.headStart.setAutoDefault(True)

        self.whole.addWidget(self.headStart)

        self.play = KeyButton(PlayPanel)
        self.play.setObjectName(u"play")
        self.play.setAutoDefault(True)

        self.whole.addWidget(self.play)


        self.retranslateUi(PlayPanel)

        QMetaObject.connectSlotsByName(PlayPanel)
    # setupUi

    def retranslateUi(self, PlayPanel):
#if QT_CONFIG(accessibility)
        PlayPanel.setAccessibleName(QCoreApplication.translate("PlayPanel", u"New game", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.saved.setAccessibleName(QCoreApplication.translate("PlayPanel", u"Saved games", None))
#endif // QT_CONFIG(accessibility)
        self.resume.setText(QCoreApplication.translate("PlayPanel", u"CONTINUE", None))
        self.levelHeading.setText(QCoreApplication.translate("PlayPanel", u"Difficulty", None))
#if QT_CONFIG(accessibility)
        self.levels.setAccessibleName(QCoreApplication.translate("PlayPanel", u"Difficulty", None))
#endif // QT_CONFIG(accessibility)
        self.rulesHeading.setText(QCoreApplication.translate("PlayPanel", u"Rules", None))
#if QT_CONFIG(accessibility)
        self.rules.setAccessibleName(QCoreApplication.translate("PlayPanel", u"Rules", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.headStart.setToolTip(QCoreApplication.translate("PlayPanel", u"Such a game is not rated. Press to play without it.", None))
#endif // QT_CONFIG(tooltip)
        self.play.setText(QCoreApplication.translate("PlayPanel", u"PLAY", None))
    # retranslateUi

