# Generated from ui/popups/land.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.fitted_text import FittedLabel
class Ui_Land(object):
    def setupUi(self, Land):
        if not Land.objectName():
            Land.setObjectName(u"Land")
        self.whole = QVBoxLayout(Land)
        self.whole.setSpacing(8)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 14, 14, 14)
        self.title = QLabel(Land)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"role", u"title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setTextFormat(Qt.TextFormat.PlainText)

        self.whole.addWidget(self.title)

        self.maps = QHBoxLayout()
        self.maps.setSpacing(2)
        self.maps.setObjectName(u"maps")

        self.whole.addLayout(self.maps)

        self.verdict = FittedLabel(Land)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setWordWrap(True)

        self.whole.addWidget(self.verdict)

        self.done = KeyButton(Land)
        self.done.setObjectName(u"done")
        self.done.setProperty(u"role", u"main")

        self.whole.addWidget(self.done)


        self.retranslateUi(Land)

        QMetaObject.connectSlotsByName(Land)
    # setupUi

    def retranslateUi(self, Land):
#if QT_CONFIG(accessibility)
        Land.setAccessibleName(QCoreApplication.translate("Land", u"Land", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("Land", u"Land", None))
        self.done.setText(QCoreApplication.translate("Land", u"Done", None))
    # retranslateUi

