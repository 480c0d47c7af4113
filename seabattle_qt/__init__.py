"""Sea Battle, a desktop Battleship game."""

__version__ = "1.0.0"
