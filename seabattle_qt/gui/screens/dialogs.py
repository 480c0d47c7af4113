"""Opens the dialogs that stand beside the window. Each is loaded and built when it is first wanted."""

from functools import cached_property

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from seabattle_qt.core.match import Match
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.screens.themed import appearance_of
from seabattle_qt.play.archive import Archive


class Dialogs(QObject):
    review_wanted = Signal(Match)

    def __init__(self, archive: Archive, preferences: Preferences, actions: Actions, window: QWidget) -> None:
        super().__init__(window)
        self._archive, self._preferences, self._window = archive, preferences, window
        actions.statistics.triggered.connect(lambda: _bring_up(self.statistics))
        actions.preferences.triggered.connect(lambda: _bring_up(self.preferences))
        actions.help.triggered.connect(lambda: _bring_up(self.help))
        actions.about.triggered.connect(lambda: _bring_up(self.about))

    @cached_property
    def statistics(self) -> QDialog:
        from seabattle_qt.gui.screens.statistics import StatisticsDialog

        dialog = StatisticsDialog(self._archive, self._preferences.settings, self._window)
        dialog.review_wanted.connect(self.review_wanted)
        return dialog

    @cached_property
    def preferences(self) -> QDialog:
        from seabattle_qt.gui.screens.preferences import PreferencesDialog

        return PreferencesDialog(self._preferences, self._window)

    @cached_property
    def help(self) -> QDialog:
        from seabattle_qt.gui.screens.help import HelpDialog

        return HelpDialog(self._window)

    @cached_property
    def about(self) -> QDialog:
        from seabattle_qt.gui.screens.about import AboutDialog

        return AboutDialog(self._window)


def _bring_up(dialog: QDialog) -> None:
    if not dialog.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
        dialog.resize((dialog.size() * appearance_of(dialog).zoom).boundedTo(dialog.screen().availableSize()))
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
