# Generated from ui/review_panel.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QPushButton, QSizePolicy, QSlider, QSpacerItem, QVBoxLayout, QWidget

from seabattle_qt.gui.widgets.buttons import IconButton
from seabattle_qt.gui.widgets.line_chart import LineChart

class Ui_ReviewPanel(object):
    def setupUi(self, ReviewPanel):
        if not ReviewPanel.objectName():
            ReviewPanel.setObjectName(u"ReviewPanel")
        self.layout7 = QVBoxLayout(ReviewPanel)
        self.layout7.setSpacing(6)
        self.layout7.setObjectName(u"layout7")
        self.layout7.setContentsMargins(0, 0, 0, 0)
        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(6)
        self.layout1.setObjectName(u"layout1")
        self.back = IconButton(ReviewPanel)
        self.back.setObjectName(u"back")
        self.back.setAutoRepeat(True)

        self.layout1.addWidget(self.back)

        self.scrubber = QSlider(ReviewPanel)
        self.scrubber.setObjectName(u"scrubber")
        self.scrubber.setOrientation(Qt.Orientation.Horizontal)

        self.layout1.addWidget(self.scrubber)

        self.forward = IconButton(ReviewPanel)
        self.forward.setObjectName(u"forward")
        self.forward.setAutoRepeat(True)

        self.layout1.addWidget(self.forward)

        self.swap = IconButton(ReviewPanel)
        self.swap.setObjectName(u"swap")
        self.swap.setCheckable(True)

        self.layout1.addWidget(self.swap)


        self.layout7.addLayout(self.layout1)

        self.progress = QProgressBar(ReviewPanel)
        self.progress.setObjectName(u"progress")

        self.layout7.addWidget(self.progress)

        self.layout6 = QHBoxLayout()
        self.layout6.setSpacing(24)
        self.layout6.setObjectName(u"layout6")
        self.momentsHalf = QWidget(ReviewPanel)
        self.momentsHalf.setObjectName(u"momentsHalf")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.momentsHalf.sizePolicy().hasHeightForWidth())
        self.momentsHalf.setSizePolicy(sizePolicy)
        self.layout4 = QVBoxLayout(self.momentsHalf)
        self.layout4.setSpacing(2)
        self.layout4.setObjectName(u"layout4")
        self.layout4.setContentsMargins(0, 0, 0, 0)
        self.faults = QLabel(self.momentsHalf)
        self.faults.setObjectName(u"faults")
        self.faults.setTextFormat(Qt.TextFormat.PlainText)
        self.faults.setAlignment(Qt.AlignmentFlag.AlignTop)
        sizePolicy.setHeightForWidth(self.faults.sizePolicy().hasHeightForWidth())
        self.faults.setSizePolicy(sizePolicy)

        self.layout4.addWidget(self.faults)

        self.layout3 = QHBoxLayout()
        self.layout3.setSpacing(6)
        self.layout3.setObjectName(u"layout3")
        self.moment1 = QPushButton(self.momentsHalf)
        self.moment1.setObjectName(u"moment1")
        self.moment1.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.moment1.setMinimumSize(QSize(48, 0))

        self.layout3.addWidget(self.moment1)

        self.moment2 = QPushButton(self.momentsHalf)
        self.moment2.setObjectName(u"moment2")
        self.moment2.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.moment2.setMinimumSize(QSize(48, 0))

        self.layout3.addWidget(self.moment2)

        self.moment3 = QPushButton(self.momentsHalf)
        self.moment3.setObjectName(u"moment3")
        self.moment3.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.moment3.setMinimumSize(QSize(48, 0))

        self.layout3.addWidget(self.moment3)

        self.gap2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.gap2)

        self.retry = QPushButton(self.momentsHalf)
        self.retry.setObjectName(u"retry")
        self.retry.setCheckable(True)
        self.retry.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.layout3.addWidget(self.retry)


        self.layout4.addLayout(self.layout3)


        self.layout6.addWidget(self.momentsHalf)

        self.luckHalf = QWidget(ReviewPanel)
        self.luckHalf.setObjectName(u"luckHalf")
        sizePolicy.setHeightForWidth(self.luckHalf.sizePolicy().hasHeightForWidth())
        self.luckHalf.setSizePolicy(sizePolicy)
        self.layout5 = QVBoxLayout(self.luckHalf)
        self.layout5.setSpacing(0)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(0, 0, 0, 0)
        self.figures = QLabel(self.luckHalf)
        self.figures.setObjectName(u"figures")
        self.figures.setTextFormat(Qt.TextFormat.PlainText)

        self.layout5.addWidget(self.figures)

        self.luck = LineChart(self.luckHalf)
        self.luck.setObjectName(u"luck")

        self.layout5.addWidget(self.luck)

        self.layout5.setStretch(1, 1)

        self.layout6.addWidget(self.luckHalf)

        self.layout6.setStretch(0, 1)
        self.layout6.setStretch(1, 1)

        self.layout7.addLayout(self.layout6)


        self.retranslateUi(ReviewPanel)

        QMetaObject.connectSlotsByName(ReviewPanel)
    # setupUi

    def retranslateUi(self, ReviewPanel):
#if QT_CONFIG(accessibility)
        self.back.setAccessibleName(QCoreApplication.translate("ReviewPanel", u"Previous shot", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.scrubber.setAccessibleName(QCoreApplication.translate("ReviewPanel", u"Shots of the game", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.forward.setAccessibleName(QCoreApplication.translate("ReviewPanel", u"Next shot", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.swap.setAccessibleName(QCoreApplication.translate("ReviewPanel", u"Skill and luck", None))
#endif // QT_CONFIG(accessibility)
        self.progress.setFormat(QCoreApplication.translate("ReviewPanel", u"Working out the odds\u2026", None))
        self.retry.setText(QCoreApplication.translate("ReviewPanel", u"Try again", None))
#if QT_CONFIG(accessibility)
        self.luck.setAccessibleName(QCoreApplication.translate("ReviewPanel", u"Luck over the game", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi

