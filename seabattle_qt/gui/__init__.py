"""The window: item models, the scene and the screens."""
