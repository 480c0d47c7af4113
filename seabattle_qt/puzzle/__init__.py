"""Solitaire Battleship: reading, solving, explaining and making puzzles. It loads neither Qt nor numpy."""

from seabattle_qt.puzzle.endgame import make_endgame
from seabattle_qt.puzzle.maker import make_puzzle
from seabattle_qt.puzzle.puzzle import Puzzle
from seabattle_qt.puzzle.steps import Step

__all__ = ["Puzzle", "Step", "make_endgame", "make_puzzle"]
