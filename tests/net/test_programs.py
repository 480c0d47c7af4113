"""The real program, in processes of its own."""

import subprocess
import sys
from textwrap import dedent

import pytest

from seabattle_qt.startup.options import parse
from tests.benchmarks.durability import check_log
from tests.processes import PROJECT, python, script

# The program as it is, but that it places its fleet, prints its titles and closes itself at the given one.
CLOSES_ITSELF = """
    import sys
    from PySide6.QtCore import QTimer
    from PySide6.QtTest import QTest
    from seabattle_qt import app
    from seabattle_qt.net import line

    def assemble(folder, options, assemble=app.assemble):
        def look():
            title = window.windowTitle()
            if title.startswith(sys.argv[1]):
                window.close()
            elif title.startswith("Invite code") and not told:
                told.append(print(title.split()[2], flush=True))
            elif title.startswith("Place your fleet") and window.isActiveWindow():
                for key in "rf":
                    QTest.keyClick(window.windowHandle(), key)

        window, told = assemble(folder, options), []
        QTimer(window, interval=20, timeout=look).start()
        return window

    app.assemble = assemble
    line.RELAY_TIME = line.DEAD_PEER_TIME = 10**6
    sys.exit(app.main(sys.argv[2:]))
"""


@pytest.fixture
def closing_at(relay, tmp_path):
    programs = []

    def start(title, *arguments):
        options = ["--data-dir", tmp_path / f"at {title}", "--relay", relay.url, *arguments]
        command = [sys.executable, "-X", "faulthandler", "-c", dedent(CLOSES_ITSELF), title, *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        programs.append(subprocess.Popen(command, cwd=PROJECT, text=True, **pipes))
        return programs[-1]

    yield start
    for program in programs:
        with program:
            program.kill()


def check_exit(program):
    _, errors = program.communicate(timeout=60)
    assert (program.returncode, errors) == (0, "")
    check_log(program.args[program.args.index("--data-dir") + 1])


@pytest.mark.parametrize("title", ["", "Invite code"], ids=["while the library loads", "while inviting"])
def test_closing_the_window_before_a_game_is_a_clean_exit(closing_at, title):
    check_exit(closing_at(title, "--invite"))


def test_closing_the_window_in_battle_or_while_waiting_is_a_clean_exit(closing_at):
    host = closing_at("Your turn, shot 1", "--invite")
    check_exit(closing_at("Waiting for", "--join", host.stdout.readline()))
    check_exit(host)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs fork and SIGKILL")
@pytest.mark.lengthy
def test_whole_games_survive_a_ghost_a_restarted_relay_and_a_kill_at_the_last_shot():
    result = python("-m", "tests.benchmarks.online", "--runs=2", "--timed=0", "--jobs=2")
    assert (result.returncode, result.stderr) == (0, "")
    assert all(blow in result.stdout for blow in ("as it waits", "restart the relay", "no shot was lost"))


@pytest.mark.skipif(sys.platform == "win32", reason="it needs fork and SIGKILL")
@pytest.mark.lengthy
def test_a_salvo_game_survives_a_kill_of_the_shooter_or_the_target_in_mid_salvo():
    options = ("--rules=salvo", "--first=2", "--runs=2", "--timed=0", "--jobs=2")
    result = python("-m", "tests.benchmarks.online", *options)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.count("in mid-salvo, verified on both sides") == 2


def test_a_player_who_stays_offline_loads_no_network_library_and_opens_no_socket(tmp_path):
    code = """
        import sys
        from pathlib import Path

        sockets = []
        sys.addaudithook(lambda event, _: sockets.append(event) if event.startswith("socket.") else None)
        from seabattle_qt.app import start_qt
        from seabattle_qt.match import Friend
        from tests.driver import Driver

        start_qt(offscreen=True)
        play = Driver(Path(sys.argv[1]))
        play.choose(opponent=Friend.ONLINE)
        play.to_battle().fire("A1")
        play.resign()
        play.quit()
        # On Windows, that is how Python finds the processor's type.
        sockets = [event for event in sockets if event != "socket.gethostname"]
        print(sockets, {"wormhole", "twisted", "autobahn", "zeroconf"} & sys.modules.keys())
    """
    assert script(code, tmp_path) == "[] set()"


@pytest.mark.parametrize(
    "arguments",
    [
        *(["--relay", url] for url in ("", "localhost", "http://localhost", "ws://", "ws://localhost:99999")),
        *(
            ["--relay", url]
            for url in ("ws://[::1", "ws://local host", "ws://local\nhost", "ws://localhost/\0")
        ),
        *(["--join", code] for code in ("", "7", "guitarist-revenge", "7-гитара", "7-" + "a" * 10_000)),
        ["--join"],
        ["--nearby"],
        ["--join", "7-guitarist-revenge", "192.168.1.256", "--nearby"],
        ["--join", "7-guitarist-revenge", "--invite"],
    ],
    ids=lambda arguments: ascii(" ".join(arguments))[:40],
)
def test_a_bad_relay_or_code_gets_one_line(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(arguments)
    (complaint,) = capsys.readouterr().err.splitlines()
    assert arguments[0] in complaint
