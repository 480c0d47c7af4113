"""The window of a player's progress and statistics."""
