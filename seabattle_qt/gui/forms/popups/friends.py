# Generated from ui/popups/friends.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from seabattle_qt.gui.widgets.buttons import (IconButton, KeyButton)
from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons
from seabattle_qt.gui.widgets.faces import PictureButton
from seabattle_qt.gui.widgets.rules_choice import RulesChoice

class Ui_Friends(object):
    def setupUi(self, Friends):
        if not Friends.objectName():
            Friends.setObjectName(u"Friends")
        self.whole = QVBoxLayout(Friends)
        self.whole.setSpacing(8)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 12, 14, 14)
        self.title = QLabel(Friends)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.title)

        self.opponents = ChoiceButtons(Friends)
        self.opponents.setObjectName(u"opponents")

        self.whole.addWidget(self.opponents)

        self.seats = QWidget(Friends)
        self.seats.setObjectName(u"seats")
        self.seatRow = QHBoxLayout(self.seats)
        self.seatRow.setSpacing(6)
        self.seatRow.setObjectName(u"seatRow")
        self.seatRow.setContentsMargins(0, 0, 0, 0)
        self.first = PictureButton(self.seats)
        self.first.setObjectName(u"first")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.first.sizePolicy().hasHeightForWidth())
        self.first.setSizePolicy(sizePolicy)

        self.seatRow.addWidget(self.first)

        self.swap = IconButton(self.seats)
        self.swap.setObjectName(u"swap")

        self.seatRow.addWidget(self.swap)

        self.second = PictureButton(self.seats)
        self.second.setObjectName(u"second")
        sizePolicy.setHeightForWidth(self.second.sizePolicy().hasHeightForWidth())
        self.second.setSizePolicy(sizePolicy)

        self.seatRow.addWidget(self.second)

        self.seatRow.setStretch(0, 1)
        self.seatRow.setStretch(2, 1)

        self.whole.addWidget(self.seats)

        self.name = QLineEdit(Friends)
        self.name.setObjectName(u"name")

        self.whole.addWidget(self.name)

        self.line = QLabel(Friends)
        self.line.setObjectName(u"line")
        self.line.setTextFormat(Qt.TextFormat.PlainText)
        self.line.setProperty(u"role", u"soft")
        self.line.setWordWrap(True)
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.line)

        self.rules = RulesChoice(Friends)
        self.rules.setObjectName(u"rules")

        self.whole.addWidget(self.rules)

        self.rulesLine = QLabel(Friends)
        self.rulesLine.setObjectName(u"rulesLine")
        self.rulesLine.setTextFormat(Qt.TextFormat.PlainText)
        self.rulesLine.setProperty(u"role", u"soft")
        self.rulesLine.setWordWrap(True)
        self.rulesLine.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.rulesLine)

        self.playRow = QHBoxLayout()
        self.playRow.setSpacing(6)
        self.playRow.setObjectName(u"playRow")
        self.play = KeyButton(Friends)
        self.play.setObjectName(u"play")
        self.play.setProperty(u"role", u"main")
        self.play.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.play.sizePolicy().hasHeightForWidth())
        self.play.setSizePolicy(sizePolicy)

        self.playRow.addWidget(self.play)

        self.join = KeyButton(Friends)
        self.join.setObjectName(u"join")
        self.join.setProperty(u"role", u"second")
        self.join.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.join.sizePolicy().hasHeightForWidth())
        self.join.setSizePolicy(sizePolicy)

        self.playRow.addWidget(self.join)


        self.whole.addLayout(self.playRow)

        self.family = KeyButton(Friends)
        self.family.setObjectName(u"family")
        self.family.setAutoDefault(True)

        self.whole.addWidget(self.family)


        self.retranslateUi(Friends)

        QMetaObject.connectSlotsByName(Friends)
    # setupUi

    def retranslateUi(self, Friends):
#if QT_CONFIG(accessibility)
        Friends.setAccessibleName(QCoreApplication.translate("Friends", u"Friends", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("Friends", u"Friends", None))
#if QT_CONFIG(accessibility)
        self.opponents.setAccessibleName(QCoreApplication.translate("Friends", u"Where your friend is", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.swap.setAccessibleName(QCoreApplication.translate("Friends", u"Swap who fires first", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.swap.setToolTip(QCoreApplication.translate("Friends", u"Swap who fires first", None))
#endif // QT_CONFIG(tooltip)
        self.name.setPlaceholderText(QCoreApplication.translate("Friends", u"Your name, if you like", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("Friends", u"Your name, if you like", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.rules.setAccessibleName(QCoreApplication.translate("Friends", u"Rules", None))
#endif // QT_CONFIG(accessibility)
        self.join.setText(QCoreApplication.translate("Friends", u"JOIN", None))
        self.family.setText(QCoreApplication.translate("Friends", u"Family table", None))
    # retranslateUi

