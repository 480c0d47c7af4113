# Generated from ui/preferences.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QLabel, QLineEdit, QPushButton, QSizePolicy, QSlider, QSpacerItem, QVBoxLayout

class Ui_Preferences(object):
    def setupUi(self, Preferences):
        if not Preferences.objectName():
            Preferences.setObjectName(u"Preferences")
        Preferences.resize(350, 450)
        self.layout5 = QVBoxLayout(Preferences)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(16, 16, 16, 16)
        self.layout1 = QGridLayout()
        self.layout1.setSpacing(8)
        self.layout1.setObjectName(u"layout1")
        self.themeLabel = QLabel(Preferences)
        self.themeLabel.setObjectName(u"themeLabel")
        self.themeLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.layout1.addWidget(self.themeLabel, 0, 0, 1, 1)

        self.theme = QComboBox(Preferences)
        self.theme.setObjectName(u"theme")

        self.layout1.addWidget(self.theme, 0, 1, 1, 1)

        self.paceLabel = QLabel(Preferences)
        self.paceLabel.setObjectName(u"paceLabel")
        self.paceLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.layout1.addWidget(self.paceLabel, 1, 0, 1, 1)

        self.pace = QComboBox(Preferences)
        self.pace.setObjectName(u"pace")

        self.layout1.addWidget(self.pace, 1, 1, 1, 1)

        self.languageLabel = QLabel(Preferences)
        self.languageLabel.setObjectName(u"languageLabel")
        self.languageLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.layout1.addWidget(self.languageLabel, 2, 0, 1, 1)

        self.language = QComboBox(Preferences)
        self.language.setObjectName(u"language")

        self.layout1.addWidget(self.language, 2, 1, 1, 1)

        self.notebookLetters = QCheckBox(Preferences)
        self.notebookLetters.setObjectName(u"notebookLetters")

        self.layout1.addWidget(self.notebookLetters, 3, 0, 1, 2)

        self.sound = QCheckBox(Preferences)
        self.sound.setObjectName(u"sound")

        self.layout1.addWidget(self.sound, 4, 0, 1, 1)

        self.volume = QSlider(Preferences)
        self.volume.setObjectName(u"volume")
        self.volume.setMaximum(100)
        self.volume.setSingleStep(5)
        self.volume.setOrientation(Qt.Orientation.Horizontal)

        self.layout1.addWidget(self.volume, 4, 1, 1, 1)

        self.reduceMotion = QCheckBox(Preferences)
        self.reduceMotion.setObjectName(u"reduceMotion")

        self.layout1.addWidget(self.reduceMotion, 5, 0, 1, 2)

        self.offerHints = QCheckBox(Preferences)
        self.offerHints.setObjectName(u"offerHints")

        self.layout1.addWidget(self.offerHints, 6, 0, 1, 2)

        self.pencilCorners = QCheckBox(Preferences)
        self.pencilCorners.setObjectName(u"pencilCorners")

        self.layout1.addWidget(self.pencilCorners, 7, 0, 1, 2)

        self.relayLabel = QLabel(Preferences)
        self.relayLabel.setObjectName(u"relayLabel")
        self.relayLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.layout1.addWidget(self.relayLabel, 8, 0, 1, 1)

        self.relay = QLineEdit(Preferences)
        self.relay.setObjectName(u"relay")
        self.relay.setMaxLength(300)

        self.layout1.addWidget(self.relay, 8, 1, 1, 1)

        self.relayLine = QLabel(Preferences)
        self.relayLine.setObjectName(u"relayLine")
        self.relayLine.setTextFormat(Qt.TextFormat.PlainText)
        self.relayLine.setProperty(u"role", u"soft")
        self.relayLine.setWordWrap(True)

        self.layout1.addWidget(self.relayLine, 9, 0, 1, 2)

        self.layout1.setColumnStretch(1, 1)

        self.layout5.addLayout(self.layout1)

        self.gap2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout5.addItem(self.gap2)

        self.layout4 = QHBoxLayout()
        self.layout4.setObjectName(u"layout4")
        self.gap3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.gap3)

        self.dismiss = QPushButton(Preferences)
        self.dismiss.setObjectName(u"dismiss")
        self.dismiss.setMinimumSize(QSize(96, 0))

        self.layout4.addWidget(self.dismiss)


        self.layout5.addLayout(self.layout4)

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
        self.notebookLetters.setText(QCoreApplication.translate("Preferences", u"&Notebook letters: \u0410 \u0411 \u0412 \u0413", None))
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
        self.relayLabel.setText(QCoreApplication.translate("Preferences", u"R&elay", None))
        self.relay.setPlaceholderText(QCoreApplication.translate("Preferences", u"The public one", None))
        self.relayLine.setText(QCoreApplication.translate("Preferences", u"An address looks like ws://example.org:4000/v1", None))
        self.dismiss.setText(QCoreApplication.translate("Preferences", u"Close", None))
    # retranslateUi

