# Generated from ui/popups/upgrade.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QProgressBar, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton

class Ui_Upgrade(object):
    def setupUi(self, Upgrade):
        if not Upgrade.objectName():
            Upgrade.setObjectName(u"Upgrade")
        self.whole = QVBoxLayout(Upgrade)
        self.whole.setSpacing(10)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(18, 18, 18, 18)
        self.title = QLabel(Upgrade)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setWordWrap(True)
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.title)

        self.text = QLabel(Upgrade)
        self.text.setObjectName(u"text")
        self.text.setTextFormat(Qt.TextFormat.PlainText)
        self.text.setWordWrap(True)
        self.text.setProperty(u"role", u"soft")
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.text)

        self.bar = QProgressBar(Upgrade)
        self.bar.setObjectName(u"bar")
        self.bar.setValue(0)

        self.whole.addWidget(self.bar)

        self.quit = KeyButton(Upgrade)
        self.quit.setObjectName(u"quit")

        self.whole.addWidget(self.quit)


        self.retranslateUi(Upgrade)

        QMetaObject.connectSlotsByName(Upgrade)
    # setupUi

    def retranslateUi(self, Upgrade):
#if QT_CONFIG(accessibility)
        Upgrade.setAccessibleName(QCoreApplication.translate("Upgrade", u"Updating your data", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("Upgrade", u"Updating your data", None))
        self.text.setText(QCoreApplication.translate("Upgrade", u"Your games are being moved to this release's format. It happens once, and a backup is kept.", None))
#if QT_CONFIG(accessibility)
        self.bar.setAccessibleName(QCoreApplication.translate("Upgrade", u"Updating your data", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi

