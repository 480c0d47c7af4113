# Generated from ui/popups/prompt.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QSizePolicy, QSpacerItem, QVBoxLayout

from seabattle_qt.gui.widgets.emblem import Emblem

class Ui_Prompt(object):
    def setupUi(self, Prompt):
        if not Prompt.objectName():
            Prompt.setObjectName(u"Prompt")
        self.column = QVBoxLayout(Prompt)
        self.column.setSpacing(10)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(18, 16, 18, 18)
        self.ornament = Emblem(Prompt)
        self.ornament.setObjectName(u"ornament")

        self.column.addWidget(self.ornament)

        self.title = QLabel(Prompt)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"status")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setWordWrap(True)

        self.column.addWidget(self.title)

        self.code = QLabel(Prompt)
        self.code.setObjectName(u"code")
        self.code.setTextFormat(Qt.TextFormat.PlainText)
        self.code.setProperty(u"role", u"code")
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.code.setWordWrap(True)
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

        self.column.addWidget(self.code)

        self.text = QLabel(Prompt)
        self.text.setObjectName(u"text")
        self.text.setTextFormat(Qt.TextFormat.PlainText)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text.setWordWrap(True)

        self.column.addWidget(self.text)

        self.field = QLineEdit(Prompt)
        self.field.setObjectName(u"field")
        self.field.setMaxLength(200)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.column.addWidget(self.field)

        self.gap1 = QSpacerItem(0, 2, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

        self.column.addItem(self.gap1)

        self.choices = QVBoxLayout()
        self.choices.setSpacing(6)
        self.choices.setObjectName(u"choices")

        self.column.addLayout(self.choices)


        self.retranslateUi(Prompt)

        QMetaObject.connectSlotsByName(Prompt)
    # setupUi

    def retranslateUi(self, Prompt):
        pass
    # retranslateUi

