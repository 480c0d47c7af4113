"""Fits a panel into a height by hiding what it can do without."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget


def fit_height(panel: QWidget, optional: Sequence[Sequence[QWidget]], width: int, room: int) -> int:
    """Hide as few of the ``optional`` groups as need be, from the first on, and return the panel's height."""
    layout = panel.layout()
    assert layout

    def height() -> int:
        if layout.hasHeightForWidth():
            return layout.totalHeightForWidth(width)
        return layout.totalSizeHint().height()

    inner_width = width - layout.contentsMargins().left() - layout.contentsMargins().right()
    for number, group in enumerate(optional):
        # Calculated, not tried out: showing and hiding would ask for a new layout without end.
        hidden = (widget for later in optional[number:] for widget in later if widget.isHidden())
        whole = height() + sum(_height_of(widget, inner_width) + layout.spacing() for widget in hidden)
        for widget in group:
            widget.setHidden(whole > room)
    return height()


def _height_of(widget: QWidget, width: int) -> int:
    wanted = widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    return max(wanted, widget.minimumHeight())
