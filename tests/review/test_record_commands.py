import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog

from seabattle_qt.formats import record
from seabattle_qt.storage.tally import Tally
from tests.controls import text_of
from tests.monkey_checks import keep_qt_settings_in
from tests.real_input import CTRL, Key
from tests.review.steps import opened_review
from tests.storage.games import finished


def test_a_record_is_copied_saved_and_opened_again_without_touching_the_statistics(play, blunder, tmp_path):
    game, path = play.match.game, tmp_path / "партия #1.txt"
    play.key(Key.Key_C, modifier=CTRL)
    play.records.save_file(str(path), play.records.subject())
    assert path.read_text() == QApplication.clipboard().text()
    path.write_text(path.read_text(), encoding="utf-16")  # As Notepad's "Unicode" saves it.
    for reopen in (
        lambda: play.key(Key.Key_V, modifier=CTRL),
        lambda: play.records.open_file(str(path)),
    ):
        play.key(Key.Key_Escape)
        reopen()
        assert opened_review(play).review.match.game == game
    assert play.tally() == Tally(losses=1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            record.write(finished(1, won=True)).replace("classic", "<b>x</b>").encode(),
            "line 2: '<b>x</b>'",
        ),
        (bytes(range(128)), "Only a game's record"),
        (
            record.write(finished(1, won=True).with_participants(name=("Ёж", ""))).encode("cp1251"),
            "not UTF-8",
        ),
        (b" " * 70_000, "64 KiB"),
        (None, "no such file"),
    ],
    ids=["illegal", "binary", "Windows-1251", "large", "missing"],
)
def test_a_bad_record_is_refused_with_the_cause(play, tmp_path, content, cause):
    if content:
        (tmp_path / "record.txt").write_bytes(content)
    play.records.open_file(str(tmp_path / "record.txt"))
    assert cause in text_of(play.window.banner, "message")
    assert play.review is None


def paste(play, text):
    QApplication.clipboard().setText(text)
    play.key(Key.Key_V, modifier=CTRL)
    return play.window.banner.notices


def test_the_latest_word_on_a_record_replaces_the_last_and_no_other_notice(play):
    text = record.write(finished(1, won=True))
    play.window.banner.post("The disk is full.")
    paste(play, "hello")
    other, refusal = paste(play, text.replace("classic", "chess"))
    assert "'chess'" in refusal
    assert text_of(play.window.banner, "message") == refusal
    assert paste(play, f"Look!\n```\n{text}```") == [other]
    assert play.title == "Review — Sea Battle"


def test_a_record_is_refused_in_the_players_language(play):
    play.window.preferences.language = "ru"
    (refusal,) = paste(play, record.write(finished(1, won=True)).replace("fleet: ", "fleet: С7 ", 1))
    assert "строка 4: в 'С7' русская буква С" in refusal


@pytest.mark.parametrize("key", [Key.Key_O, Key.Key_S])
def test_a_file_dialog_opens_in_documents(play, blunder, tmp_path, monkeypatch, key):
    keep_qt_settings_in(tmp_path)
    (documents := tmp_path / "Documents").mkdir()
    folders = {QStandardPaths.StandardLocation.DocumentsLocation: str(documents)}
    monkeypatch.setattr(QStandardPaths, "writableLocation", folders.get)
    play.key(key, modifier=CTRL)
    assert documents.samefile(play.window.findChild(QFileDialog).directory().path())
