"""The order in which Tab visits widgets."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget


def set_tab_order(*stops: QWidget) -> None:
    for earlier, later in pairwise(stops):
        QWidget.setTabOrder(earlier, later)
