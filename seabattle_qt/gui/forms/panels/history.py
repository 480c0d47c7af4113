# Generated from ui/panels/history.ui by packaging/tools/generate.py. Do not edit.

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea, QHBoxLayout, QLabel, QScrollArea, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from seabattle_qt.gui.board.sea_picture import SeaPicture
from seabattle_qt.gui.progress.table import TextTableView
from seabattle_qt.gui.widgets.buttons import KeyButton
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.line_chart import LineChart

class Ui_HistoryPage(object):
    def setupUi(self, HistoryPage):
        if not HistoryPage.objectName():
            HistoryPage.setObjectName(u"HistoryPage")
        self.whole = QVBoxLayout(HistoryPage)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(0, 0, 0, 0)
        self.empty = QWidget(HistoryPage)
        self.empty.setObjectName(u"empty")
        self.emptyLayout = QVBoxLayout(self.empty)
        self.emptyLayout.setSpacing(12)
        self.emptyLayout.setObjectName(u"emptyLayout")
        self.emptyLayout.setContentsMargins(0, 0, 0, 0)
        self.above = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.emptyLayout.addItem(self.above)

        self.ornament = Emblem(self.empty)
        self.ornament.setObjectName(u"ornament")

        self.emptyLayout.addWidget(self.ornament)

        self.noGames = QLabel(self.empty)
        self.noGames.setObjectName(u"noGames")
        self.noGames.setTextFormat(Qt.TextFormat.PlainText)
        self.noGames.setProperty(u"role", u"figure")
        self.noGames.setWordWrap(True)
        self.noGames.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.emptyLayout.addWidget(self.noGames)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.emptyLayout.addItem(self.below)


        self.whole.addWidget(self.empty)

        self.filled = QWidget(HistoryPage)
        self.filled.setObjectName(u"filled")
        self.halves = QHBoxLayout(self.filled)
        self.halves.setSpacing(14)
        self.halves.setObjectName(u"halves")
        self.halves.setContentsMargins(0, 0, 0, 0)
        self.gamesHalf = QVBoxLayout()
        self.gamesHalf.setSpacing(6)
        self.gamesHalf.setObjectName(u"gamesHalf")
        self.games = TextTableView(self.filled)
        self.games.setObjectName(u"games")
        self.games.setAlternatingRowColors(True)
        self.games.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)

        self.gamesHalf.addWidget(self.games)

        self.review = KeyButton(self.filled)
        self.review.setObjectName(u"review")

        self.gamesHalf.addWidget(self.review)


        self.halves.addLayout(self.gamesHalf)

        self.scroller = QScrollArea(self.filled)
        self.scroller.setObjectName(u"scroller")
        self.scroller.setWidgetResizable(True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = QWidget()
        self.page.setObjectName(u"page")
        self.pageLayout = QVBoxLayout(self.page)
        self.pageLayout.setSpacing(6)
        self.pageLayout.setObjectName(u"pageLayout")
        self.pageLayout.setContentsMargins(0, 0, 0, 0)
        self.records = TextTableView(self.page)
        self.records.setObjectName(u"records")
        self.records.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.records.sizePolicy().hasHeightForWidth())
        self.records.setSizePolicy(sizePolicy)
        self.records.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.records.setSizeAdjustPolicy(QAbstractScrollArea.SizeAdjustPolicy.AdjustToContents)

        self.pageLayout.addWidget(self.records)

        self.trendHeading = QLabel(self.page)
        self.trendHeading.setObjectName(u"trendHeading")
        self.trendHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.trendHeading.setProperty(u"role", u"heading")

        self.pageLayout.addWidget(self.trendHeading)

        self.trend = LineChart(self.page)
        self.trend.setObjectName(u"trend")

        self.pageLayout.addWidget(self.trend)

        self.trendLine = QLabel(self.page)
        self.trendLine.setObjectName(u"trendLine")
        self.trendLine.setTextFormat(Qt.TextFormat.PlainText)
        self.trendLine.setProperty(u"role", u"soft")
        self.trendLine.setWordWrap(True)

        self.pageLayout.addWidget(self.trendLine)

        self.habitsHeading = QLabel(self.page)
        self.habitsHeading.setObjectName(u"habitsHeading")
        self.habitsHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.habitsHeading.setProperty(u"role", u"heading")

        self.pageLayout.addWidget(self.habitsHeading)

        self.habits = SeaPicture(self.page)
        self.habits.setObjectName(u"habits")

        self.pageLayout.addWidget(self.habits)

        self.habitsLine = QLabel(self.page)
        self.habitsLine.setObjectName(u"habitsLine")
        self.habitsLine.setTextFormat(Qt.TextFormat.PlainText)
        self.habitsLine.setProperty(u"role", u"soft")
        self.habitsLine.setWordWrap(True)

        self.pageLayout.addWidget(self.habitsLine)

        self.rest = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.pageLayout.addItem(self.rest)

        self.reset = KeyButton(self.page)
        self.reset.setObjectName(u"reset")

        self.pageLayout.addWidget(self.reset)

        self.scroller.setWidget(self.page)

        self.halves.addWidget(self.scroller)

        self.halves.setStretch(0, 1)
        self.halves.setStretch(1, 1)

        self.whole.addWidget(self.filled)


        self.retranslateUi(HistoryPage)

        QMetaObject.connectSlotsByName(HistoryPage)
    # setupUi

    def retranslateUi(self, HistoryPage):
        self.noGames.setText(QCoreApplication.translate("HistoryPage", u"Finish a game, and you can review it from here.", None))
#if QT_CONFIG(accessibility)
        self.games.setAccessibleName(QCoreApplication.translate("HistoryPage", u"Past games", None))
#endif // QT_CONFIG(accessibility)
        self.review.setText(QCoreApplication.translate("HistoryPage", u"Review", None))
#if QT_CONFIG(accessibility)
        self.records.setAccessibleName(QCoreApplication.translate("HistoryPage", u"Records", None))
#endif // QT_CONFIG(accessibility)
        self.trendHeading.setText(QCoreApplication.translate("HistoryPage", u"Shots to win", None))
        self.habitsHeading.setText(QCoreApplication.translate("HistoryPage", u"Where you hide", None))
        self.reset.setText(QCoreApplication.translate("HistoryPage", u"Reset\u2026", None))
        pass
    # retranslateUi

