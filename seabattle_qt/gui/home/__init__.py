"""The home screen, and beginning or continuing a game from it."""
