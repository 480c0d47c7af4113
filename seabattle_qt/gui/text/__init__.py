"""The game's terms and findings, in the player's language."""
