# Generated from ui/popups/rules_editor.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.board.sea_picture import SeaPicture
from seabattle_qt.gui.rules.stepper import Stepper
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_RulesEditor(object):
    def setupUi(self, RulesEditor):
        if not RulesEditor.objectName():
            RulesEditor.setObjectName(u"RulesEditor")
        self.whole = QVBoxLayout(RulesEditor)
        self.whole.setSpacing(5)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 12, 14, 14)
        self.title = QLabel(RulesEditor)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.title)

        self.halves = QHBoxLayout()
        self.halves.setSpacing(16)
        self.halves.setObjectName(u"halves")
        self.left = QVBoxLayout()
        self.left.setSpacing(0)
        self.left.setObjectName(u"left")

        self.halves.addLayout(self.left)

        self.controls = QVBoxLayout()
        self.controls.setSpacing(5)
        self.controls.setObjectName(u"controls")
        self.seaHeading = QLabel(RulesEditor)
        self.seaHeading.setObjectName(u"seaHeading")
        self.seaHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.seaHeading.setProperty(u"role", u"heading")

        self.controls.addWidget(self.seaHeading)

        self.top = QHBoxLayout()
        self.top.setSpacing(6)
        self.top.setObjectName(u"top")
        self.sample = SeaPicture(RulesEditor)
        self.sample.setObjectName(u"sample")

        self.top.addWidget(self.sample)

        self.sea = QVBoxLayout()
        self.sea.setSpacing(6)
        self.sea.setObjectName(u"sea")
        self.size = Stepper(RulesEditor)
        self.size.setObjectName(u"size")

        self.sea.addWidget(self.size)

        self.touch = QCheckBox(RulesEditor)
        self.touch.setObjectName(u"touch")

        self.sea.addWidget(self.touch)


        self.top.addLayout(self.sea)


        self.controls.addLayout(self.top)

        self.fleetHeading = QLabel(RulesEditor)
        self.fleetHeading.setObjectName(u"fleetHeading")
        self.fleetHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.fleetHeading.setProperty(u"role", u"heading")

        self.controls.addWidget(self.fleetHeading)

        self.fleet = QGridLayout()
        self.fleet.setSpacing(4)
        self.fleet.setObjectName(u"fleet")

        self.controls.addLayout(self.fleet)

        self.turnHeading = QLabel(RulesEditor)
        self.turnHeading.setObjectName(u"turnHeading")
        self.turnHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.turnHeading.setProperty(u"role", u"heading")

        self.controls.addWidget(self.turnHeading)

        self.turns = ChoiceButtons(RulesEditor)
        self.turns.setObjectName(u"turns")

        self.controls.addWidget(self.turns)

        self.fields = QGridLayout()
        self.fields.setObjectName(u"fields")
        self.fields.setHorizontalSpacing(8)
        self.fields.setVerticalSpacing(4)
        self.nameLabel = QLabel(RulesEditor)
        self.nameLabel.setObjectName(u"nameLabel")
        self.nameLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.nameLabel.setProperty(u"role", u"heading")

        self.fields.addWidget(self.nameLabel, 0, 0, 1, 1)

        self.name = QLineEdit(RulesEditor)
        self.name.setObjectName(u"name")

        self.fields.addWidget(self.name, 0, 1, 1, 1)

        self.textLabel = QLabel(RulesEditor)
        self.textLabel.setObjectName(u"textLabel")
        self.textLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.textLabel.setProperty(u"role", u"heading")

        self.fields.addWidget(self.textLabel, 1, 0, 1, 1)

        self.text = QLineEdit(RulesEditor)
        self.text.setObjectName(u"text")

        self.fields.addWidget(self.text, 1, 1, 1, 1)


        self.controls.addLayout(self.fields)

        self.verdict = FittedLabel(RulesEditor)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setWordWrap(True)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.verdict.sizePolicy().hasHeightForWidth())
        self.verdict.setSizePolicy(sizePolicy)

        self.controls.addWidget(self.verdict)


        self.halves.addLayout(self.controls)

        self.halves.setStretch(1, 1)

        self.whole.addLayout(self.halves)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(6)
        self.buttons.setObjectName(u"buttons")
        self.forget = KeyButton(RulesEditor)
        self.forget.setObjectName(u"forget")
        self.forget.setAutoDefault(True)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.forget.sizePolicy().hasHeightForWidth())
        self.forget.setSizePolicy(sizePolicy1)

        self.buttons.addWidget(self.forget)

        self.land = KeyButton(RulesEditor)
        self.land.setObjectName(u"land")
        self.land.setProperty(u"role", u"second")

        self.buttons.addWidget(self.land)

        self.choose = KeyButton(RulesEditor)
        self.choose.setObjectName(u"choose")
        self.choose.setProperty(u"role", u"main")
        self.choose.setAutoDefault(True)
        sizePolicy1.setHeightForWidth(self.choose.sizePolicy().hasHeightForWidth())
        self.choose.setSizePolicy(sizePolicy1)

        self.buttons.addWidget(self.choose)

        self.buttons.setStretch(0, 1)
        self.buttons.setStretch(1, 1)
        self.buttons.setStretch(2, 2)

        self.whole.addLayout(self.buttons)

#if QT_CONFIG(shortcut)
        self.nameLabel.setBuddy(self.name)
        self.textLabel.setBuddy(self.text)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(RulesEditor)

        QMetaObject.connectSlotsByName(RulesEditor)
    # setupUi

    def retranslateUi(self, RulesEditor):
#if QT_CONFIG(accessibility)
        RulesEditor.setAccessibleName(QCoreApplication.translate("RulesEditor", u"House rules", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("RulesEditor", u"House rules", None))
        self.seaHeading.setText(QCoreApplication.translate("RulesEditor", u"Sea", None))
#if QT_CONFIG(accessibility)
        self.sample.setAccessibleName(QCoreApplication.translate("RulesEditor", u"Sample layout", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.size.setAccessibleName(QCoreApplication.translate("RulesEditor", u"Squares along the sea's side", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.touch.setAccessibleName(QCoreApplication.translate("RulesEditor", u"Ships may touch", None))
#endif // QT_CONFIG(accessibility)
        self.turnHeading.setText(QCoreApplication.translate("RulesEditor", u"Turn", None))
#if QT_CONFIG(accessibility)
        self.turns.setAccessibleName(QCoreApplication.translate("RulesEditor", u"Turn", None))
#endif // QT_CONFIG(accessibility)
        self.nameLabel.setText(QCoreApplication.translate("RulesEditor", u"Name", None))
        self.name.setPlaceholderText(QCoreApplication.translate("RulesEditor", u"To keep these rules", None))
        self.textLabel.setText(QCoreApplication.translate("RulesEditor", u"As text", None))
        self.text.setPlaceholderText(QCoreApplication.translate("RulesEditor", u"Type or paste rules", None))
        self.forget.setText(QCoreApplication.translate("RulesEditor", u"Delete", None))
        self.land.setText(QCoreApplication.translate("RulesEditor", u"Land\u2026", None))
    # retranslateUi

