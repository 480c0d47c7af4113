# Generated from ui/statistics.ui by packaging/generate.py. Do not edit.

from PySide6.QtCore import (QCoreApplication, QDate, QDateTime, QLocale,
    QMetaObject, QObject, QPoint, QRect,
    QSize, QTime, QUrl, Qt)
from PySide6.QtGui import (QBrush, QColor, QConicalGradient, QCursor,
    QFont, QFontDatabase, QGradient, QIcon,
    QImage, QKeySequence, QLinearGradient, QPainter,
    QPalette, QPixmap, QRadialGradient, QTransform)
from PySide6.QtWidgets import (QApplication, QDialog, QHBoxLayout, QPushButton,
    QSizePolicy, QSpacerItem, QVBoxLayout, QWidget)

class Ui_Statistics(object):
    def setupUi(self, Statistics):
        if not Statistics.objectName():
            Statistics.setObjectName(u"Statistics")
        Statistics.resize(520, 460)
        self.layout4 = QVBoxLayout(Statistics)
        self.layout4.setObjectName(u"layout4")
        self.layout4.setContentsMargins(12, 12, 12, 12)
        self.tables = QVBoxLayout()
        self.tables.setSpacing(14)
        self.tables.setObjectName(u"tables")

        self.layout4.addLayout(self.tables)

        self.gap1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout4.addItem(self.gap1)

        self.layout3 = QHBoxLayout()
        self.layout3.setObjectName(u"layout3")
        self.reset = QPushButton(Statistics)
        self.reset.setObjectName(u"reset")
        self.reset.setAutoDefault(False)

        self.layout3.addWidget(self.reset)

        self.gap2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.gap2)

        self.dismiss = QPushButton(Statistics)
        self.dismiss.setObjectName(u"dismiss")
        self.dismiss.setMinimumSize(QSize(96, 0))

        self.layout3.addWidget(self.dismiss)


        self.layout4.addLayout(self.layout3)


        self.retranslateUi(Statistics)

        self.dismiss.setDefault(True)


        QMetaObject.connectSlotsByName(Statistics)
    # setupUi

    def retranslateUi(self, Statistics):
        Statistics.setWindowTitle(QCoreApplication.translate("Statistics", u"Statistics", None))
        self.reset.setText(QCoreApplication.translate("Statistics", u"Reset\u2026", None))
        self.dismiss.setText(QCoreApplication.translate("Statistics", u"Close", None))
    # retranslateUi

