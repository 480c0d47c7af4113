"""The statistics window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMessageBox, QTableView, QWidget

from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui.forms.statistics import Ui_Statistics
from seabattle_qt.gui.models.records import PAIRINGS, RecordsModel
from seabattle_qt.gui.screens.overlay import Dialog
from seabattle_qt.play.archive import Archive
from seabattle_qt.storage.record import Record


class StatisticsDialog(Dialog):
    def __init__(self, archive: Archive, parent: QWidget) -> None:
        super().__init__(parent)
        self._archive = archive
        self.ui = ui = Ui_Statistics()
        ui.setupUi(self)
        self.models = [RecordsModel(rules, self) for rules in RULE_SETS.values()]
        for model in self.models:
            ui.tables.addWidget(self._table(model))
        ui.dismiss.clicked.connect(self.reject)
        ui.reset.clicked.connect(self._ask_to_reset)
        archive.results_changed.connect(self.refresh)
        self.refresh()

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.refresh()

    def refresh(self) -> None:
        self._archive.records(PAIRINGS, self._show)

    def _show(self, records: list[Record]) -> None:
        for model in self.models:
            model.show(dict(zip(PAIRINGS, records, strict=True)))
        self.ui.reset.setEnabled(any(record.games for record in records))

    def _table(self, model: RecordsModel) -> QTableView:
        table = QTableView(self)
        table.setModel(model)
        table.setShowGrid(False)
        table.setTabKeyNavigation(False)
        table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        table.setSizeAdjustPolicy(QAbstractItemView.SizeAdjustPolicy.AdjustToContents)
        table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.verticalHeader().hide()
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        return table

    def _ask_to_reset(self) -> None:
        text = self.tr("Reset all statistics? Every finished game is forgotten.")
        question = QMessageBox(QMessageBox.Icon.NoIcon, self.windowTitle(), text, parent=self)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        reset = question.addButton(self.tr("Reset"), QMessageBox.ButtonRole.DestructiveRole)
        question.setDefaultButton(question.addButton(self.tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        reset.clicked.connect(self._archive.reset_statistics)
        question.open()
