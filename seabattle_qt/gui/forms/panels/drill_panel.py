# Generated from ui/panels/drill_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_DrillPanel(object):
    def setupUi(self, DrillPanel):
        if not DrillPanel.objectName():
            DrillPanel.setObjectName(u"DrillPanel")
        self.whole = QVBoxLayout(DrillPanel)
        self.whole.setSpacing(4)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(10, 10, 10, 10)
        self.verdict = FittedLabel(DrillPanel)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setProperty(u"role", u"status")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.verdict.sizePolicy().hasHeightForWidth())
        self.verdict.setSizePolicy(sizePolicy)

        self.whole.addWidget(self.verdict)

        self.message = FittedLabel(DrillPanel)
        self.message.setObjectName(u"message")
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        self.message.setWordWrap(True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.message.sizePolicy().hasHeightForWidth())
        self.message.setSizePolicy(sizePolicy1)

        self.whole.addWidget(self.message)

        self.onward = KeyButton(DrillPanel)
        self.onward.setObjectName(u"onward")
        self.onward.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.onward.sizePolicy().hasHeightForWidth())
        self.onward.setSizePolicy(sizePolicy)

        self.whole.addWidget(self.onward)

        self.whole.setStretch(1, 1)

        self.retranslateUi(DrillPanel)

        QMetaObject.connectSlotsByName(DrillPanel)
    # setupUi

    def retranslateUi(self, DrillPanel):
        pass
    # retranslateUi

