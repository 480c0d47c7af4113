"""The popups that interrupt a game."""
