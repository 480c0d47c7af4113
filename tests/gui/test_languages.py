"""What must work alike in every language."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodQueryEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from seabattle_qt.gui.languages import LANGUAGES
from tests.real_input import Key, wait_until


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_keys_and_a_squares_name_work(play, language):
    play.window.preferences.language = language
    play.key(Key.Key_Return)
    play.type("rc")
    assert not play.editor.layout.at_sea
    play.deploy().type("b7")
    # An input method leaves the keys alone unless the widget with the focus asks for it.
    QApplication.sendEvent(
        QApplication.focusWidget(), query := QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    )
    assert not query.value(Qt.InputMethodQuery.ImEnabled)
    play.key(Key.Key_Return)
    wait_until(lambda: play.match.game.moves)
    assert str(play.match.game.moves[0].shot.square) == "B7"


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_qts_file_dialog_has_no_english_label(play, language):
    def labels():
        dialog = QFileDialog(play.window, options=QFileDialog.Option.DontUseNativeDialog)
        dialog.deleteLater()
        return {label.text() for label in dialog.findChildren(QLabel)} - {""}

    english = labels()
    play.window.preferences.language = language
    assert english and not english & labels()
