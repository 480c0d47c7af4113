# Generated from ui/popups/pause.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QSpacerItem, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton

class Ui_Pause(object):
    def setupUi(self, Pause):
        if not Pause.objectName():
            Pause.setObjectName(u"Pause")
        self.layout2 = QVBoxLayout(Pause)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(18, 16, 18, 18)
        self.title = QLabel(Pause)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.title)

        self.gap1 = QSpacerItem(0, 4, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

        self.layout2.addItem(self.gap1)

        self.resume = KeyButton(Pause)
        self.resume.setObjectName(u"resume")
        self.resume.setProperty(u"role", u"main")

        self.layout2.addWidget(self.resume)

        self.newGame = KeyButton(Pause)
        self.newGame.setObjectName(u"newGame")

        self.layout2.addWidget(self.newGame)

        self.resign = KeyButton(Pause)
        self.resign.setObjectName(u"resign")

        self.layout2.addWidget(self.resign)

        self.sound = KeyButton(Pause)
        self.sound.setObjectName(u"sound")

        self.layout2.addWidget(self.sound)

        self.log = KeyButton(Pause)
        self.log.setObjectName(u"log")
        self.log.setCheckable(True)

        self.layout2.addWidget(self.log)

        self.more = QHBoxLayout()
        self.more.setSpacing(6)
        self.more.setObjectName(u"more")
        self.help = KeyButton(Pause)
        self.help.setObjectName(u"help")

        self.more.addWidget(self.help)

        self.preferences = KeyButton(Pause)
        self.preferences.setObjectName(u"preferences")

        self.more.addWidget(self.preferences)


        self.layout2.addLayout(self.more)


        self.retranslateUi(Pause)

        self.resume.setDefault(True)


        QMetaObject.connectSlotsByName(Pause)
    # setupUi

    def retranslateUi(self, Pause):
#if QT_CONFIG(accessibility)
        Pause.setAccessibleName(QCoreApplication.translate("Pause", u"Paused", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("Pause", u"Paused", None))
        self.resume.setText(QCoreApplication.translate("Pause", u"Resume", None))
        self.help.setText(QCoreApplication.translate("Pause", u"Help", None))
        self.preferences.setText(QCoreApplication.translate("Pause", u"Preferences", None))
    # retranslateUi

