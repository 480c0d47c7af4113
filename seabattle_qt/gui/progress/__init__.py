"""The screen with a player's progress and statistics."""
