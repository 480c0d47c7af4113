# Generated from ui/panels/banner.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy

class Ui_Banner(object):
    def setupUi(self, Banner):
        if not Banner.objectName():
            Banner.setObjectName(u"Banner")
        self.layout1 = QHBoxLayout(Banner)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(14, 6, 8, 6)
        self.message = QLabel(Banner)
        self.message.setObjectName(u"message")
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        self.message.setWordWrap(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.message.sizePolicy().hasHeightForWidth())
        self.message.setSizePolicy(sizePolicy)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

        self.layout1.addWidget(self.message)

        self.dismiss = QPushButton(Banner)
        self.dismiss.setObjectName(u"dismiss")
        self.dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.dismiss.setMinimumSize(QSize(56, 0))

        self.layout1.addWidget(self.dismiss)

        self.layout1.setStretch(0, 1)

        self.retranslateUi(Banner)

        QMetaObject.connectSlotsByName(Banner)
    # setupUi

    def retranslateUi(self, Banner):
        self.dismiss.setText(QCoreApplication.translate("Banner", u"OK", None))
        pass
    # retranslateUi

