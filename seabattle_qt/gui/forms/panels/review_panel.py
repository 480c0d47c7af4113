# Generated from ui/panels/review_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QListWidget, QPushButton, QScrollArea, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from seabattle_qt.gui.widgets.buttons import KeyButton

class Ui_ReviewPanel(object):
    def setupUi(self, ReviewPanel):
        if not ReviewPanel.objectName():
            ReviewPanel.setObjectName(u"ReviewPanel")
        self.panelLayout = QVBoxLayout(ReviewPanel)
        self.panelLayout.setSpacing(6)
        self.panelLayout.setObjectName(u"panelLayout")
        self.scroll = QScrollArea(ReviewPanel)
        self.scroll.setObjectName(u"scroll")
        self.scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroll.setFrameShape(QFrame.Shape.NoFrame)
        self.scroll.setWidgetResizable(True)
        self.scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.scroll.sizePolicy().hasHeightForWidth())
        self.scroll.setSizePolicy(sizePolicy)
        self.page = QWidget()
        self.page.setObjectName(u"page")
        self.pageLayout = QVBoxLayout(self.page)
        self.pageLayout.setObjectName(u"pageLayout")
        self.pageLayout.setContentsMargins(0, 0, 0, 0)
        self.overview = QWidget(self.page)
        self.overview.setObjectName(u"overview")
        self.overviewLayout = QVBoxLayout(self.overview)
        self.overviewLayout.setObjectName(u"overviewLayout")
        self.overviewLayout.setContentsMargins(0, 0, 0, 0)
        self.verdict = QLabel(self.overview)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)
        self.verdict.setWordWrap(True)

        self.overviewLayout.addWidget(self.verdict)

        self.scores = QGridLayout()
        self.scores.setObjectName(u"scores")
        self.scores.setHorizontalSpacing(10)
        self.scores.setVerticalSpacing(3)
        self.lostLabel = QLabel(self.overview)
        self.lostLabel.setObjectName(u"lostLabel")
        self.lostLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.lostLabel.setProperty(u"role", u"soft")
        self.lostLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.scores.addWidget(self.lostLabel, 0, 1, 1, 1)

        self.luckLabel = QLabel(self.overview)
        self.luckLabel.setObjectName(u"luckLabel")
        self.luckLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.luckLabel.setProperty(u"role", u"soft")
        self.luckLabel.setAlignment(Qt.AlignmentFlag.AlignRight|Qt.AlignmentFlag.AlignVCenter)

        self.scores.addWidget(self.luckLabel, 0, 2, 1, 1)

        self.firstName = QLabel(self.overview)
        self.firstName.setObjectName(u"firstName")
        self.firstName.setTextFormat(Qt.TextFormat.PlainText)

        self.scores.addWidget(self.firstName, 1, 0, 1, 1)

        self.firstLost = QLabel(self.overview)
        self.firstLost.setObjectName(u"firstLost")
        self.firstLost.setTextFormat(Qt.TextFormat.PlainText)
        self.firstLost.setProperty(u"role", u"heading")
        self.firstLost.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.scores.addWidget(self.firstLost, 1, 1, 1, 1)

        self.firstLuck = QLabel(self.overview)
        self.firstLuck.setObjectName(u"firstLuck")
        self.firstLuck.setTextFormat(Qt.TextFormat.PlainText)
        self.firstLuck.setProperty(u"role", u"heading")
        self.firstLuck.setAlignment(Qt.AlignmentFlag.AlignRight|Qt.AlignmentFlag.AlignVCenter)

        self.scores.addWidget(self.firstLuck, 1, 2, 1, 1)

        self.secondName = QLabel(self.overview)
        self.secondName.setObjectName(u"secondName")
        self.secondName.setTextFormat(Qt.TextFormat.PlainText)

        self.scores.addWidget(self.secondName, 2, 0, 1, 1)

        self.secondLost = QLabel(self.overview)
        self.secondLost.setObjectName(u"secondLost")
        self.secondLost.setTextFormat(Qt.TextFormat.PlainText)
        self.secondLost.setProperty(u"role", u"heading")
        self.secondLost.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.scores.addWidget(self.secondLost, 2, 1, 1, 1)

        self.secondLuck = QLabel(self.overview)
        self.secondLuck.setObjectName(u"secondLuck")
        self.secondLuck.setTextFormat(Qt.TextFormat.PlainText)
        self.secondLuck.setProperty(u"role", u"heading")
        self.secondLuck.setAlignment(Qt.AlignmentFlag.AlignRight|Qt.AlignmentFlag.AlignVCenter)

        self.scores.addWidget(self.secondLuck, 2, 2, 1, 1)

        self.scores.setColumnStretch(1, 1)

        self.overviewLayout.addLayout(self.scores)


        self.pageLayout.addWidget(self.overview)

        self.contents = QListWidget(self.page)
        self.contents.setObjectName(u"contents")
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setTextElideMode(Qt.TextElideMode.ElideNone)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.contents.sizePolicy().hasHeightForWidth())
        self.contents.setSizePolicy(sizePolicy1)

        self.pageLayout.addWidget(self.contents)

        self.rule = QFrame(self.page)
        self.rule.setObjectName(u"rule")
        self.rule.setProperty(u"role", u"rule")

        self.pageLayout.addWidget(self.rule)

        self.quality = QLabel(self.page)
        self.quality.setObjectName(u"quality")
        self.quality.setTextFormat(Qt.TextFormat.PlainText)
        self.quality.setProperty(u"role", u"chip")

        self.pageLayout.addWidget(self.quality, 0, Qt.AlignmentFlag.AlignLeft)

        self.title = QLabel(self.page)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setWordWrap(True)

        self.pageLayout.addWidget(self.title)

        self.text = QLabel(self.page)
        self.text.setObjectName(u"text")
        self.text.setTextFormat(Qt.TextFormat.PlainText)
        self.text.setWordWrap(True)

        self.pageLayout.addWidget(self.text)

        self.rest = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.pageLayout.addItem(self.rest)

        self.pageLayout.setStretch(1, 1)
        self.scroll.setWidget(self.page)

        self.panelLayout.addWidget(self.scroll)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(6)
        self.buttons.setObjectName(u"buttons")
        self.fleets = QPushButton(ReviewPanel)
        self.fleets.setObjectName(u"fleets")
        self.fleets.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.fleets.setCheckable(True)

        self.buttons.addWidget(self.fleets)

        self.second = KeyButton(ReviewPanel)
        self.second.setObjectName(u"second")
        self.second.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.buttons.addWidget(self.second)

        self.main = KeyButton(ReviewPanel)
        self.main.setObjectName(u"main")
        self.main.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.main.setProperty(u"role", u"main")

        self.buttons.addWidget(self.main)


        self.panelLayout.addLayout(self.buttons)

        self.panelLayout.setStretch(0, 1)

        self.retranslateUi(ReviewPanel)

        QMetaObject.connectSlotsByName(ReviewPanel)
    # setupUi

    def retranslateUi(self, ReviewPanel):
#if QT_CONFIG(accessibility)
        ReviewPanel.setAccessibleName(QCoreApplication.translate("ReviewPanel", u"Coach", None))
#endif // QT_CONFIG(accessibility)
        self.lostLabel.setText(QCoreApplication.translate("ReviewPanel", u"Shots lost", None))
        self.luckLabel.setText(QCoreApplication.translate("ReviewPanel", u"Luck", None))
#if QT_CONFIG(accessibility)
        self.contents.setAccessibleName(QCoreApplication.translate("ReviewPanel", u"Contents", None))
#endif // QT_CONFIG(accessibility)
        self.fleets.setText(QCoreApplication.translate("ReviewPanel", u"Show the fleets", None))
    # retranslateUi

