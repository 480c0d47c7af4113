# Generated from ui/popups/calendar.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.daily.month import MonthView
from seabattle_qt.gui.widgets.buttons import (IconButton, KeyButton)
from seabattle_qt.gui.widgets.faces import PictureButton
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_Calendar(object):
    def setupUi(self, Calendar):
        if not Calendar.objectName():
            Calendar.setObjectName(u"Calendar")
        self.whole = QVBoxLayout(Calendar)
        self.whole.setSpacing(5)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 12, 14, 14)
        self.title = FittedLabel(Calendar)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.title.sizePolicy().hasHeightForWidth())
        self.title.setSizePolicy(sizePolicy)

        self.whole.addWidget(self.title)

        self.idea = QLabel(Calendar)
        self.idea.setObjectName(u"idea")
        self.idea.setTextFormat(Qt.TextFormat.PlainText)
        self.idea.setWordWrap(True)
        self.idea.setProperty(u"role", u"soft")
        self.idea.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.idea)

        self.playRow = QHBoxLayout()
        self.playRow.setSpacing(6)
        self.playRow.setObjectName(u"playRow")
        self.play = PictureButton(Calendar)
        self.play.setObjectName(u"play")
        self.play.setProperty(u"role", u"door")
        sizePolicy.setHeightForWidth(self.play.sizePolicy().hasHeightForWidth())
        self.play.setSizePolicy(sizePolicy)

        self.playRow.addWidget(self.play)

        self.puzzle = PictureButton(Calendar)
        self.puzzle.setObjectName(u"puzzle")
        self.puzzle.setProperty(u"role", u"door")
        sizePolicy.setHeightForWidth(self.puzzle.sizePolicy().hasHeightForWidth())
        self.puzzle.setSizePolicy(sizePolicy)

        self.playRow.addWidget(self.puzzle)


        self.whole.addLayout(self.playRow)

        self.monthRow = QHBoxLayout()
        self.monthRow.setSpacing(4)
        self.monthRow.setObjectName(u"monthRow")
        self.earlier = IconButton(Calendar)
        self.earlier.setObjectName(u"earlier")

        self.monthRow.addWidget(self.earlier)

        self.monthWords = QVBoxLayout()
        self.monthWords.setSpacing(0)
        self.monthWords.setObjectName(u"monthWords")
        self.monthName = FittedLabel(Calendar)
        self.monthName.setObjectName(u"monthName")
        self.monthName.setTextFormat(Qt.TextFormat.PlainText)
        self.monthName.setProperty(u"role", u"heading")
        self.monthName.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy.setHeightForWidth(self.monthName.sizePolicy().hasHeightForWidth())
        self.monthName.setSizePolicy(sizePolicy)

        self.monthWords.addWidget(self.monthName)

        self.streak = FittedLabel(Calendar)
        self.streak.setObjectName(u"streak")
        self.streak.setTextFormat(Qt.TextFormat.PlainText)
        self.streak.setProperty(u"role", u"soft")
        self.streak.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy.setHeightForWidth(self.streak.sizePolicy().hasHeightForWidth())
        self.streak.setSizePolicy(sizePolicy)

        self.monthWords.addWidget(self.streak)


        self.monthRow.addLayout(self.monthWords)

        self.later = IconButton(Calendar)
        self.later.setObjectName(u"later")

        self.monthRow.addWidget(self.later)


        self.whole.addLayout(self.monthRow)

        self.month = MonthView(Calendar)
        self.month.setObjectName(u"month")

        self.whole.addWidget(self.month)

        self.dayLine = QLabel(Calendar)
        self.dayLine.setObjectName(u"dayLine")
        self.dayLine.setTextFormat(Qt.TextFormat.PlainText)
        self.dayLine.setWordWrap(True)
        self.dayLine.setProperty(u"role", u"heading")
        self.dayLine.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.dayLine)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(6)
        self.buttons.setObjectName(u"buttons")
        self.review = KeyButton(Calendar)
        self.review.setObjectName(u"review")
        self.review.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.review.sizePolicy().hasHeightForWidth())
        self.review.setSizePolicy(sizePolicy)

        self.buttons.addWidget(self.review)

        self.copy = KeyButton(Calendar)
        self.copy.setObjectName(u"copy")
        self.copy.setAutoDefault(True)
        sizePolicy.setHeightForWidth(self.copy.sizePolicy().hasHeightForWidth())
        self.copy.setSizePolicy(sizePolicy)

        self.buttons.addWidget(self.copy)


        self.whole.addLayout(self.buttons)


        self.retranslateUi(Calendar)

        QMetaObject.connectSlotsByName(Calendar)
    # setupUi

    def retranslateUi(self, Calendar):
#if QT_CONFIG(accessibility)
        Calendar.setAccessibleName(QCoreApplication.translate("Calendar", u"Today", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("Calendar", u"Today", None))
        self.idea.setText(QCoreApplication.translate("Calendar", u"One hidden fleet and one puzzle a day, the same for everyone.", None))
        self.play.setText(QCoreApplication.translate("Calendar", u"Challenge", None))
        self.puzzle.setText(QCoreApplication.translate("Calendar", u"Puzzle", None))
#if QT_CONFIG(accessibility)
        self.earlier.setAccessibleName(QCoreApplication.translate("Calendar", u"Previous month", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.later.setAccessibleName(QCoreApplication.translate("Calendar", u"Next month", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.month.setAccessibleName(QCoreApplication.translate("Calendar", u"Days", None))
#endif // QT_CONFIG(accessibility)
        self.review.setText(QCoreApplication.translate("Calendar", u"Review", None))
    # retranslateUi

