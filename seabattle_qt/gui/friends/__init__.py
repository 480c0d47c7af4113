"""Setting up a game with a friend."""
