"""The popups of a game with a friend on another machine."""
