"""The one place where the parts are put together. Qt is imported late, so that --help needs none of it."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from seabattle_qt.paths import RESOURCES
from seabattle_qt.play.pace import Pace
from seabattle_qt.startup.options import Options, parse

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from seabattle_qt.gui.sound import Speaker
    from seabattle_qt.gui.window import MainWindow
    from seabattle_qt.net.events import Transport


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    gc.disable()  # Starting makes much to keep and nothing to collect.
    try:
        application = start_qt(offscreen=options.self_test)
    except ImportError as error:
        return _fail(f"Qt cannot be loaded: {error}")
    if options.self_test:
        from seabattle_qt.startup.self_test import run

        gc.enable()
        return run(partial(assemble, options=Options(seed=options.seed, pace=Pace.INSTANT)))

    folder = options.data_dir or _usual_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        return _fail(f"cannot keep data in {folder}: {cause}", status=2)
    return _run(application, folder, options)


def _run(application: "QApplication", folder: Path, options: Options) -> int:
    from PySide6.QtCore import Qt

    from seabattle_qt.startup.error_log import ErrorLog
    from seabattle_qt.startup.instance import Instance

    instance = Instance(folder)
    if instance.hand_over(options):
        print(f"Sea Battle is already running on {folder}.")
        return 0
    error_log = ErrorLog(folder)
    error_log.crashed.connect(_report_failed_start)
    window = assemble(folder, options)
    from seabattle_qt.startup.requests import carry_out  # Only now, so that a second start ends sooner.

    error_log.crashed.disconnect(_report_failed_start)
    error_log.crashed.connect(window.banner.report_crash, Qt.ConnectionType.QueuedConnection)
    window.first_painted.connect(error_log.note_versions)
    window.first_painted.connect(lambda: None if instance.listen(options) else window.close_unasked())
    instance.asked.connect(window.come_forward)
    instance.asked.connect(partial(carry_out, window))
    # Python's own handler would wait for Qt to call it. Nothing is lost by stopping at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.first_painted.connect(gc.enable)
    # Once the store is open, most code is loaded. Collections that skip it pause the window far less.
    window.first_painted.connect(lambda: window.store.ask(lambda _: None, lambda _: gc.freeze()))
    window.show()
    status = application.exec()
    window.close_unasked()
    instance.release()
    return status


def start_qt(*, offscreen: bool) -> "QApplication":
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from seabattle_qt.gui.offscreen import provide_font
    from seabattle_qt.play.spare_memory import share_one_heap

    share_one_heap()
    complaints: list[str] = []

    def leave_instead_of_aborting(kind: QtMsgType, _: object, message: str) -> None:
        complaints.append(message.partition("\n")[0].strip())
        if kind == QtMsgType.QtFatalMsg:
            named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
            cause = complaints[0] if named else "there is no display"
            os._exit(
                _fail(f"cannot open a window: {cause} (seabattle --self-test checks the game without one)")
            )

    earlier_handler = qInstallMessageHandler(leave_instead_of_aborting)
    application = QApplication(
        ["seabattle", "-style", "Fusion", *(["-platform", "offscreen"] if offscreen else [])]
    )
    qInstallMessageHandler(earlier_handler)
    provide_font()
    application.setApplicationName("seabattle")
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    # While a worker computes or imports, the window gets the interpreter back ten times sooner than usual.
    sys.setswitchinterval(0.0005)
    return application


def assemble(folder: Path, options: Options, speaker: "Speaker | None" = None) -> "MainWindow":
    """The whole game, ready to be shown. Closing the window ends its threads."""
    from seabattle_qt.gui.choices import Choices
    from seabattle_qt.gui.context import Context, Intents
    from seabattle_qt.gui.player_list import PlayerList
    from seabattle_qt.gui.preference_file import Preferences
    from seabattle_qt.gui.preference_upgrade import move_to_store
    from seabattle_qt.gui.sound import Speaker
    from seabattle_qt.gui.window import MainWindow
    from seabattle_qt.play.async_store import AsyncStore
    from seabattle_qt.play.controller import GameController
    from seabattle_qt.play.spare_memory import give_back_when_idle
    from seabattle_qt.play.verdicts import VerdictCache
    from seabattle_qt.play.worker import Worker
    from seabattle_qt.startup.requests import carry_out

    preferences, store = Preferences(folder), AsyncStore(folder)
    choices = Choices(store)
    players = PlayerList(store, preferences, choices)
    move_to_store(preferences, store)
    store.reloaded.connect(partial(move_to_store, preferences, store))
    controller = GameController(store, options.seed)
    speaker = speaker or Speaker()
    # These hold from the start, even if the rest has to wait or is refused.
    preferences.relay_for_this_run, preferences.pace_for_this_run = options.relay, options.pace
    window = MainWindow(preferences, choices)
    for part in controller, store, preferences, players:
        part.setParent(window)
    coach = Worker("coach", window)
    verdicts = VerdictCache(controller, store, coach, window)
    context = Context(
        window,
        controller,
        store,
        coach,
        verdicts,
        preferences,
        choices,
        players,
        window.appearance,
        window.commands,
        speaker,
        Intents(window),
        window.banner.post,
        lambda: window.navigator.rules_in_view,
        lambda: window.navigator.help_page,
        _transport,
    )
    window.open_with(context)
    give_back_when_idle(window)
    for start in coach.start, verdicts.worker.start, store.start:
        window.first_painted.connect(start)
    for close in coach.close, verdicts.worker.close, controller.close, store.close, speaker.close:
        window.closed.connect(close)
    window.closed.connect(preferences.save)
    if options.file:
        window.first_painted.connect(partial(carry_out, window, options))
    else:
        carry_out(window, options)
    return window


def _transport() -> type["Transport"]:
    from seabattle_qt.net.tunnel import Tunnel

    return Tunnel


def _usual_folder() -> Path:
    from PySide6.QtCore import QStandardPaths

    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))


def _report_failed_start(log_path: str) -> None:
    _fail(f"it could not start; the details are in {log_path}")


def _fail(message: str, status: int = 1) -> int:
    print(f"seabattle: {message}", file=sys.stderr, flush=True)
    if sys.platform == "win32" and sys.stderr is None:  # The installed program has no console.
        from ctypes import windll

        error_icon = 0x10
        windll.user32.MessageBoxW(None, f"Sea Battle: {message}", "Sea Battle", error_icon)
    return status
