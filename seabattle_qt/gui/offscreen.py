"""What Qt's offscreen platform lacks outside Linux."""

import os
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

# The platform asks for "Sans Serif", which only Linux's fontconfig knows.
_FAMILIES = {"darwin": "Helvetica Neue", "win32": "Segoe UI"}


def provide_font() -> None:
    """Call it before any text is measured. It does nothing on a real screen."""
    if QApplication.platformName() != "offscreen" or sys.platform not in _FAMILIES:
        return
    if sys.platform == "win32":
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
    font = QApplication.font()
    font.setFamily(_FAMILIES[sys.platform])
    QApplication.setFont(font)
