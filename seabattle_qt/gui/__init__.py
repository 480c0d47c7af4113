"""The window, its navigator, and a folder for each feature."""

from seabattle_qt.gui.overrides import guard_all_overrides

# Here, it comes before the first class of any module of the package.
guard_all_overrides()
