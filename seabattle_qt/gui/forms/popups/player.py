# Generated from ui/popups/player.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons
from seabattle_qt.gui.widgets.comforts import Comforts

class Ui_Player(object):
    def setupUi(self, Player):
        if not Player.objectName():
            Player.setObjectName(u"Player")
        self.whole = QVBoxLayout(Player)
        self.whole.setSpacing(6)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(12, 10, 12, 12)
        self.title = QLabel(Player)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.title)

        self.field = QLineEdit(Player)
        self.field.setObjectName(u"field")

        self.whole.addWidget(self.field)

        self.complaint = QLabel(Player)
        self.complaint.setObjectName(u"complaint")
        self.complaint.setTextFormat(Qt.TextFormat.PlainText)
        self.complaint.setProperty(u"role", u"warning")
        self.complaint.setWordWrap(True)
        self.complaint.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.complaint)

        self.avatars = ChoiceButtons(Player)
        self.avatars.setObjectName(u"avatars")

        self.whole.addWidget(self.avatars)

        self.colours = ChoiceButtons(Player)
        self.colours.setObjectName(u"colours")

        self.whole.addWidget(self.colours)

        self.comforts = Comforts(Player)
        self.comforts.setObjectName(u"comforts")

        self.whole.addWidget(self.comforts)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(6)
        self.buttons.setObjectName(u"buttons")
        self.create = KeyButton(Player)
        self.create.setObjectName(u"create")
        self.create.setProperty(u"role", u"second")
        self.create.setAutoDefault(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.create.sizePolicy().hasHeightForWidth())
        self.create.setSizePolicy(sizePolicy)

        self.buttons.addWidget(self.create)

        self.remove = KeyButton(Player)
        self.remove.setObjectName(u"remove")
        self.remove.setProperty(u"role", u"second")
        self.remove.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.remove.sizePolicy().hasHeightForWidth())
        self.remove.setSizePolicy(sizePolicy)

        self.buttons.addWidget(self.remove)

        self.save = KeyButton(Player)
        self.save.setObjectName(u"save")
        self.save.setProperty(u"role", u"main")
        self.save.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.save.sizePolicy().hasHeightForWidth())
        self.save.setSizePolicy(sizePolicy)

        self.buttons.addWidget(self.save)


        self.whole.addLayout(self.buttons)


        self.retranslateUi(Player)

        QMetaObject.connectSlotsByName(Player)
    # setupUi

    def retranslateUi(self, Player):
        self.field.setPlaceholderText(QCoreApplication.translate("Player", u"Player's name", None))
#if QT_CONFIG(accessibility)
        self.field.setAccessibleName(QCoreApplication.translate("Player", u"Player's name", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.avatars.setAccessibleName(QCoreApplication.translate("Player", u"Picture", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.colours.setAccessibleName(QCoreApplication.translate("Player", u"Colour", None))
#endif // QT_CONFIG(accessibility)
        self.create.setText(QCoreApplication.translate("Player", u"Add a player", None))
        self.remove.setText(QCoreApplication.translate("Player", u"Remove\u2026", None))
        pass
    # retranslateUi

