"""The window: item models, the scene and the screens."""

from seabattle_qt.gui.overrides import guard_all_overrides

# Here, it comes before the first class of any module of the package.
guard_all_overrides()
