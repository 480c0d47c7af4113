# Generated from ui/start.ui by packaging/generate.py. Do not edit.

from PySide6.QtCore import (QCoreApplication, QDate, QDateTime, QLocale,
    QMetaObject, QObject, QPoint, QRect,
    QSize, QTime, QUrl, Qt)
from PySide6.QtGui import (QBrush, QColor, QConicalGradient, QCursor,
    QFont, QFontDatabase, QGradient, QIcon,
    QImage, QKeySequence, QLinearGradient, QPainter,
    QPalette, QPixmap, QRadialGradient, QTransform)
from PySide6.QtWidgets import (QApplication, QDialog, QLabel, QSizePolicy,
    QVBoxLayout, QWidget)

from seabattle_qt.gui.screens.buttons import KeyButton
from seabattle_qt.gui.screens.choices import Choices
from seabattle_qt.gui.screens.emblem import Emblem

class Ui_Start(object):
    def setupUi(self, Start):
        if not Start.objectName():
            Start.setObjectName(u"Start")
        self.layout1 = QVBoxLayout(Start)
        self.layout1.setSpacing(6)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(18, 16, 18, 18)
        self.ornament = Emblem(Start)
        self.ornament.setObjectName(u"ornament")

        self.layout1.addWidget(self.ornament)

        self.title = QLabel(Start)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setText(u"Sea Battle")
        self.title.setProperty(u"role", u"title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout1.addWidget(self.title)

        self.levelHeading = QLabel(Start)
        self.levelHeading.setObjectName(u"levelHeading")
        self.levelHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.levelHeading.setProperty(u"role", u"heading")

        self.layout1.addWidget(self.levelHeading)

        self.levels = Choices(Start)
        self.levels.setObjectName(u"levels")

        self.layout1.addWidget(self.levels)

        self.levelLine = QLabel(Start)
        self.levelLine.setObjectName(u"levelLine")
        self.levelLine.setTextFormat(Qt.TextFormat.PlainText)
        self.levelLine.setProperty(u"role", u"soft")
        self.levelLine.setWordWrap(True)
        self.levelLine.setAlignment(Qt.AlignmentFlag.AlignTop)

        self.layout1.addWidget(self.levelLine)

        self.rulesHeading = QLabel(Start)
        self.rulesHeading.setObjectName(u"rulesHeading")
        self.rulesHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.rulesHeading.setProperty(u"role", u"heading")

        self.layout1.addWidget(self.rulesHeading)

        self.ruleSets = Choices(Start)
        self.ruleSets.setObjectName(u"ruleSets")

        self.layout1.addWidget(self.ruleSets)

        self.rulesLine = QLabel(Start)
        self.rulesLine.setObjectName(u"rulesLine")
        self.rulesLine.setTextFormat(Qt.TextFormat.PlainText)
        self.rulesLine.setProperty(u"role", u"soft")
        self.rulesLine.setWordWrap(True)
        self.rulesLine.setAlignment(Qt.AlignmentFlag.AlignTop)

        self.layout1.addWidget(self.rulesLine)

        self.play = KeyButton(Start)
        self.play.setObjectName(u"play")
        self.play.setAutoDefault(True)

        self.layout1.addWidget(self.play)

        self.resume = KeyButton(Start)
        self.resume.setObjectName(u"resume")
        self.resume.setProperty(u"role", u"main")
        self.resume.setAutoDefault(True)

        self.layout1.addWidget(self.resume)

        self.savedLine = QLabel(Start)
        self.savedLine.setObjectName(u"savedLine")
        self.savedLine.setTextFormat(Qt.TextFormat.PlainText)
        self.savedLine.setProperty(u"role", u"soft")
        self.savedLine.setWordWrap(True)
        self.savedLine.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout1.addWidget(self.savedLine)


        self.retranslateUi(Start)

        QMetaObject.connectSlotsByName(Start)
    # setupUi

    def retranslateUi(self, Start):
#if QT_CONFIG(accessibility)
        Start.setAccessibleName(QCoreApplication.translate("Start", u"New game", None))
#endif // QT_CONFIG(accessibility)
        self.levelHeading.setText(QCoreApplication.translate("Start", u"Difficulty", None))
        self.rulesHeading.setText(QCoreApplication.translate("Start", u"Rules", None))
        self.play.setText(QCoreApplication.translate("Start", u"PLAY", None))
        self.resume.setText(QCoreApplication.translate("Start", u"CONTINUE", None))
    # retranslateUi

