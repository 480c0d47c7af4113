import sys

import pytest
from PySide6.QtGui import QFontMetrics

from tests.processes import script


def test_offscreen_text_has_real_letters_in_both_languages(qapp):
    metrics = QFontMetrics(qapp.font())
    assert all(metrics.inFontUcs4(ord(letter)) for letter in "WЖ")
    assert metrics.horizontalAdvance("W") > metrics.horizontalAdvance("i")


@pytest.mark.skipif(sys.platform != "linux", reason="the test above tries the real system")
def test_a_mac_is_asked_for_a_family_that_it_has():
    code = """
        import sys
        from PySide6.QtWidgets import QApplication, QLabel
        from seabattle_qt.gui.offscreen import provide_font

        application = QApplication([])
        sys.platform = "darwin"
        provide_font()
        print(QLabel().font().families())
    """
    assert script(code) == "['Helvetica Neue']"
