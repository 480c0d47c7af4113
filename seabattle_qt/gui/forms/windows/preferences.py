# Generated from ui/windows/preferences.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QLabel, QLineEdit, QPushButton, QScrollArea, QSizePolicy, QSlider, QSpacerItem, QVBoxLayout, QWidget

from seabattle_qt.gui.widgets.comforts import Comforts

class Ui_Preferences(object):
    def setupUi(self, Preferences):
        if not Preferences.objectName():
            Preferences.setObjectName(u"Preferences")
        Preferences.resize(760, 560)
        self.layout5 = QVBoxLayout(Preferences)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(16, 16, 16, 16)
        self.scroller = QScrollArea(Preferences)
        self.scroller.setObjectName(u"scroller")
        self.scroller.setWidgetResizable(True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = QWidget()
        self.page.setObjectName(u"page")
        self.halves = QHBoxLayout(self.page)
        self.halves.setSpacing(24)
        self.halves.setObjectName(u"halves")
        self.halves.setContentsMargins(0, 0, 0, 0)
        self.leftHalf = QVBoxLayout()
        self.leftHalf.setSpacing(6)
        self.leftHalf.setObjectName(u"leftHalf")
        self.lists = QGridLayout()
        self.lists.setSpacing(8)
        self.lists.setObjectName(u"lists")
        self.themeLabel = QLabel(self.page)
        self.themeLabel.setObjectName(u"themeLabel")
        self.themeLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.lists.addWidget(self.themeLabel, 0, 0, 1, 1)

        self.theme = QComboBox(self.page)
        self.theme.setObjectName(u"theme")

        self.lists.addWidget(self.theme, 0, 1, 1, 1)

        self.paceLabel = QLabel(self.page)
        self.paceLabel.setObjectName(u"paceLabel")
        self.paceLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.lists.addWidget(self.paceLabel, 1, 0, 1, 1)

        self.pace = QComboBox(self.page)
        self.pace.setObjectName(u"pace")

        self.lists.addWidget(self.pace, 1, 1, 1, 1)

        self.languageLabel = QLabel(self.page)
        self.languageLabel.setObjectName(u"languageLabel")
        self.languageLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.lists.addWidget(self.languageLabel, 2, 0, 1, 1)

        self.language = QComboBox(self.page)
        self.language.setObjectName(u"language")

        self.lists.addWidget(self.language, 2, 1, 1, 1)

        self.relayLabel = QLabel(self.page)
        self.relayLabel.setObjectName(u"relayLabel")
        self.relayLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.lists.addWidget(self.relayLabel, 3, 0, 1, 1)

        self.relay = QLineEdit(self.page)
        self.relay.setObjectName(u"relay")
        self.relay.setMaxLength(300)

        self.lists.addWidget(self.relay, 3, 1, 1, 1)

        self.relayLine = QLabel(self.page)
        self.relayLine.setObjectName(u"relayLine")
        self.relayLine.setTextFormat(Qt.TextFormat.PlainText)
        self.relayLine.setProperty(u"role", u"soft")
        self.relayLine.setWordWrap(True)

        self.lists.addWidget(self.relayLine, 4, 0, 1, 2)

        self.lists.setColumnStretch(1, 1)

        self.leftHalf.addLayout(self.lists)

        self.ownHeading = QLabel(self.page)
        self.ownHeading.setObjectName(u"ownHeading")
        self.ownHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.ownHeading.setProperty(u"role", u"figure")
        self.ownHeading.setWordWrap(True)

        self.leftHalf.addWidget(self.ownHeading)

        self.comforts = Comforts(self.page)
        self.comforts.setObjectName(u"comforts")

        self.leftHalf.addWidget(self.comforts)

        self.gapLeft = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.leftHalf.addItem(self.gapLeft)


        self.halves.addLayout(self.leftHalf)

        self.rightHalf = QVBoxLayout()
        self.rightHalf.setObjectName(u"rightHalf")
        self.switches = QGridLayout()
        self.switches.setObjectName(u"switches")
        self.switches.setHorizontalSpacing(12)
        self.switches.setVerticalSpacing(0)
        self.sound = QCheckBox(self.page)
        self.sound.setObjectName(u"sound")

        self.switches.addWidget(self.sound, 0, 0, 1, 1)

        self.volume = QSlider(self.page)
        self.volume.setObjectName(u"volume")
        self.volume.setMaximum(100)
        self.volume.setSingleStep(5)
        self.volume.setOrientation(Qt.Orientation.Horizontal)

        self.switches.addWidget(self.volume, 0, 1, 1, 1)

        self.reduceMotion = QCheckBox(self.page)
        self.reduceMotion.setObjectName(u"reduceMotion")

        self.switches.addWidget(self.reduceMotion, 1, 0, 1, 2)

        self.offerHints = QCheckBox(self.page)
        self.offerHints.setObjectName(u"offerHints")

        self.switches.addWidget(self.offerHints, 2, 0, 1, 2)

        self.pencilCorners = QCheckBox(self.page)
        self.pencilCorners.setObjectName(u"pencilCorners")

        self.switches.addWidget(self.pencilCorners, 3, 0, 1, 2)

        self.notebookLetters = QCheckBox(self.page)
        self.notebookLetters.setObjectName(u"notebookLetters")

        self.switches.addWidget(self.notebookLetters, 4, 0, 1, 2)

        self.opponentLines = QCheckBox(self.page)
        self.opponentLines.setObjectName(u"opponentLines")

        self.switches.addWidget(self.opponentLines, 5, 0, 1, 2)

        self.switches.setColumnStretch(1, 1)

        self.rightHalf.addLayout(self.switches)

        self.gapRight = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.rightHalf.addItem(self.gapRight)


        self.halves.addLayout(self.rightHalf)

        self.halves.setStretch(0, 1)
        self.halves.setStretch(1, 1)
        self.scroller.setWidget(self.page)

        self.layout5.addWidget(self.scroller)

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
        self.opponentLines.setText(QCoreApplication.translate("Preferences", u"Opponents &speak", None))
        self.dismiss.setText(QCoreApplication.translate("Preferences", u"Close", None))
    # retranslateUi

