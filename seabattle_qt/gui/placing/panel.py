"""The placing screen's buttons, and their ties to the fleet editor and the game."""

from PySide6.QtWidgets import QWidget

from seabattle_qt.core import Fleet
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.placing_panel import Ui_PlacingPanel
from seabattle_qt.gui.placing.editor import FleetEditor
from seabattle_qt.gui.placing.tool import PlacingTool
from seabattle_qt.gui.widgets.buttons import Glyph


class PlacingPanel(QWidget):
    def __init__(self, context: Context, editor: FleetEditor, tool: PlacingTool, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller, self._editor = context.controller, editor
        self._choices, self._actions = context.choices, context.actions
        actions = context.actions
        self.ui = ui = Ui_PlacingPanel()
        ui.setupUi(self)
        for button, action, command in (
            (ui.undo, actions.undo, lambda: editor.undo_or_redo(editor.steps.undo)),
            (ui.redo, actions.redo, lambda: editor.undo_or_redo(editor.steps.redo)),
            (ui.shuffle, actions.shuffle, editor.shuffle),
            (ui.last, actions.last, self._lay_out_last),
            (ui.clear, actions.clear, editor.clear),
            (ui.fight, actions.fight, self._fight),
        ):
            button.bind(action)
            action.triggered.connect(tool.cancel)  # Any drag ends before the command runs.
            action.triggered.connect(command)
        ui.turn.bind(actions.turn)
        ui.turn.repeats = True
        ui.turn.glyph, ui.shuffle.glyph, ui.clear.glyph = Glyph.TURN, Glyph.DICE, Glyph.BIN
        ui.undo.glyph, ui.redo.glyph = Glyph.UNDO, Glyph.REDO
        actions.turn.triggered.connect(tool.turn)
        editor.changed.connect(self.refresh)
        context.controller.changed.connect(self.refresh)

    def refresh(self) -> None:
        actions, editor = self._actions, self._editor
        placing = self._controller.human.placing
        actions.turn.setEnabled(placing and editor.chosen is not None)
        actions.undo.setEnabled(placing and editor.steps.canUndo())
        actions.redo.setEnabled(placing and editor.steps.canRedo())
        actions.shuffle.setEnabled(placing)
        actions.last.setEnabled(placing and self._last_fleet() is not None)
        actions.clear.setEnabled(placing)
        actions.fight.setEnabled(placing and not editor.layout.docked)
        self.ui.turn.setText(f"{actions.turn.iconText()} {'↓' if editor.down else '→'}")

    def _last_fleet(self) -> Fleet | None:
        """The player's last fleet. It is None at a shared screen, where the other person would see it."""
        match = self._controller.match
        return None if match.screen_shared else self._choices.last_fleet(match.owner, match.settings.rules)

    def _lay_out_last(self) -> None:
        if fleet := self._last_fleet():
            self._editor.lay_out(fleet)

    def _fight(self) -> None:
        fleet = self._editor.layout.fleet()
        if not self._controller.match.screen_shared:
            self._choices.remember_fleet(self._controller.match.owner, fleet)
        self._choices.has_placed = True
        self._controller.human.lock(fleet)
