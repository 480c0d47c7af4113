"""The puzzle's own commands. Their keys are the game's too, so they work only while its screen is up."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from seabattle_qt.gui.actions import Actions, set_names
from seabattle_qt.gui.keys import hint_key
from seabattle_qt.gui.puzzle.game import PuzzleGame
from seabattle_qt.gui.puzzle.guide import GuidedGame


class PuzzleCommands(QObject):
    def __init__(self, actions: Actions) -> None:
        super().__init__(actions)
        self.undo, self.redo, self.restart, self.hint = (actions.add() for _ in range(4))
        self.check, self.fill_row, self.fill_column = (actions.add(key) for key in "KRC")
        for own, of_the_game in (self.undo, actions.undo), (self.redo, actions.redo):
            own.setShortcuts(of_the_game.shortcuts())
            own.setAutoRepeat(True)
        self.trial, self.take_back, self.why, self.to_mistake = (actions.add(key) for key in "YXWU")
        self.to_printer, self.to_file = actions.add(QKeySequence.StandardKey.Print), actions.add()
        self.clock, self.red = QAction(self, checkable=True), QAction(self, checkable=True)
        self.share, self.more = QAction(self), QAction(self)
        self.seldom = [self.to_mistake, self.red, self.to_printer, self.to_file]
        self.edits = [
            *(self.undo, self.redo, self.restart, self.trial, self.take_back),
            *(self.fill_row, self.fill_column, self.check, self.hint, self.why, *self.seldom),
        ]
        self.update_for(None)

    def update_for(self, game: PuzzleGame | None) -> None:
        solving, guided = game and not game.attempt.solved, isinstance(game, GuidedGame)
        attempt = game.attempt if game and solving and not guided else None
        on_trial = attempt and attempt.trial is not None
        possible = {
            self.undo: attempt and attempt.can_undo,
            self.redo: attempt and attempt.undone,
            self.restart: attempt and attempt.marks != attempt.puzzle.start,
            self.take_back: on_trial,
            self.why: game and game.step and any(game.step.links()),
            **dict.fromkeys((self.fill_row, self.fill_column), solving),
            **dict.fromkeys((self.to_printer, self.to_file), game and not guided),
        }
        for action in self.edits:
            action.setEnabled(bool(possible.get(action, attempt)))
        if on_trial:
            set_names(self.trial, self.tr("Keep the tr&ial"), self.tr("Keep"))
        else:
            set_names(self.trial, self.tr("Start a tr&ial"), self.tr("Trial"))
        self.hint.setShortcut(hint_key())
        if game and game.wrong:
            hint = self.tr("Rub out")
        else:
            hint = self.tr("Fill in") if game and game.step else self.tr("Hint")
        for action, in_menu, on_button in (
            (self.undo, self.tr("&Undo"), self.tr("Undo")),
            (self.redo, self.tr("R&edo"), self.tr("Redo")),
            (self.restart, self.tr("Re&start the puzzle"), self.tr("Restart")),
            (self.fill_row, self.tr("Fill the &row with water"), ""),
            (self.fill_column, self.tr("Fill the &column with water"), ""),
            (self.check, self.tr("Chec&k for mistakes"), self.tr("Check")),
            (self.hint, self.tr("&Hint"), hint),
            (self.take_back, self.tr("Take the trial &back"), self.tr("Take back")),
            (
                self.why,
                self.tr("Follo&w the hint's reason"),
                self.tr("Next") if game and game.link else self.tr("Why?"),
            ),
            (self.to_mistake, self.tr("Undo to the first &mistake"), ""),
            (self.red, self.tr("Show broken rules i&n red"), ""),
            (self.to_printer, self.tr("Prin&t…"), ""),
            (self.to_file, self.tr("Save as PD&F…"), ""),
            (self.more, "", self.tr("More commands")),
            (self.clock, "", self.tr("Show the clock")),
            (self.share, "", self.tr("Copy or save the puzzle")),
        ):
            set_names(action, in_menu, on_button)
        for action in self.check, self.hint, self.to_mistake:
            action.setToolTip(self.tr("Counts as a hint: this puzzle will set no best time"))
