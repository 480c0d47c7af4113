"""The screen on which the shots are fired."""
