# Generated from ui/question.ui by packaging/generate.py. Do not edit.

from PySide6.QtCore import (QCoreApplication, QDate, QDateTime, QLocale,
    QMetaObject, QObject, QPoint, QRect,
    QSize, QTime, QUrl, Qt)
from PySide6.QtGui import (QBrush, QColor, QConicalGradient, QCursor,
    QFont, QFontDatabase, QGradient, QIcon,
    QImage, QKeySequence, QLinearGradient, QPainter,
    QPalette, QPixmap, QRadialGradient, QTransform)
from PySide6.QtWidgets import (QApplication, QDialog, QHBoxLayout, QLabel,
    QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout,
    QWidget)

class Ui_Question(object):
    def setupUi(self, Question):
        if not Question.objectName():
            Question.setObjectName(u"Question")
        self.layout3 = QVBoxLayout(Question)
        self.layout3.setSpacing(10)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(18, 16, 18, 18)
        self.title = QLabel(Question)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setWordWrap(True)

        self.layout3.addWidget(self.title)

        self.text = QLabel(Question)
        self.text.setObjectName(u"text")
        self.text.setTextFormat(Qt.TextFormat.PlainText)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text.setWordWrap(True)

        self.layout3.addWidget(self.text)

        self.gap1 = QSpacerItem(0, 4, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

        self.layout3.addItem(self.gap1)

        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.confirm = QPushButton(Question)
        self.confirm.setObjectName(u"confirm")
        self.confirm.setProperty(u"role", u"danger")

        self.layout2.addWidget(self.confirm)

        self.cancel = QPushButton(Question)
        self.cancel.setObjectName(u"cancel")

        self.layout2.addWidget(self.cancel)


        self.layout3.addLayout(self.layout2)


        self.retranslateUi(Question)

        self.cancel.setDefault(True)


        QMetaObject.connectSlotsByName(Question)
    # setupUi

    def retranslateUi(self, Question):
        self.cancel.setText(QCoreApplication.translate("Question", u"Cancel", None))
        pass
    # retranslateUi

