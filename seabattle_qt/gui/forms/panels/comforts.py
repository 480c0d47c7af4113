# Generated from ui/panels/comforts.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QVBoxLayout

from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons

class Ui_Comforts(object):
    def setupUi(self, Comforts):
        if not Comforts.objectName():
            Comforts.setObjectName(u"Comforts")
        self.whole = QVBoxLayout(Comforts)
        self.whole.setSpacing(2)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(0, 0, 0, 0)
        self.textHeading = QLabel(Comforts)
        self.textHeading.setObjectName(u"textHeading")
        self.textHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.textHeading.setProperty(u"role", u"heading")

        self.whole.addWidget(self.textHeading)

        self.textSize = ChoiceButtons(Comforts)
        self.textSize.setObjectName(u"textSize")

        self.whole.addWidget(self.textSize)

        self.highContrast = QCheckBox(Comforts)
        self.highContrast.setObjectName(u"highContrast")

        self.whole.addWidget(self.highContrast)

        self.helpingHand = QCheckBox(Comforts)
        self.helpingHand.setObjectName(u"helpingHand")

        self.whole.addWidget(self.helpingHand)

        self.headStartHeading = QLabel(Comforts)
        self.headStartHeading.setObjectName(u"headStartHeading")
        self.headStartHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.headStartHeading.setProperty(u"role", u"heading")

        self.whole.addWidget(self.headStartHeading)

        self.headStart = ChoiceButtons(Comforts)
        self.headStart.setObjectName(u"headStart")

        self.whole.addWidget(self.headStart)


        self.retranslateUi(Comforts)

        QMetaObject.connectSlotsByName(Comforts)
    # setupUi

    def retranslateUi(self, Comforts):
        self.textHeading.setText(QCoreApplication.translate("Comforts", u"Text size", None))
        self.highContrast.setText(QCoreApplication.translate("Comforts", u"High contrast", None))
        self.helpingHand.setText(QCoreApplication.translate("Comforts", u"Helping hand", None))
#if QT_CONFIG(tooltip)
        self.helpingHand.setToolTip(QCoreApplication.translate("Comforts", u"Shows where no ship fits, and where to fire after a hit. Such games are not rated.", None))
#endif // QT_CONFIG(tooltip)
        self.headStartHeading.setText(QCoreApplication.translate("Comforts", u"Head start", None))
#if QT_CONFIG(tooltip)
        self.headStartHeading.setToolTip(QCoreApplication.translate("Comforts", u"Extra turns at the start. Such games are not rated.", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi

