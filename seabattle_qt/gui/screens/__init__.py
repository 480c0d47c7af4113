"""The widgets: the game screen, its popups and the dialogs."""
