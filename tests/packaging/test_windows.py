"""NSIS is stood in for. The signing command is a real process."""

import sys

import pytest
from installers import BuildError, run, windows

SIGNER = "import sys; open(sys.argv[-1], 'a').write(' signed with ' + sys.argv[1])"


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Packs a program with the given signing command, and returns the installer's text."""
    program = tmp_path / "the program"
    program.mkdir()
    (program / "seabattle.exe").write_text("game")

    def run_all_but_nsis(*command):
        if not str(command[-1]).endswith(".nsi"):
            return run(*command)
        [installer] = [word.partition("=")[2] for word in command[1:-1] if word.startswith("-DINSTALLER=")]
        return (tmp_path / installer).write_text(f"installer of ({(program / 'seabattle.exe').read_text()})")

    def package(command):
        monkeypatch.setenv("WINDOWS_SIGN_COMMAND", command)
        [installer] = windows.package(program, tmp_path, tmp_path, "2.3.4")
        return installer.read_text()

    monkeypatch.setattr(windows, "run", run_all_but_nsis)
    return package


def test_without_a_command_nothing_is_signed(package):
    assert package("") == "installer of (game)"


@pytest.mark.parametrize(("typed", "key"), [(r"C:\it's\#1", r"C:\it's\#1"), (r'"C:\my key"', r"C:\my key")])
def test_the_command_signs_the_game_and_then_its_installer(package, typed, key):
    signed = package(f'"{sys.executable}" -c "{SIGNER}" {typed}\n')
    assert signed == f"installer of (game signed with {key}) signed with {key}"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f'"{sys.executable}" -c "raise SystemExit(3)" secret', "status 3"),
        ("no-such-signer secret", "no-such-signer is needed"),
        ('signtool "secret', "not closed"),
    ],
    ids=["fails", "missing", "misquoted"],
)
def test_a_bad_command_stops_the_build_and_keeps_its_secrets(package, command, cause):
    with pytest.raises(BuildError, match=cause) as failure:
        package(command)
    assert "secret" not in str(failure.value)
