"""Moves game records and puzzles to and from files and the clipboard."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from stat import S_ISREG
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QFileInfo,
    QIODevice,
    QObject,
    QSaveFile,
    QTimer,
)
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import RuleError
from seabattle_qt.formats import record
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.routes import PuzzleRoute, ReviewRoute
from seabattle_qt.gui.text import days, refusals
from seabattle_qt.gui.widgets.file_dialog import ask_for_file
from seabattle_qt.match import Match
from seabattle_qt.match.names import isolated

if TYPE_CHECKING:
    from seabattle_qt.puzzle import Puzzle

_TOPIC = "record"
_UTF16_MARKS = (BOM_UTF16_LE, BOM_UTF16_BE)
_CONFIRMATION_TIME = 4000  # Milliseconds.


class SharingCommands(QObject):
    """Copies, saves and opens texts. ``on_screen`` gives the match or the puzzle's text to be shared."""

    def __init__(self, context: Context, on_screen: Callable[[], Match | str]) -> None:
        super().__init__(context.window)
        self._context, self._on_screen = context, on_screen
        self._confirmation_shown = QTimer(self, singleShot=True, interval=_CONFIRMATION_TIME)
        self._confirmation_shown.timeout.connect(lambda: self._tell(""))

    def offer_commands(self) -> None:
        actions = self._context.actions
        actions.copy_record.triggered.connect(self._copy)
        actions.save_record.triggered.connect(self._choose_where_to_save)
        actions.paste_record.triggered.connect(
            lambda: self.show(self._read_text(QApplication.clipboard().text()))
        )
        actions.open_record.triggered.connect(lambda: self._ask_for_file(self.open_file))

    def open_file(self, name: str) -> None:
        self.show(self.read_file(name))

    def read_file(self, name: str) -> "Match | Puzzle | None":
        """The record or puzzle in the file. If it has neither, the player is told why."""
        path = Path(name)  # Unlike a QFile, it takes a name in any encoding.
        try:
            if not S_ISREG((status := path.stat()).st_mode):
                cause = self.tr("it is not a file")
            elif status.st_size > record.MAX_BYTES:
                cause = refusals.explain(record.TOO_LARGE)
            else:
                data = path.read_bytes()
                return self._read_text(data.decode("utf-16" if data.startswith(_UTF16_MARKS) else "utf-8"))
        except FileNotFoundError:
            cause = self.tr("there is no such file")
        except OSError as error:
            cause = self.tr("the file cannot be read ({detail})").format(detail=error.strerror)
        except UnicodeDecodeError:
            cause = self.tr("the file's encoding is not UTF-8; save it again as UTF-8")
        self._refuse(cause)
        return None

    def show(self, subject: "Match | Puzzle | None") -> None:
        if subject:
            self._tell("")
            self._context.intents.go.emit(
                ReviewRoute(subject) if isinstance(subject, Match) else PuzzleRoute(subject)
            )

    def save_file(self, name: str, subject: Match | str) -> None:
        file, is_puzzle = QSaveFile(name), isinstance(subject, str)
        if file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Text):
            file.write(_text_of(subject).encode())
            if file.commit():
                if is_puzzle:
                    saved = self.tr("The puzzle is saved as {name}.")
                else:
                    saved = self.tr("The record is saved as {name}.")
                self._confirm(saved.format(name=isolated(QFileInfo(name).fileName())))
                return
        if is_puzzle:
            unsaved = self.tr("The puzzle was not saved: {cause}.")
        else:
            unsaved = self.tr("The record was not saved: {cause}.")
        self._tell(unsaved.format(cause=file.errorString()))

    def subject(self) -> Match | str:
        """What is on the screen, with the names and the date that its record gives."""
        match = self._on_screen()
        if isinstance(match, str) or match.id == record.MATCH_ID:
            return match
        if match.id == self._context.controller.match.id:
            match = replace(match, played_on=match.played_on or days.today())
        return self._context.players.as_now(match) if match.settings.level else match

    def _copy(self) -> None:
        QApplication.clipboard().setText(_text_of(subject := self.subject()))
        is_puzzle = isinstance(subject, str)
        self._confirm(self.tr("The puzzle is copied.") if is_puzzle else self.tr("The record is copied."))

    def _choose_where_to_save(self) -> None:
        subject = self.subject()  # A rematch may take the screen while the dialog is open.
        suggested = "sea-battle-puzzle.txt" if isinstance(subject, str) else "sea-battle.txt"
        self._ask_for_file(lambda name: self.save_file(name, subject), suggested)

    def _ask_for_file(self, chosen: Callable[[str], None], save_as: str = "") -> None:
        kinds = self.tr("Text files (*.txt);;All files (*)")
        ask_for_file(self._context.window, self.tr("Record or puzzle"), kinds, chosen, save_as)

    def _read_text(self, text: str) -> "Match | Puzzle | None":
        from seabattle_qt.puzzle import Puzzle
        from seabattle_qt.puzzle.text import is_meant_as_puzzle

        is_puzzle = is_meant_as_puzzle(text)
        if not (is_puzzle or record.is_meant_as_record(text) or len(text) > record.MAX_BYTES):
            self._tell(
                self.tr(
                    "Only a game's record, a puzzle's text, a puzz.link address "
                    "or a Boats game ID can be opened."
                )
            )
            return None
        try:
            return Puzzle.parse(text) if is_puzzle else record.read(text)
        except RuleError as error:
            self._refuse(refusals.explain(error.message), is_puzzle=is_puzzle)
            return None

    def _refuse(self, cause: str, *, is_puzzle: bool = False) -> None:
        if is_puzzle:
            self._tell(self.tr("The puzzle cannot be opened: {cause}.").format(cause=cause))
        else:
            self._tell(self.tr("The record cannot be opened: {cause}.").format(cause=cause))

    def _confirm(self, text: str) -> None:
        self._tell(text)
        self._confirmation_shown.start()

    def _tell(self, text: str) -> None:
        self._confirmation_shown.stop()
        self._context.notify(text, _TOPIC)


def _text_of(subject: Match | str) -> str:
    return subject if isinstance(subject, str) else record.write(subject)
