"""What leads a match with one side on the battle screen."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtWidgets import QAbstractButton, QFrame

from seabattle_qt.core import Square
from seabattle_qt.gui.board.sea_model import Chance
from seabattle_qt.gui.context import Context
from seabattle_qt.play.job import Job


class SoloPanel(QFrame):
    """The panel beside the sea. It starts the match, and gives the words for the header and the title.

    ``chances`` and the numbers of the ``marked`` squares are shown on the sea, and a hand at ``pointed``.
    If it ``is_coached``, the hints are those of a battle. If it ``helps``, the helping hand is on.
    Its ``job`` is cancelled when it is left, so that no late reply starts a match.
    """

    help_page = ""
    has_pencil = True
    has_weapons = is_coached = helps = False
    pointed: Square | None = None
    changed = Signal()
    refused = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.job = context, Job(self)
        self.chances: Mapping[Square, Chance] = {}
        self.marked: Sequence[Square] = ()

    def begin(self) -> None:
        """Have the controller start the match."""
        raise NotImplementedError

    def sizes_in(self, room: QRect) -> tuple[QSize, QSize]:
        """The panel's size beside the sea, and under it."""
        raise NotImplementedError

    def refresh(self) -> tuple[str, str]:
        """Bring the panel up to date, and return the header's status and detail."""
        raise NotImplementedError

    def state(self) -> str:
        """What the window's title says."""
        raise NotImplementedError

    def hint(self) -> None:
        """Act on the hint's key."""
        raise NotImplementedError

    def sea_name(self) -> str:
        """The sea's caption, if it is not the usual one."""
        return ""

    def accepts(self, square: Square) -> bool:
        """Whether this square may be fired at, as far as the rules allow. If not, it has said why."""
        return True

    def default_button(self) -> QAbstractButton | None:
        """The button that Enter presses while no shot is due."""
        return None
