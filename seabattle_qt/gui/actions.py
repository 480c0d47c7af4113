"""Every command, once. Its button, menu entry and key all share one action."""

import sys

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

Standard = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        # Each system's own key comes first. The others fill in where a system names none.
        self.new_game = self._action(Standard.New)
        self.pause = self._action("Esc")
        self.resign = self._action()
        self.results = self._action()
        self.statistics = self._action()
        self.preferences = self._action(Standard.Preferences, "Ctrl+,", role=QAction.MenuRole.PreferencesRole)
        self.quit = self._action(Standard.Quit, "Ctrl+Q", role=QAction.MenuRole.QuitRole)
        self.undo = self._action(Standard.Undo)
        self.redo = self._action(Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.turn = self._action("Space")
        self.shuffle = self._action("R")
        self.last = self._action("L")
        self.clear = self._action("C")
        self.fight = self._action("F")
        self.pencil = self._action()
        self.sound = self._action("M")
        self.full_screen = self._action(Standard.FullScreen, *([] if sys.platform == "darwin" else ["F11"]))
        self.help = self._action(Standard.HelpContents, "F1")
        self.about = self._action(role=QAction.MenuRole.AboutRole)
        for switch in self.pencil, self.sound, self.full_screen:
            switch.setCheckable(True)
        for anywhere in self.sound, self.quit:
            anywhere.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        # Space belongs to whichever widget has the focus; the sea passes it on.
        self.turn.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

        menus: list[list[QAction | None]] = [
            [self.new_game, self.pause, self.resign, None, self.results, self.statistics, None, self.quit],
            [self.undo, self.redo, None, self.turn, self.shuffle, self.last, self.clear, self.fight, None],
            [self.sound, self.full_screen],
            [self.help, self.about],
        ]
        menus[1] += [self.pencil, None, self.preferences]
        self._menus = [window.menuBar().addMenu("") for _ in menus]
        for menu, entries in zip(self._menus, menus, strict=True):
            for entry in entries:
                menu.addAction(entry) if entry else menu.addSeparator()
        self.retranslate()

    def with_letter(self, letter: str) -> QAction | None:
        """The enabled action whose key is this letter."""
        actions = self.findChildren(QAction)
        return next(
            (each for each in actions if each.isEnabled() and each.shortcut().toString() == letter), None
        )

    def retranslate(self) -> None:
        windows = sys.platform == "win32"
        titles = (self.tr("&Game"), self.tr("&Edit"), self.tr("&View"), self.tr("&Help"))
        for menu, title in zip(self._menus, titles, strict=True):
            menu.setTitle(title)
        for action, in_menu, on_button in (
            (self.new_game, self.tr("&New game…"), self.tr("New game")),
            (self.pause, self.tr("&Pause"), self.tr("Menu")),
            (self.resign, self.tr("&Resign…"), self.tr("Resign")),
            (self.results, self.tr("Resu&lts"), self.tr("Results")),
            (self.statistics, self.tr("&Statistics"), ""),
            (self.preferences, self.tr("&Options…") if windows else self.tr("&Preferences…"), ""),
            (self.quit, self.tr("E&xit") if windows else self.tr("&Quit"), ""),
            (self.undo, self.tr("&Undo"), self.tr("UNDO")),
            (self.redo, self.tr("R&edo"), self.tr("REDO")),
            (self.turn, self.tr("&Turn the ship"), self.tr("TURN")),
            (self.shuffle, self.tr("&Random fleet"), self.tr("RANDOM")),
            (self.last, self.tr("&Last game's fleet"), self.tr("LAST")),
            (self.clear, self.tr("&Clear the sea"), self.tr("CLEAR")),
            (self.fight, self.tr("&Fight"), self.tr("FIGHT")),
            (self.pencil, self.tr("Pe&ncil"), self.tr("Pencil: mark squares as water")),
            (self.sound, self.tr("&Sound"), ""),
            (self.full_screen, self.tr("&Full screen"), ""),
            (self.help, self.tr("&Rules and strategy"), ""),
            (self.about, self.tr("&About Sea Battle"), ""),
        ):
            action.setText(in_menu)
            action.setIconText(on_button)

    def _action(self, *keys: Standard | str, role: QAction.MenuRole = QAction.MenuRole.NoRole) -> QAction:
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
