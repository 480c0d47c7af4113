# Generated from ui/popups/puzzles.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_Puzzles(object):
    def setupUi(self, Puzzles):
        if not Puzzles.objectName():
            Puzzles.setObjectName(u"Puzzles")
        self.whole = QVBoxLayout(Puzzles)
        self.whole.setSpacing(5)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 12, 14, 14)
        self.title = FittedLabel(Puzzles)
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

        self.idea = QLabel(Puzzles)
        self.idea.setObjectName(u"idea")
        self.idea.setTextFormat(Qt.TextFormat.PlainText)
        self.idea.setWordWrap(True)
        self.idea.setProperty(u"role", u"soft")
        self.idea.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.idea)

        self.saved = QFrame(Puzzles)
        self.saved.setObjectName(u"saved")
        self.saved.setProperty(u"role", u"note")
        self.savedLayout = QVBoxLayout(self.saved)
        self.savedLayout.setSpacing(3)
        self.savedLayout.setObjectName(u"savedLayout")
        self.savedLayout.setContentsMargins(8, 8, 8, 8)
        self.resume = KeyButton(self.saved)
        self.resume.setObjectName(u"resume")
        sizePolicy.setHeightForWidth(self.resume.sizePolicy().hasHeightForWidth())
        self.resume.setSizePolicy(sizePolicy)
        self.resume.setAutoDefault(True)

        self.savedLayout.addWidget(self.resume)

        self.savedLine = FittedLabel(self.saved)
        self.savedLine.setObjectName(u"savedLine")
        self.savedLine.setTextFormat(Qt.TextFormat.PlainText)
        self.savedLine.setProperty(u"role", u"soft")
        self.savedLine.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy.setHeightForWidth(self.savedLine.sizePolicy().hasHeightForWidth())
        self.savedLine.setSizePolicy(sizePolicy)

        self.savedLayout.addWidget(self.savedLine)

        self.others = KeyButton(self.saved)
        self.others.setObjectName(u"others")
        sizePolicy.setHeightForWidth(self.others.sizePolicy().hasHeightForWidth())
        self.others.setSizePolicy(sizePolicy)
        self.others.setAutoDefault(True)

        self.savedLayout.addWidget(self.others)


        self.whole.addWidget(self.saved)

        self.sizeHeading = QLabel(Puzzles)
        self.sizeHeading.setObjectName(u"sizeHeading")
        self.sizeHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.sizeHeading.setProperty(u"role", u"heading")

        self.whole.addWidget(self.sizeHeading)

        self.sizes = ChoiceButtons(Puzzles)
        self.sizes.setObjectName(u"sizes")

        self.whole.addWidget(self.sizes)

        self.gradeHeading = QLabel(Puzzles)
        self.gradeHeading.setObjectName(u"gradeHeading")
        self.gradeHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.gradeHeading.setProperty(u"role", u"heading")

        self.whole.addWidget(self.gradeHeading)

        self.grades = ChoiceButtons(Puzzles)
        self.grades.setObjectName(u"grades")

        self.whole.addWidget(self.grades)

        self.gradeLine = QLabel(Puzzles)
        self.gradeLine.setObjectName(u"gradeLine")
        self.gradeLine.setTextFormat(Qt.TextFormat.PlainText)
        self.gradeLine.setWordWrap(True)
        self.gradeLine.setProperty(u"role", u"soft")
        self.gradeLine.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.gradeLine)

        self.play = KeyButton(Puzzles)
        self.play.setObjectName(u"play")
        sizePolicy.setHeightForWidth(self.play.sizePolicy().hasHeightForWidth())
        self.play.setSizePolicy(sizePolicy)
        self.play.setAutoDefault(True)

        self.whole.addWidget(self.play)

        self.paper = QHBoxLayout()
        self.paper.setSpacing(4)
        self.paper.setObjectName(u"paper")
        self.today = KeyButton(Puzzles)
        self.today.setObjectName(u"today")
        sizePolicy.setHeightForWidth(self.today.sizePolicy().hasHeightForWidth())
        self.today.setSizePolicy(sizePolicy)

        self.paper.addWidget(self.today)

        self.toPaper = KeyButton(Puzzles)
        self.toPaper.setObjectName(u"toPaper")
        sizePolicy.setHeightForWidth(self.toPaper.sizePolicy().hasHeightForWidth())
        self.toPaper.setSizePolicy(sizePolicy)

        self.paper.addWidget(self.toPaper)

        self.paper.setStretch(0, 3)
        self.paper.setStretch(1, 2)

        self.whole.addLayout(self.paper)

        self.elsewhere = QHBoxLayout()
        self.elsewhere.setSpacing(5)
        self.elsewhere.setObjectName(u"elsewhere")
        self.drills = KeyButton(Puzzles)
        self.drills.setObjectName(u"drills")
        sizePolicy.setHeightForWidth(self.drills.sizePolicy().hasHeightForWidth())
        self.drills.setSizePolicy(sizePolicy)

        self.elsewhere.addWidget(self.drills)

        self.sinkings = KeyButton(Puzzles)
        self.sinkings.setObjectName(u"sinkings")
        sizePolicy.setHeightForWidth(self.sinkings.sizePolicy().hasHeightForWidth())
        self.sinkings.setSizePolicy(sizePolicy)

        self.elsewhere.addWidget(self.sinkings)

        self.typeIn = KeyButton(Puzzles)
        self.typeIn.setObjectName(u"typeIn")
        sizePolicy.setHeightForWidth(self.typeIn.sizePolicy().hasHeightForWidth())
        self.typeIn.setSizePolicy(sizePolicy)

        self.elsewhere.addWidget(self.typeIn)


        self.whole.addLayout(self.elsewhere)


        self.retranslateUi(Puzzles)

        QMetaObject.connectSlotsByName(Puzzles)
    # setupUi

    def retranslateUi(self, Puzzles):
#if QT_CONFIG(accessibility)
        Puzzles.setAccessibleName(QCoreApplication.translate("Puzzles", u"Puzzles", None))
#endif // QT_CONFIG(accessibility)
        self.title.setText(QCoreApplication.translate("Puzzles", u"Puzzles", None))
        self.idea.setText(QCoreApplication.translate("Puzzles", u"The counts say how many ship squares each row and column holds. Logic finds the whole fleet, with no guessing.", None))
        self.resume.setText(QCoreApplication.translate("Puzzles", u"CONTINUE", None))
        self.others.setText(QCoreApplication.translate("Puzzles", u"Unfinished games", None))
        self.sizeHeading.setText(QCoreApplication.translate("Puzzles", u"Sea", None))
        self.gradeHeading.setText(QCoreApplication.translate("Puzzles", u"Difficulty", None))
        self.play.setText(QCoreApplication.translate("Puzzles", u"PLAY", None))
        self.today.setText(QCoreApplication.translate("Puzzles", u"Today's puzzle", None))
        self.toPaper.setText(QCoreApplication.translate("Puzzles", u"Print", None))
        self.drills.setText(QCoreApplication.translate("Puzzles", u"Drills", None))
#if QT_CONFIG(tooltip)
        self.drills.setToolTip(QCoreApplication.translate("Puzzles", u"Find the best shot where you once missed it", None))
#endif // QT_CONFIG(tooltip)
        self.sinkings.setText(QCoreApplication.translate("Puzzles", u"Sure sinkings", None))
        self.typeIn.setText(QCoreApplication.translate("Puzzles", u"Type one in", None))
    # retranslateUi

