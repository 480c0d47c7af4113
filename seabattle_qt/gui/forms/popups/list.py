# Generated from ui/popups/list.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from seabattle_qt.gui.widgets.buttons import KeyButton

class Ui_List(object):
    def setupUi(self, List):
        if not List.objectName():
            List.setObjectName(u"List")
        self.whole = QVBoxLayout(List)
        self.whole.setSpacing(10)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(14, 12, 14, 14)
        self.title = QLabel(List)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.whole.addWidget(self.title)

        self.scroller = QScrollArea(List)
        self.scroller.setObjectName(u"scroller")
        self.scroller.setWidgetResizable(True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = QWidget()
        self.page.setObjectName(u"page")
        self.rows = QGridLayout(self.page)
        self.rows.setSpacing(6)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.scroller.setWidget(self.page)

        self.whole.addWidget(self.scroller)

        self.create = KeyButton(List)
        self.create.setObjectName(u"create")
        self.create.setAutoDefault(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.create.sizePolicy().hasHeightForWidth())
        self.create.setSizePolicy(sizePolicy)

        self.whole.addWidget(self.create)


        self.retranslateUi(List)

        QMetaObject.connectSlotsByName(List)
    # setupUi

    def retranslateUi(self, List):
        pass
    # retranslateUi

