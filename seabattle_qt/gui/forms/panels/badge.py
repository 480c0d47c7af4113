# Generated from ui/panels/badge.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from seabattle_qt.gui.widgets.faces import PictureButton
from seabattle_qt.gui.widgets.rank_line import RankLine

class Ui_Badge(object):
    def setupUi(self, Badge):
        if not Badge.objectName():
            Badge.setObjectName(u"Badge")
        self.row = QHBoxLayout(Badge)
        self.row.setSpacing(4)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(3, 3, 10, 3)
        self.player = PictureButton(Badge)
        self.player.setObjectName(u"player")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.player.sizePolicy().hasHeightForWidth())
        self.player.setSizePolicy(sizePolicy)

        self.row.addWidget(self.player)

        self.rank = RankLine(Badge)
        self.rank.setObjectName(u"rank")

        self.row.addWidget(self.rank)

        self.row.setStretch(1, 1)

        self.retranslateUi(Badge)

        QMetaObject.connectSlotsByName(Badge)
    # setupUi

    def retranslateUi(self, Badge):
#if QT_CONFIG(tooltip)
        self.player.setToolTip(QCoreApplication.translate("Badge", u"Change the player, the picture or the name", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi

