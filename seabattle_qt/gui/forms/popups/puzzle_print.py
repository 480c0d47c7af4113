# Generated from ui/popups/puzzle_print.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QProgressBar, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_PuzzlePrint(object):
    def setupUi(self, PuzzlePrint):
        if not PuzzlePrint.objectName():
            PuzzlePrint.setObjectName(u"PuzzlePrint")
        self.whole = QVBoxLayout(PuzzlePrint)
        self.whole.setSpacing(7)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 14, 14, 14)
        self.title = FittedLabel(PuzzlePrint)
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

        self.idea = QLabel(PuzzlePrint)
        self.idea.setObjectName(u"idea")
        self.idea.setTextFormat(Qt.TextFormat.PlainText)
        self.idea.setWordWrap(True)
        self.idea.setProperty(u"role", u"soft")
        self.idea.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.idea)

        self.heading = QLabel(PuzzlePrint)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")

        self.whole.addWidget(self.heading)

        self.numbers = ChoiceButtons(PuzzlePrint)
        self.numbers.setObjectName(u"numbers")

        self.whole.addWidget(self.numbers)

        self.progress = QProgressBar(PuzzlePrint)
        self.progress.setObjectName(u"progress")
        self.progress.setTextVisible(False)

        self.whole.addWidget(self.progress)

        self.toPrinter = KeyButton(PuzzlePrint)
        self.toPrinter.setObjectName(u"toPrinter")
        sizePolicy.setHeightForWidth(self.toPrinter.sizePolicy().hasHeightForWidth())
        self.toPrinter.setSizePolicy(sizePolicy)
        self.toPrinter.setProperty(u"role", u"main")
        self.toPrinter.setAutoDefault(True)

        self.whole.addWidget(self.toPrinter)

        self.toFile = KeyButton(PuzzlePrint)
        self.toFile.setObjectName(u"toFile")
        sizePolicy.setHeightForWidth(self.toFile.sizePolicy().hasHeightForWidth())
        self.toFile.setSizePolicy(sizePolicy)
        self.toFile.setAutoDefault(True)

        self.whole.addWidget(self.toFile)


        self.retranslateUi(PuzzlePrint)

        QMetaObject.connectSlotsByName(PuzzlePrint)
    # setupUi

    def retranslateUi(self, PuzzlePrint):
#if QT_CONFIG(accessibility)
        PuzzlePrint.setAccessibleName(QCoreApplication.translate("PuzzlePrint", u"Print puzzles", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("PuzzlePrint", u"Print puzzles", None))
        self.heading.setText(QCoreApplication.translate("PuzzlePrint", u"Puzzles on the page", None))
#if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("PuzzlePrint", u"Progress", None))
#endif // QT_CONFIG(accessibility)
        self.toPrinter.setText(QCoreApplication.translate("PuzzlePrint", u"PRINT", None))
        self.toFile.setText(QCoreApplication.translate("PuzzlePrint", u"Save as PDF", None))
    # retranslateUi

