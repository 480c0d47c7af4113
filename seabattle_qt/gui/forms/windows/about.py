# Generated from ui/windows/about.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout

from seabattle_qt.gui.widgets.emblem import Emblem

class Ui_About(object):
    def setupUi(self, About):
        if not About.objectName():
            About.setObjectName(u"About")
        About.resize(340, 380)
        self.layout2 = QVBoxLayout(About)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(18, 16, 18, 18)
        self.ornament = Emblem(About)
        self.ornament.setObjectName(u"ornament")

        self.layout2.addWidget(self.ornament)

        self.title = QLabel(About)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.title)

        self.version = QLabel(About)
        self.version.setObjectName(u"version")
        self.version.setTextFormat(Qt.TextFormat.PlainText)
        self.version.setProperty(u"role", u"soft")
        self.version.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout2.addWidget(self.version)

        self.text = QLabel(About)
        self.text.setObjectName(u"text")
        self.text.setTextFormat(Qt.TextFormat.PlainText)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text.setWordWrap(True)

        self.layout2.addWidget(self.text)

        self.credit = QLabel(About)
        self.credit.setObjectName(u"credit")
        self.credit.setTextFormat(Qt.TextFormat.PlainText)
        self.credit.setProperty(u"role", u"soft")
        self.credit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.credit.setWordWrap(True)

        self.layout2.addWidget(self.credit)

        self.gap1 = QSpacerItem(0, 4, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

        self.layout2.addItem(self.gap1)

        self.dismiss = QPushButton(About)
        self.dismiss.setObjectName(u"dismiss")

        self.layout2.addWidget(self.dismiss)


        self.retranslateUi(About)

        self.dismiss.setDefault(True)


        QMetaObject.connectSlotsByName(About)
    # setupUi

    def retranslateUi(self, About):
        About.setWindowTitle(QCoreApplication.translate("About", u"About Sea Battle", None))
        self.title.setText(QCoreApplication.translate("About", u"Sea Battle", None))
        self.text.setText(QCoreApplication.translate("About", u"The game of the school notebook. The computer sees only what you would see in its seat.", None))
        self.credit.setText(QCoreApplication.translate("About", u"Built with Python, Qt (under the LGPL, version 3), NumPy, SQLAlchemy and miniaudio.", None))
        self.dismiss.setText(QCoreApplication.translate("About", u"Close", None))
    # retranslateUi

