# Generated from ui/panels/stop_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.voyage.stars import Stars
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.fitted_text import FittedLabel
class Ui_StopPanel(object):
    def setupUi(self, StopPanel):
        if not StopPanel.objectName():
            StopPanel.setObjectName(u"StopPanel")
        self.whole = QVBoxLayout(StopPanel)
        self.whole.setSpacing(4)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(10, 10, 10, 10)
        self.heading = QHBoxLayout()
        self.heading.setObjectName(u"heading")
        self.title = FittedLabel(StopPanel)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.title.sizePolicy().hasHeightForWidth())
        self.title.setSizePolicy(sizePolicy)

        self.heading.addWidget(self.title)

        self.stars = Stars(StopPanel)
        self.stars.setObjectName(u"stars")

        self.heading.addWidget(self.stars)

        self.heading.setStretch(0, 1)

        self.whole.addLayout(self.heading)

        self.message = FittedLabel(StopPanel)
        self.message.setObjectName(u"message")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        self.message.setWordWrap(True)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(1)
        sizePolicy1.setHeightForWidth(self.message.sizePolicy().hasHeightForWidth())
        self.message.setSizePolicy(sizePolicy1)

        self.whole.addWidget(self.message)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName(u"buttons")
        self.second = KeyButton(StopPanel)
        self.second.setObjectName(u"second")
        self.second.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.second.sizePolicy().hasHeightForWidth())
        self.second.setSizePolicy(sizePolicy)

        self.buttons.addWidget(self.second)

        self.main = KeyButton(StopPanel)
        self.main.setObjectName(u"main")
        self.main.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.main.sizePolicy().hasHeightForWidth())
        self.main.setSizePolicy(sizePolicy)

        self.buttons.addWidget(self.main)

        self.buttons.setStretch(0, 1)
        self.buttons.setStretch(1, 2)

        self.whole.addLayout(self.buttons)


        self.retranslateUi(StopPanel)

        QMetaObject.connectSlotsByName(StopPanel)
    # setupUi

    def retranslateUi(self, StopPanel):
        pass
    # retranslateUi

