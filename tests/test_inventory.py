import shutil

import pytest

from seabattle_qt.paths import RESOURCES
from seabattle_qt.startup import inventory
from tests.processes import python


def test_any_one_missing_resource_is_noticed(qapp, tmp_path, monkeypatch):
    copy = shutil.copytree(RESOURCES, tmp_path / "resources", ignore=shutil.ignore_patterns("*.ts"))
    monkeypatch.setattr(inventory, "RESOURCES", copy)
    monkeypatch.setattr("seabattle_qt.gui.appearance.RESOURCES", copy)
    monkeypatch.setattr("seabattle_qt.gui.languages._FOLDER", copy / "translations")
    monkeypatch.setattr(inventory, "_MODULES", ())
    inventory.check()
    for path in [path for path in copy.rglob("*") if path.is_file()]:
        hidden = path.rename(tmp_path / "hidden")
        with pytest.raises((inventory.MissingError, FileNotFoundError)):
            inventory.check()
        hidden.rename(path)


def test_it_is_noticed_that_the_translations_of_qt_are_missing(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr("PySide6.QtCore.QLibraryInfo.path", lambda _: str(tmp_path))
    with pytest.raises(inventory.MissingError, match="qtbase"):
        inventory.check()


@pytest.mark.parametrize("module", ["wormhole", "zeroconf", "miniaudio", "seabattle_qt.gui.help.dialog"])
def test_the_self_test_fails_without_a_module_that_is_loaded_late(module):
    code = f"""import sys, seabattle_qt.app
sys.modules[{module!r}] = None
sys.exit(seabattle_qt.app.main(["--self-test"]))"""
    result = python("-c", code)
    assert result.returncode == 1
    assert module in result.stderr


def test_the_self_test_opens_no_connection():
    code = """import sys, seabattle_qt.app
calls_out = ("socket.bind", "socket.connect", "socket.getaddrinfo", "socket.sendto")
def report(event, details):
    # On Windows, Twisted wakes itself through a pair of sockets on loopback.
    to_itself = sys.platform == "win32" and event in calls_out[:2] and details[1][0] == "127.0.0.1"
    if event in calls_out and not to_itself:
        print(event, file=sys.stderr)
sys.addaudithook(report)
sys.exit(seabattle_qt.app.main(["--self-test"]))"""
    result = python("-c", code)
    assert (result.returncode, result.stderr) == (0, "")
