# Generated from ui/panels/placing_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from seabattle_qt.gui.widgets.buttons import KeyButton

class Ui_PlacingPanel(object):
    def setupUi(self, PlacingPanel):
        if not PlacingPanel.objectName():
            PlacingPanel.setObjectName(u"PlacingPanel")
        self.layout1 = QGridLayout(PlacingPanel)
        self.layout1.setSpacing(6)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.turn = KeyButton(PlacingPanel)
        self.turn.setObjectName(u"turn")
        self.turn.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.turn.sizePolicy().hasHeightForWidth())
        self.turn.setSizePolicy(sizePolicy)

        self.layout1.addWidget(self.turn, 0, 0, 1, 1)

        self.undo = KeyButton(PlacingPanel)
        self.undo.setObjectName(u"undo")
        self.undo.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.undo.sizePolicy().hasHeightForWidth())
        self.undo.setSizePolicy(sizePolicy)

        self.layout1.addWidget(self.undo, 0, 1, 1, 1)

        self.redo = KeyButton(PlacingPanel)
        self.redo.setObjectName(u"redo")
        self.redo.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.redo.sizePolicy().hasHeightForWidth())
        self.redo.setSizePolicy(sizePolicy)

        self.layout1.addWidget(self.redo, 0, 2, 1, 1)

        self.shuffle = KeyButton(PlacingPanel)
        self.shuffle.setObjectName(u"shuffle")
        self.shuffle.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.shuffle.sizePolicy().hasHeightForWidth())
        self.shuffle.setSizePolicy(sizePolicy)

        self.layout1.addWidget(self.shuffle, 1, 0, 1, 1)

        self.last = KeyButton(PlacingPanel)
        self.last.setObjectName(u"last")
        self.last.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.last.sizePolicy().hasHeightForWidth())
        self.last.setSizePolicy(sizePolicy)

        self.layout1.addWidget(self.last, 1, 1, 1, 1)

        self.clear = KeyButton(PlacingPanel)
        self.clear.setObjectName(u"clear")
        self.clear.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.clear.sizePolicy().hasHeightForWidth())
        self.clear.setSizePolicy(sizePolicy)

        self.layout1.addWidget(self.clear, 1, 2, 1, 1)

        self.fight = KeyButton(PlacingPanel)
        self.fight.setObjectName(u"fight")
        self.fight.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.fight.sizePolicy().hasHeightForWidth())
        self.fight.setSizePolicy(sizePolicy)
        self.fight.setProperty(u"role", u"main")

        self.layout1.addWidget(self.fight, 2, 0, 1, 3)


        self.retranslateUi(PlacingPanel)

        QMetaObject.connectSlotsByName(PlacingPanel)
    # setupUi

    def retranslateUi(self, PlacingPanel):
        pass
    # retranslateUi

