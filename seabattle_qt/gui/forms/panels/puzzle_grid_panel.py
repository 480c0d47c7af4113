# Generated from ui/panels/puzzle_grid_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QVBoxLayout

from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.fitted_text import FittedLabel

class Ui_PuzzleGridPanel(object):
    def setupUi(self, PuzzleGridPanel):
        if not PuzzleGridPanel.objectName():
            PuzzleGridPanel.setObjectName(u"PuzzleGridPanel")
        self.whole = QVBoxLayout(PuzzleGridPanel)
        self.whole.setSpacing(4)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(8, 8, 8, 8)
        self.message = FittedLabel(PuzzleGridPanel)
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

        self.rulesRow = QHBoxLayout()
        self.rulesRow.setSpacing(4)
        self.rulesRow.setObjectName(u"rulesRow")
        self.size = QComboBox(PuzzleGridPanel)
        self.size.setObjectName(u"size")

        self.rulesRow.addWidget(self.size)

        self.fleet = QComboBox(PuzzleGridPanel)
        self.fleet.setObjectName(u"fleet")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.fleet.sizePolicy().hasHeightForWidth())
        self.fleet.setSizePolicy(sizePolicy1)
        self.fleet.setEditable(True)
        self.fleet.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)

        self.rulesRow.addWidget(self.fleet)

        self.rulesRow.setStretch(1, 1)

        self.whole.addLayout(self.rulesRow)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setSpacing(4)
        self.buttonRow.setObjectName(u"buttonRow")
        self.clear = KeyButton(PuzzleGridPanel)
        self.clear.setObjectName(u"clear")
        sizePolicy1.setHeightForWidth(self.clear.sizePolicy().hasHeightForWidth())
        self.clear.setSizePolicy(sizePolicy1)
        self.clear.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.buttonRow.addWidget(self.clear)

        self.asText = KeyButton(PuzzleGridPanel)
        self.asText.setObjectName(u"asText")
        sizePolicy1.setHeightForWidth(self.asText.sizePolicy().hasHeightForWidth())
        self.asText.setSizePolicy(sizePolicy1)
        self.asText.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.buttonRow.addWidget(self.asText)

        self.play = KeyButton(PuzzleGridPanel)
        self.play.setObjectName(u"play")
        sizePolicy1.setHeightForWidth(self.play.sizePolicy().hasHeightForWidth())
        self.play.setSizePolicy(sizePolicy1)
        self.play.setProperty(u"role", u"main")

        self.buttonRow.addWidget(self.play)


        self.whole.addLayout(self.buttonRow)

        self.whole.setStretch(0, 1)

        self.retranslateUi(PuzzleGridPanel)

        QMetaObject.connectSlotsByName(PuzzleGridPanel)
    # setupUi

    def retranslateUi(self, PuzzleGridPanel):
#if QT_CONFIG(accessibility)
        self.size.setAccessibleName(QCoreApplication.translate("PuzzleGridPanel", u"Sea", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.size.setToolTip(QCoreApplication.translate("PuzzleGridPanel", u"Sea", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.fleet.setAccessibleName(QCoreApplication.translate("PuzzleGridPanel", u"The ships' lengths", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.fleet.setToolTip(QCoreApplication.translate("PuzzleGridPanel", u"The ships' lengths", None))
#endif // QT_CONFIG(tooltip)
        self.clear.setText(QCoreApplication.translate("PuzzleGridPanel", u"Clear all", None))
        self.asText.setText(QCoreApplication.translate("PuzzleGridPanel", u"As text", None))
        self.play.setText(QCoreApplication.translate("PuzzleGridPanel", u"PLAY", None))
        pass
    # retranslateUi

