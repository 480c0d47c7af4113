# Generated from ui/panels/try_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_TryPanel(object):
    def setupUi(self, TryPanel):
        if not TryPanel.objectName():
            TryPanel.setObjectName(u"TryPanel")
        self.whole = QVBoxLayout(TryPanel)
        self.whole.setSpacing(4)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(10, 10, 10, 10)
        self.figures = QGridLayout()
        self.figures.setSpacing(0)
        self.figures.setObjectName(u"figures")
        self.shots = QLabel(TryPanel)
        self.shots.setObjectName(u"shots")
        self.shots.setTextFormat(Qt.TextFormat.PlainText)
        self.shots.setProperty(u"role", u"title")
        self.shots.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.figures.addWidget(self.shots, 0, 0, 1, 1)

        self.par = QLabel(TryPanel)
        self.par.setObjectName(u"par")
        self.par.setTextFormat(Qt.TextFormat.PlainText)
        self.par.setProperty(u"role", u"title")
        self.par.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.figures.addWidget(self.par, 0, 1, 1, 1)

        self.shotsLabel = QLabel(TryPanel)
        self.shotsLabel.setObjectName(u"shotsLabel")
        self.shotsLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.shotsLabel.setProperty(u"role", u"soft")
        self.shotsLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.figures.addWidget(self.shotsLabel, 1, 0, 1, 1)

        self.parLabel = QLabel(TryPanel)
        self.parLabel.setObjectName(u"parLabel")
        self.parLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.parLabel.setProperty(u"role", u"soft")
        self.parLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.figures.addWidget(self.parLabel, 1, 1, 1, 1)


        self.whole.addLayout(self.figures)

        self.line = FittedLabel(TryPanel)
        self.line.setObjectName(u"line")
        self.line.setTextFormat(Qt.TextFormat.PlainText)
        self.line.setWordWrap(True)
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.line.sizePolicy().hasHeightForWidth())
        self.line.setSizePolicy(sizePolicy)

        self.whole.addWidget(self.line)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(6)
        self.buttons.setObjectName(u"buttons")
        self.review = KeyButton(TryPanel)
        self.review.setObjectName(u"review")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.review.sizePolicy().hasHeightForWidth())
        self.review.setSizePolicy(sizePolicy1)

        self.buttons.addWidget(self.review)

        self.copy = KeyButton(TryPanel)
        self.copy.setObjectName(u"copy")
        sizePolicy1.setHeightForWidth(self.copy.sizePolicy().hasHeightForWidth())
        self.copy.setSizePolicy(sizePolicy1)

        self.buttons.addWidget(self.copy)

        self.calendar = KeyButton(TryPanel)
        self.calendar.setObjectName(u"calendar")
        sizePolicy1.setHeightForWidth(self.calendar.sizePolicy().hasHeightForWidth())
        self.calendar.setSizePolicy(sizePolicy1)

        self.buttons.addWidget(self.calendar)


        self.whole.addLayout(self.buttons)

        self.whole.setStretch(1, 1)

        self.retranslateUi(TryPanel)

        QMetaObject.connectSlotsByName(TryPanel)
    # setupUi

    def retranslateUi(self, TryPanel):
        self.shotsLabel.setText(QCoreApplication.translate("TryPanel", u"Shots", None))
        self.parLabel.setText(QCoreApplication.translate("TryPanel", u"Par", None))
        self.review.setText(QCoreApplication.translate("TryPanel", u"Review", None))
        self.calendar.setText(QCoreApplication.translate("TryPanel", u"Calendar", None))
        pass
    # retranslateUi

