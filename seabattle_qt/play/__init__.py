"""The game controller, the players and the threads that work for them. QtCore only."""
