# Generated from ui/panels/puzzle_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QVBoxLayout, QWidget

from seabattle_qt.gui.widgets.buttons import (IconButton, KeyButton)
from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_PuzzlePanel(object):
    def setupUi(self, PuzzlePanel):
        if not PuzzlePanel.objectName():
            PuzzlePanel.setObjectName(u"PuzzlePanel")
        self.whole = QVBoxLayout(PuzzlePanel)
        self.whole.setSpacing(4)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(8, 8, 8, 8)
        self.picture = Emblem(PuzzlePanel)
        self.picture.setObjectName(u"picture")

        self.whole.addWidget(self.picture)

        self.message = FittedLabel(PuzzlePanel)
        self.message.setObjectName(u"message")
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        self.message.setWordWrap(True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.message.sizePolicy().hasHeightForWidth())
        self.message.setSizePolicy(sizePolicy)

        self.whole.addWidget(self.message)

        self.progress = QProgressBar(PuzzlePanel)
        self.progress.setObjectName(u"progress")
        self.progress.setTextVisible(False)
        self.progress.setMaximum(0)

        self.whole.addWidget(self.progress)

        self.tools = QWidget(PuzzlePanel)
        self.tools.setObjectName(u"tools")
        self.toolRows = QVBoxLayout(self.tools)
        self.toolRows.setSpacing(4)
        self.toolRows.setObjectName(u"toolRows")
        self.toolRows.setContentsMargins(0, 0, 0, 0)
        self.markRow = QHBoxLayout()
        self.markRow.setSpacing(4)
        self.markRow.setObjectName(u"markRow")
        self.marks = ChoiceButtons(self.tools)
        self.marks.setObjectName(u"marks")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.marks.sizePolicy().hasHeightForWidth())
        self.marks.setSizePolicy(sizePolicy1)

        self.markRow.addWidget(self.marks)

        self.undo = IconButton(self.tools)
        self.undo.setObjectName(u"undo")
        self.undo.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.markRow.addWidget(self.undo)

        self.redo = IconButton(self.tools)
        self.redo.setObjectName(u"redo")
        self.redo.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.markRow.addWidget(self.redo)

        self.more = IconButton(self.tools)
        self.more.setObjectName(u"more")
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.markRow.addWidget(self.more)


        self.toolRows.addLayout(self.markRow)

        self.helpRow = QHBoxLayout()
        self.helpRow.setSpacing(4)
        self.helpRow.setObjectName(u"helpRow")
        self.trial = KeyButton(self.tools)
        self.trial.setObjectName(u"trial")
        sizePolicy2 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy2.setHorizontalStretch(0)
        sizePolicy2.setVerticalStretch(0)
        sizePolicy2.setHeightForWidth(self.trial.sizePolicy().hasHeightForWidth())
        self.trial.setSizePolicy(sizePolicy2)
        self.trial.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.helpRow.addWidget(self.trial)

        self.takeBack = KeyButton(self.tools)
        self.takeBack.setObjectName(u"takeBack")
        sizePolicy2.setHeightForWidth(self.takeBack.sizePolicy().hasHeightForWidth())
        self.takeBack.setSizePolicy(sizePolicy2)
        self.takeBack.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.helpRow.addWidget(self.takeBack)

        self.restart = KeyButton(self.tools)
        self.restart.setObjectName(u"restart")
        sizePolicy2.setHeightForWidth(self.restart.sizePolicy().hasHeightForWidth())
        self.restart.setSizePolicy(sizePolicy2)
        self.restart.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.helpRow.addWidget(self.restart)

        self.check = KeyButton(self.tools)
        self.check.setObjectName(u"check")
        sizePolicy2.setHeightForWidth(self.check.sizePolicy().hasHeightForWidth())
        self.check.setSizePolicy(sizePolicy2)
        self.check.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.helpRow.addWidget(self.check)

        self.why = KeyButton(self.tools)
        self.why.setObjectName(u"why")
        sizePolicy2.setHeightForWidth(self.why.sizePolicy().hasHeightForWidth())
        self.why.setSizePolicy(sizePolicy2)
        self.why.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.helpRow.addWidget(self.why)

        self.hint = KeyButton(self.tools)
        self.hint.setObjectName(u"hint")
        sizePolicy2.setHeightForWidth(self.hint.sizePolicy().hasHeightForWidth())
        self.hint.setSizePolicy(sizePolicy2)
        self.hint.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.helpRow.addWidget(self.hint)


        self.toolRows.addLayout(self.helpRow)


        self.whole.addWidget(self.tools)

        self.ends = QWidget(PuzzlePanel)
        self.ends.setObjectName(u"ends")
        self.endRow = QHBoxLayout(self.ends)
        self.endRow.setSpacing(6)
        self.endRow.setObjectName(u"endRow")
        self.endRow.setContentsMargins(0, 0, 0, 0)
        self.onward = KeyButton(self.ends)
        self.onward.setObjectName(u"onward")
        sizePolicy2.setHeightForWidth(self.onward.sizePolicy().hasHeightForWidth())
        self.onward.setSizePolicy(sizePolicy2)
        self.onward.setProperty(u"role", u"main")

        self.endRow.addWidget(self.onward)

        self.away = KeyButton(self.ends)
        self.away.setObjectName(u"away")
        sizePolicy2.setHeightForWidth(self.away.sizePolicy().hasHeightForWidth())
        self.away.setSizePolicy(sizePolicy2)

        self.endRow.addWidget(self.away)


        self.whole.addWidget(self.ends)

        self.whole.setStretch(1, 1)

        self.retranslateUi(PuzzlePanel)

        QMetaObject.connectSlotsByName(PuzzlePanel)
    # setupUi

    def retranslateUi(self, PuzzlePanel):
#if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("PuzzlePanel", u"Progress", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi

