"""What is said beside a puzzle, over its tools or, once it is solved, the ways on."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QWidget

from seabattle_qt.gui.forms.panels.puzzle_panel import Ui_PuzzlePanel
from seabattle_qt.gui.puzzle.commands import PuzzleCommands
from seabattle_qt.gui.widgets.buttons import Glyph, pop_up_menu
from seabattle_qt.gui.widgets.themed import appearance_of

_SMALLEST_PICTURE, _LARGEST_PICTURE = 44, 110


def panel_size(widget: QWidget, lines: float) -> QSize:
    """The size of a panel with two rows of buttons, and room for so many lines of a message."""
    text = appearance_of(widget).text_size
    return QSize(round(23.5 * text), 2 * (18 + 2 * text) + 24 + round(1.4 * lines * text))


class PuzzlePanel(QFrame):
    def __init__(self, commands: PuzzleCommands, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_PuzzlePanel()
        ui.setupUi(self)
        ui.marks.add_buttons(2, 0)
        ui.undo.glyph, ui.redo.glyph = Glyph.UNDO, Glyph.REDO
        for icon, action in (ui.undo, commands.undo), (ui.redo, commands.redo), (ui.more, commands.more):
            icon.setDefaultAction(action)
        buttons = {
            ui.trial: commands.trial,
            ui.takeBack: commands.take_back,
            ui.restart: commands.restart,
            ui.check: commands.check,
            ui.why: commands.why,
            ui.hint: commands.hint,
        }
        for button, action in buttons.items():
            button.bind(action)
        ui.onward.key = "Enter"
        commands.more.triggered.connect(
            lambda: pop_up_menu(ui.more, commands.seldom, ui.more.rect().bottomLeft())
        )
        self.tab_stops = [*ui.marks.group.buttons(), ui.undo, ui.redo, ui.more, *buttons, ui.away, ui.onward]

    @property
    def water_first(self) -> bool:
        return self.ui.marks.chosen == 1

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        about = self.tr("What the first tap on a square marks")
        self.ui.marks.set_labels([(self.tr("Ship"), about), (self.tr("Water"), about)])

    def say(self, message: str, *, warning: bool = False, long: bool = False) -> None:
        """A ``long`` message also takes the room of the upper row of tools."""
        for tool in self.ui.marks, self.ui.undo, self.ui.redo, self.ui.more:
            tool.setHidden(long)
        self.ui.message.ink = "hit" if warning else "text"
        self.ui.message.setText(message)
        self.ui.message.update()

    def offer(self, onward: str = "", picture: str = "", *, away: str = "", busy: bool = False) -> None:
        """Show the button ``onward`` or ``away`` with this label, or else the solving tools."""
        ui = self.ui
        for button, label in (ui.onward, onward), (ui.away, away):
            button.setText(label)
            button.setVisible(bool(label))
        # Each of these stands in for another button while it can be used.
        for special, usual in (ui.takeBack, ui.restart), (ui.why, ui.check):
            usual.setHidden(special.isEnabled())
            special.setVisible(special.isEnabled())
        ui.progress.setVisible(busy)
        ui.tools.setHidden(bool(onward or away))
        ui.ends.setVisible(bool(onward or away))
        spare = (self.height() - panel_size(self, 0).height()) / appearance_of(self).zoom
        ui.picture.part, ui.picture.natural_height = picture, round(min(spare - 8, _LARGEST_PICTURE))
        ui.picture.setVisible(bool(picture) and ui.picture.natural_height >= _SMALLEST_PICTURE)
        ui.picture.updateGeometry()
        ui.picture.update()
