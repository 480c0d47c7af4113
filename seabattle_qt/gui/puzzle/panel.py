"""What is said beside a puzzle, over its tools or, once it is solved, the ways on."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QWidget

from seabattle_qt.gui.forms.panels.puzzle_panel import Ui_PuzzlePanel
from seabattle_qt.gui.puzzle.commands import PuzzleCommands
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.themed import appearance_of

_SMALLEST_PICTURE, _LARGEST_PICTURE = 44, 110


class PuzzlePanel(QFrame):
    def __init__(self, commands: PuzzleCommands, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_PuzzlePanel()
        ui.setupUi(self)
        ui.marks.add_buttons(2, 0)
        for icon, glyph, action in (ui.undo, Glyph.UNDO, commands.undo), (ui.redo, Glyph.REDO, commands.redo):
            icon.glyph = glyph
            icon.setDefaultAction(action)
        ui.restart.bind(commands.restart)
        ui.check.bind(commands.check)
        ui.hint.bind(commands.hint)
        ui.onward.key = "Enter"
        self.tab_stops = [
            *ui.marks.group.buttons(),
            ui.undo,
            ui.redo,
            ui.restart,
            ui.check,
            ui.hint,
            ui.onward,
        ]

    @property
    def water_first(self) -> bool:
        return self.ui.marks.chosen == 1

    def size_with(self, lines: float) -> QSize:
        """The panel's size with room for so many lines of the message."""
        text = appearance_of(self).text_size
        return QSize(round(23.5 * text), 2 * (18 + 2 * text) + 24 + round(1.4 * lines * text))

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        about = self.tr("What the first tap on a square marks")
        self.ui.marks.set_labels([(self.tr("Ship"), about), (self.tr("Water"), about)])

    def say(self, message: str, *, warning: bool = False) -> None:
        self.ui.message.ink = "hit" if warning else "text"
        self.ui.message.setText(message)
        self.ui.message.update()

    def offer(self, onward: str, picture: str = "") -> None:
        """Show the onward button with this label, and the picture. With no label, show the solving tools."""
        ui = self.ui
        ui.onward.setText(onward)
        ui.tools.setHidden(bool(onward))
        ui.ends.setVisible(bool(onward))
        spare = (self.height() - self.size_with(0).height()) / appearance_of(self).zoom
        ui.picture.part, ui.picture.natural_height = picture, round(min(spare - 8, _LARGEST_PICTURE))
        ui.picture.setVisible(bool(picture) and ui.picture.natural_height >= _SMALLEST_PICTURE)
        ui.picture.updateGeometry()
        ui.picture.update()
