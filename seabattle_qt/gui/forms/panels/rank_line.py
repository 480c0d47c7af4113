# Generated from ui/panels/rank_line.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QSpacerItem, QVBoxLayout

from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_RankLine(object):
    def setupUi(self, RankLine):
        if not RankLine.objectName():
            RankLine.setObjectName(u"RankLine")
        self.row = QHBoxLayout(RankLine)
        self.row.setSpacing(6)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(0, 0, 0, 0)
        self.insignia = Emblem(RankLine)
        self.insignia.setObjectName(u"insignia")

        self.row.addWidget(self.insignia)

        self.words = QVBoxLayout()
        self.words.setSpacing(2)
        self.words.setObjectName(u"words")
        self.above = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.words.addItem(self.above)

        self.rank = FittedLabel(RankLine)
        self.rank.setObjectName(u"rank")
        self.rank.setTextFormat(Qt.TextFormat.PlainText)
        self.rank.setProperty(u"role", u"figure")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.rank.sizePolicy().hasHeightForWidth())
        self.rank.setSizePolicy(sizePolicy)

        self.words.addWidget(self.rank)

        self.toNextRank = QProgressBar(RankLine)
        self.toNextRank.setObjectName(u"toNextRank")
        self.toNextRank.setMaximum(1000)
        self.toNextRank.setValue(0)
        self.toNextRank.setTextVisible(False)

        self.words.addWidget(self.toNextRank)

        self.goal = FittedLabel(RankLine)
        self.goal.setObjectName(u"goal")
        self.goal.setTextFormat(Qt.TextFormat.PlainText)
        self.goal.setProperty(u"role", u"soft")
        sizePolicy.setHeightForWidth(self.goal.sizePolicy().hasHeightForWidth())
        self.goal.setSizePolicy(sizePolicy)

        self.words.addWidget(self.goal)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.words.addItem(self.below)


        self.row.addLayout(self.words)

        self.row.setStretch(1, 1)

        self.retranslateUi(RankLine)

        QMetaObject.connectSlotsByName(RankLine)
    # setupUi

    def retranslateUi(self, RankLine):
        pass
    # retranslateUi

