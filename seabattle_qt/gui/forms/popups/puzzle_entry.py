# Generated from ui/popups/puzzle_entry.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.puzzle.field import PuzzleField
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_PuzzleEntry(object):
    def setupUi(self, PuzzleEntry):
        if not PuzzleEntry.objectName():
            PuzzleEntry.setObjectName(u"PuzzleEntry")
        self.whole = QVBoxLayout(PuzzleEntry)
        self.whole.setSpacing(6)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 12, 14, 14)
        self.title = FittedLabel(PuzzleEntry)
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

        self.idea = QLabel(PuzzleEntry)
        self.idea.setObjectName(u"idea")
        self.idea.setTextFormat(Qt.TextFormat.PlainText)
        self.idea.setWordWrap(True)
        self.idea.setProperty(u"role", u"soft")

        self.whole.addWidget(self.idea)

        self.field = PuzzleField(PuzzleEntry)
        self.field.setObjectName(u"field")
        self.field.setTabChangesFocus(True)

        self.whole.addWidget(self.field)

        self.complaint = FittedLabel(PuzzleEntry)
        self.complaint.setObjectName(u"complaint")
        self.complaint.setTextFormat(Qt.TextFormat.PlainText)
        self.complaint.setWordWrap(True)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.complaint.sizePolicy().hasHeightForWidth())
        self.complaint.setSizePolicy(sizePolicy1)
        self.complaint.setAlignment(Qt.AlignmentFlag.AlignLeft|Qt.AlignmentFlag.AlignVCenter)

        self.whole.addWidget(self.complaint)

        self.play = KeyButton(PuzzleEntry)
        self.play.setObjectName(u"play")
        sizePolicy.setHeightForWidth(self.play.sizePolicy().hasHeightForWidth())
        self.play.setSizePolicy(sizePolicy)
        self.play.setProperty(u"role", u"main")
        self.play.setAutoDefault(True)

        self.whole.addWidget(self.play)


        self.retranslateUi(PuzzleEntry)

        QMetaObject.connectSlotsByName(PuzzleEntry)
    # setupUi

    def retranslateUi(self, PuzzleEntry):
#if QT_CONFIG(accessibility)
        PuzzleEntry.setAccessibleName(QCoreApplication.translate("PuzzleEntry", u"Type in a puzzle", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("PuzzleEntry", u"Type in a puzzle", None))
        self.idea.setText(QCoreApplication.translate("PuzzleEntry", u"Counts run from the top and from the left. A given is a square in Latin letters, then water, boat, middle, top, bottom, left or right.", None))
#if QT_CONFIG(accessibility)
        self.field.setAccessibleName(QCoreApplication.translate("PuzzleEntry", u"The puzzle as text", None))
#endif // QT_CONFIG(accessibility)
        self.play.setText(QCoreApplication.translate("PuzzleEntry", u"PLAY", None))
    # retranslateUi

