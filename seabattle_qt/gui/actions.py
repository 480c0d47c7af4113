"""Every command, once. Its button, menu entry and key all share one action."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from seabattle_qt.gui.keys import hint_key, sound_keys

Standard = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window, self._for_puzzle = window, False
        # Each system's own key comes first. The others fill in where a system names none.
        self.new_game = self.add(Standard.New)
        self.pause = self.add("Esc")
        self.resign = self.add()
        self.results = self.add()
        self.review = self.add("V")
        self.open_record = self.add(Standard.Open)
        self.save_record = self.add(Standard.Save)
        self.copy_record = self.add(Standard.Copy)
        self.paste_record = self.add(Standard.Paste)
        self.share = self.add()
        self.hint = self.add()
        self.voyage = self.add()
        self.daily = self.add()
        self.puzzles = self.add()
        self.friends = self.add()
        self.unfinished = self.add()
        self.players = self.add()
        self.progress = self.add()
        self.preferences = self.add(Standard.Preferences, "Ctrl+,", role=QAction.MenuRole.PreferencesRole)
        self.quit = self.add(Standard.Quit, "Ctrl+Q", role=QAction.MenuRole.QuitRole)
        self.undo = self.add(Standard.Undo)
        self.redo = self.add(Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.turn = self.add("Space")
        self.shuffle = self.add("R")
        self.last = self.add("L")
        self.clear = self.add("C")
        self.fight = self.add("F")
        self.fire = self.add("Ctrl+Enter", "Ctrl+Return")
        self.fire.setVisible(False)  # Only a salvo needs it.
        self.pencil = self.add()
        self.say = self.add("Ctrl+T")
        self.say.setVisible(False)  # Only a friend online can hear.
        self.log = self.add("Ctrl+L")
        self.sound = self.add("M")
        self.full_screen = self.add(Standard.FullScreen, *([] if sys.platform == "darwin" else ["F11"]))
        self.help = self.add(Standard.HelpContents, "F1")
        self.about = self.add(role=QAction.MenuRole.AboutRole)
        for switch in self.pencil, self.log, self.sound, self.full_screen:
            switch.setCheckable(True)
        # Each of these is enabled by its screen, which may not be built yet.
        for action in self.undo, self.redo, self.turn, self.shuffle, self.last, self.clear, self.fight:
            action.setEnabled(False)
        for action in self.fire, self.hint, self.pencil:
            action.setEnabled(False)
        for anywhere in self.sound, self.quit:
            anywhere.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        # Space belongs to whichever widget has the focus; the sea passes it on.
        self.turn.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

        game = [
            [self.new_game, self.pause, self.say, self.resign],
            [self.results, self.review],
            [
                self.voyage,
                self.daily,
                self.puzzles,
                self.friends,
                self.unfinished,
                self.players,
                self.progress,
            ],
            [self.open_record, self.save_record],
            [self.quit],
        ]
        edit = [
            [self.undo, self.redo],
            [self.turn, self.shuffle, self.last, self.clear, self.fight],
            [self.fire, self.hint, self.pencil],
            [self.copy_record, self.paste_record],
            [self.preferences],
        ]
        menus = [game, edit, [[self.log, self.sound, self.full_screen]], [[self.help, self.about]]]
        self._menus = [window.menuBar().addMenu("") for _ in menus]
        for menu, groups in zip(self._menus, menus, strict=True):
            for group in groups:
                if not menu.isEmpty():
                    menu.addSeparator()
                menu.addActions(group)
        edits = self._menus[1].actions()
        self._edits_of_a_game = edits[: edits.index(self.copy_record)]
        self.retranslate()

    def with_key(self, key: QKeySequence) -> QAction | None:
        """The enabled action that has this key."""
        return next(
            (each for each in self.findChildren(QAction) if each.isEnabled() and key in each.shortcuts()),
            None,
        )

    def leave_keys_to_columns(self, size: int) -> None:
        """Give the sound a key that names no column of a sea of this size."""
        self.sound.setShortcuts([QKeySequence(key) for key in sound_keys(size)])

    def offer_edits(self, own: Sequence[QAction] = ()) -> None:
        """Put these commands into the Edit menu in place of the game's. With none, restore the game's."""
        menu = self._menus[1]
        for action in menu.actions()[: menu.actions().index(self.copy_record)]:
            menu.removeAction(action)
        menu.insertActions(
            self.copy_record, [*own, self._edits_of_a_game[-1]] if own else self._edits_of_a_game
        )

    def offer_text(self, *, puzzle: bool, record: bool) -> None:
        """Say what there is to copy and to save."""
        for action in self.copy_record, self.save_record:
            action.setEnabled(puzzle or record)
        if puzzle != self._for_puzzle:
            self._for_puzzle = puzzle
            self.retranslate()

    def retranslate(self) -> None:
        self.hint.setShortcut(hint_key())
        windows, puzzle = sys.platform == "win32", self._for_puzzle
        titles = (self.tr("&Game"), self.tr("&Edit"), self.tr("&View"), self.tr("&Help"))
        for menu, title in zip(self._menus, titles, strict=True):
            menu.setTitle(title)
        for action, in_menu, on_button in (
            (self.new_game, self.tr("&New game…"), self.tr("New game")),
            (self.pause, self.tr("&Pause"), self.tr("Menu")),
            (self.resign, self.tr("&Resign…"), self.tr("Resign")),
            (self.say, self.tr("Say to your &friend…"), self.tr("Say to your friend")),
            (self.results, self.tr("Resu&lts"), self.tr("Results")),
            (self.review, self.tr("Re&view"), self.tr("Review")),
            (self.open_record, self.tr("Open a recor&d or puzzle…"), ""),
            (self.save_record, self.tr("S&ave the puzzle…") if puzzle else self.tr("S&ave the record…"), ""),
            (self.copy_record, self.tr("Cop&y the puzzle") if puzzle else self.tr("Cop&y the record"), ""),
            (self.paste_record, self.tr("P&aste a record or puzzle"), ""),
            (self.share, "", self.tr("Copy or save the record")),
            (self.hint, self.tr("&Hint"), self.tr("Hint: a win will earn no rating, streak or medal")),
            (self.voyage, self.tr("V&oyage"), ""),
            (self.daily, self.tr("Daily &challenge"), ""),
            (self.puzzles, self.tr("Pu&zzles"), ""),
            (self.friends, self.tr("Fr&iends"), ""),
            (self.unfinished, self.tr("&Unfinished games"), ""),
            (self.players, self.tr("Pla&yers…"), ""),
            (self.progress, self.tr("Progress and &statistics"), ""),
            (self.preferences, self.tr("&Options…") if windows else self.tr("&Preferences…"), ""),
            (self.quit, self.tr("E&xit") if windows else self.tr("&Quit"), ""),
            (self.undo, self.tr("&Undo"), self.tr("Undo")),
            (self.redo, self.tr("R&edo"), self.tr("Redo")),
            (self.turn, self.tr("&Turn the ship"), self.tr("Turn")),
            (self.shuffle, self.tr("&Random fleet"), self.tr("Random")),
            (self.last, self.tr("&Last game's fleet"), self.tr("Last fleet")),
            (self.clear, self.tr("&Clear the sea"), self.tr("Clear")),
            (self.fight, self.tr("&Fight"), self.tr("FIGHT")),
            (self.fire, self.tr("F&ire the salvo"), self.tr("FIRE")),
            (self.pencil, self.tr("Pe&ncil"), self.tr("Pencil: mark squares as water")),
            (self.log, self.tr("&Log of shots"), ""),
            (self.sound, self.tr("&Sound"), ""),
            (self.full_screen, self.tr("&Full screen"), ""),
            (self.help, self.tr("&Rules and strategy"), ""),
            (self.about, self.tr("&About Sea Battle"), ""),
        ):
            set_names(action, in_menu, on_button)

    def add(self, *keys: Standard | str, role: QAction.MenuRole = QAction.MenuRole.NoRole) -> QAction:
        action = QAction(self)
        sequences: list[QKeySequence] = []
        for key in keys:
            bindings = QKeySequence.keyBindings(key) if isinstance(key, Standard) else [QKeySequence(key)]
            sequences += [binding for binding in bindings if binding not in sequences]
        # Keys such as "Settings", which few keyboards have, would be useless as the one that a menu shows.
        action.setShortcuts(sorted(sequences, key=lambda sequence: sequence.toString().isalpha()))
        action.setAutoRepeat(False)
        action.setMenuRole(role)
        self._window.addAction(action)
        return action


def key_name(action: QAction) -> str:
    """The name of the action's first key, as this system writes it."""
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def set_names(action: QAction, in_menu: str, on_button: str) -> None:
    """Name an action for the menu and for its button, and give it a tool tip with its key."""
    action.setText(in_menu)
    action.setIconText(on_button)
    key = key_name(action)
    action.setToolTip(f"{action.iconText()} ({key})" if key else action.iconText())
