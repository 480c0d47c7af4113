"""Solitaire Battleship: its popups and its screen."""
