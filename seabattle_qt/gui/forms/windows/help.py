# Generated from ui/windows/help.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QListWidget, QPushButton, QTextBrowser, QVBoxLayout

class Ui_Help(object):
    def setupUi(self, Help):
        if not Help.objectName():
            Help.setObjectName(u"Help")
        Help.resize(900, 720)
        Help.setMinimumSize(QSize(320, 320))
        self.whole = QHBoxLayout(Help)
        self.whole.setSpacing(8)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(8, 8, 8, 8)
        self.controls = QVBoxLayout()
        self.controls.setObjectName(u"controls")
        self.contents = QListWidget(Help)
        self.contents.setObjectName(u"contents")
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.controls.addWidget(self.contents)

        self.chooser = QComboBox(Help)
        self.chooser.setObjectName(u"chooser")
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        self.controls.addWidget(self.chooser)

        self.dismiss = QPushButton(Help)
        self.dismiss.setObjectName(u"dismiss")
        self.dismiss.setAutoDefault(False)

        self.controls.addWidget(self.dismiss)

        self.controls.setStretch(0, 1)
        self.controls.setStretch(1, 1)

        self.whole.addLayout(self.controls)

        self.page = QTextBrowser(Help)
        self.page.setObjectName(u"page")
        self.page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.page.setOpenLinks(False)

        self.whole.addWidget(self.page)

        self.whole.setStretch(1, 1)

        self.retranslateUi(Help)

        QMetaObject.connectSlotsByName(Help)
    # setupUi

    def retranslateUi(self, Help):
        Help.setWindowTitle(QCoreApplication.translate("Help", u"Rules and strategy", None))
#if QT_CONFIG(accessibility)
        self.contents.setAccessibleName(QCoreApplication.translate("Help", u"Contents", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.chooser.setAccessibleName(QCoreApplication.translate("Help", u"Contents", None))
#endif // QT_CONFIG(accessibility)
        self.dismiss.setText(QCoreApplication.translate("Help", u"Close", None))
    # retranslateUi

