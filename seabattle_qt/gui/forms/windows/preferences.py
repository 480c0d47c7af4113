# Generated from ui/windows/preferences.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QLabel, QLineEdit, QPushButton, QSizePolicy, QSlider, QSpacerItem, QVBoxLayout

class Ui_Preferences(object):
    def setupUi(self, Preferences):
        if not Preferences.objectName():
            Preferences.setObjectName(u"Preferences")
        Preferences.resize(600, 300)
        self.layout5 = QVBoxLayout(Preferences)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(16, 16, 16, 16)
        self.halves = QHBoxLayout()
        self.halves.setSpacing(24)
        self.halves.setObjectName(u"halves")
        self.lists = QGridLayout()
        self.lists.setSpacing(8)
        self.lists.setObjectName(u"lists")
        self.themeLabel = QLabel(Preferences)
        self.themeLabel.setObjectName(u"themeLabel")
        self.themeLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.lists.addWidget(self.themeLabel, 0, 0, 1, 1)

        self.theme = QComboBox(Preferences)
        self.theme.setObjectName(u"theme")

        self.lists.addWidget(self.theme, 0, 1, 1, 1)

        self.paceLabel = QLabel(Preferences)
        self.paceLabel.setObjectName(u"paceLabel")
        self.paceLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.lists.addWidget(self.paceLabel, 1, 0, 1, 1)

        self.pace = QComboBox(Preferences)
        self.pace.setObjectName(u"pace")

        self.lists.addWidget(self.pace, 1, 1, 1, 1)

        self.languageLabel = QLabel(Preferences)
        self.languageLabel.setObjectName(u"languageLabel")
        self.languageLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.lists.addWidget(self.languageLabel, 2, 0, 1, 1)

        self.language = QComboBox(Preferences)
        self.language.setObjectName(u"language")

        self.lists.addWidget(self.language, 2, 1, 1, 1)

        self.relayLabel = QLabel(Preferences)
        self.relayLabel.setObjectName(u"relayLabel")
        self.relayLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.lists.addWidget(self.relayLabel, 3, 0, 1, 1)

        self.relay = QLineEdit(Preferences)
        self.relay.setObjectName(u"relay")
        self.relay.setMaxLength(300)

        self.lists.addWidget(self.relay, 3, 1, 1, 1)

        self.relayLine = QLabel(Preferences)
        self.relayLine.setObjectName(u"relayLine")
        self.relayLine.setTextFormat(Qt.TextFormat.PlainText)
        self.relayLine.setProperty(u"role", u"soft")
        self.relayLine.setWordWrap(True)

        self.lists.addWidget(self.relayLine, 4, 0, 1, 2)

        self.lists.setColumnStretch(1, 1)

        self.halves.addLayout(self.lists)

        self.switches = QGridLayout()
        self.switches.setObjectName(u"switches")
        self.switches.setHorizontalSpacing(12)
        self.switches.setVerticalSpacing(0)
        self.sound = QCheckBox(Preferences)
        self.sound.setObjectName(u"sound")

        self.switches.addWidget(self.sound, 0, 0, 1, 1)

        self.volume = QSlider(Preferences)
        self.volume.setObjectName(u"volume")
        self.volume.setMaximum(100)
        self.volume.setSingleStep(5)
        self.volume.setOrientation(Qt.Orientation.Horizontal)

        self.switches.addWidget(self.volume, 0, 1, 1, 1)

        self.reduceMotion = QCheckBox(Preferences)
        self.reduceMotion.setObjectName(u"reduceMotion")

        self.switches.addWidget(self.reduceMotion, 1, 0, 1, 2)

        self.offerHints = QCheckBox(Preferences)
        self.offerHints.setObjectName(u"offerHints")

        self.switches.addWidget(self.offerHints, 2, 0, 1, 2)

        self.pencilCorners = QCheckBox(Preferences)
        self.pencilCorners.setObjectName(u"pencilCorners")

        self.switches.addWidget(self.pencilCorners, 3, 0, 1, 2)

        self.notebookLetters = QCheckBox(Preferences)
        self.notebookLetters.setObjectName(u"notebookLetters")

        self.switches.addWidget(self.notebookLetters, 4, 0, 1, 2)

        self.switches.setColumnStretch(1, 1)

        self.halves.addLayout(self.switches)

        self.halves.setStretch(0, 1)

        self.layout5.addLayout(self.halves)

        self.gap2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout5.addItem(self.gap2)

        self.dismiss = QPushButton(Preferences)
        self.dismiss.setObjectName(u"dismiss")
        self.dismiss.setMinimumSize(QSize(96, 0))

        self.layout5.addWidget(self.dismiss, 0, Qt.AlignmentFlag.AlignRight)

#if QT_CONFIG(shortcut)
        self.themeLabel.setBuddy(self.theme)
        self.paceLabel.setBuddy(self.pace)
        self.languageLabel.setBuddy(self.language)
        self.relayLabel.setBuddy(self.relay)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Preferences)

        self.dismiss.setDefault(True)


        QMetaObject.connectSlotsByName(Preferences)
    # setupUi

    def retranslateUi(self, Preferences):
        Preferences.setWindowTitle(QCoreApplication.translate("Preferences", u"Preferences", None))
        self.themeLabel.setText(QCoreApplication.translate("Preferences", u"&Theme", None))
        self.paceLabel.setText(QCoreApplication.translate("Preferences", u"&Pace", None))
        self.languageLabel.setText(QCoreApplication.translate("Preferences", u"&Language", None))
        self.relayLabel.setText(QCoreApplication.translate("Preferences", u"R&elay", None))
        self.relay.setPlaceholderText(QCoreApplication.translate("Preferences", u"The public one", None))
        self.relayLine.setText(QCoreApplication.translate("Preferences", u"An address looks like ws://example.org:4000/v1", None))
        self.sound.setText(QCoreApplication.translate("Preferences", u"&Sound", None))
#if QT_CONFIG(accessibility)
        self.volume.setAccessibleName(QCoreApplication.translate("Preferences", u"Volume", None))
#endif // QT_CONFIG(accessibility)
        self.reduceMotion.setText(QCoreApplication.translate("Preferences", u"&Reduce motion", None))
        self.offerHints.setText(QCoreApplication.translate("Preferences", u"Offer &hints", None))
#if QT_CONFIG(tooltip)
        self.pencilCorners.setToolTip(QCoreApplication.translate("Preferences", u"In Classic, no ship can lie diagonally next to a hit", None))
#endif // QT_CONFIG(tooltip)
        self.pencilCorners.setText(QCoreApplication.translate("Preferences", u"Pencil &corners of hits", None))
        self.notebookLetters.setText(QCoreApplication.translate("Preferences", u"&Notebook letters: \u0410 \u0411 \u0412 \u0413", None))
        self.dismiss.setText(QCoreApplication.translate("Preferences", u"Close", None))
    # retranslateUi

