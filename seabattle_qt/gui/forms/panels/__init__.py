"""Parts of a screen or a window."""
