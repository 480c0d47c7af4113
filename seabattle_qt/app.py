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

    from seabattle_qt.gui.preference_file import Preferences
    from seabattle_qt.gui.sound import Speaker
    from seabattle_qt.gui.window import MainWindow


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
    error_log.crashed.disconnect(_report_failed_start)
    error_log.crashed.connect(window.banner.report_crash, Qt.ConnectionType.QueuedConnection)
    window.first_painted.connect(error_log.note_versions)
    window.first_painted.connect(lambda: instance.listen(options) or window.close())
    instance.started_again.connect(window.come_forward)
    instance.asked.connect(partial(_offer_choices, window))
    instance.asked.connect(partial(_go_online, window))
    instance.asked.connect(partial(_open_file, window))
    # Python's own handler would wait for Qt to call it. Nothing is lost by stopping at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.first_painted.connect(gc.enable)
    window.show()
    status = application.exec()
    window.close()
    instance.release()
    return status


def start_qt(*, offscreen: bool) -> "QApplication":
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtGui import QIcon, QPixmapCache
    from PySide6.QtWidgets import QApplication

    from seabattle_qt.gui.offscreen import provide_font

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
    QPixmapCache.setCacheLimit(48 * 1024)
    # While a worker computes or imports, the window gets the interpreter back ten times sooner than usual.
    sys.setswitchinterval(0.0005)
    return application


def assemble(folder: Path, options: Options, speaker: "Speaker | None" = None) -> "MainWindow":
    """The whole game, ready to be shown. Closing the window ends its threads."""
    from seabattle_qt.gui.people import People
    from seabattle_qt.gui.preference_file import Preferences
    from seabattle_qt.gui.sound import Speaker
    from seabattle_qt.gui.start.card import backdrop
    from seabattle_qt.gui.window import MainWindow
    from seabattle_qt.play.async_store import AsyncStore
    from seabattle_qt.play.controller import GameController

    preferences = Preferences(folder)
    _choose_rules(preferences, options)
    store = AsyncStore(folder)
    people = People(store, preferences)
    if options.player:
        people.play_as(options.player)
    controller = GameController(store, backdrop(store.own_saved), options.seed)
    speaker = speaker or Speaker()
    window = MainWindow(controller, store, preferences, people, speaker, options.pace)
    for part in controller, store, preferences, people:
        part.setParent(window)
    window.first_painted.connect(store.start)
    for close in controller.close, store.close, speaker.close, preferences.file.sync:
        window.closed.connect(close)
    preferences.relay_for_this_run = options.relay
    _go_online(window, options)
    window.first_painted.connect(partial(_open_file, window, options))
    return window


def _choose_rules(preferences: "Preferences", options: Options) -> None:
    from seabattle_qt.core import Rules

    if options.rules:
        preferences.rules = Rules.parse(options.rules)


def _offer_choices(window: "MainWindow", options: Options) -> None:
    """For a second start. The game on the screen stays saved, and a friend online is not left waiting."""
    _choose_rules(window.preferences, options)
    navigator = window.navigator
    if navigator.choosing or not navigator.match_on_screen.online or options.invite or options.join:
        if options.player:
            window.context.people.play_as(options.player)
        if options.rules:
            navigator.show_start()


def _go_online(window: "MainWindow", options: Options) -> None:
    preferences = window.preferences
    if options.invite or options.join:
        preferences.relay_for_this_run = options.relay or preferences.relay_for_this_run
        online = window.navigator.online
        if options.invite:
            online.invite(preferences.rules, nearby=options.nearby)
        elif options.nearby:
            online.join_nearby(f"{options.join} {options.address}", unasked=True)
        else:
            online.join(options.join, unasked=True)


def _open_file(window: "MainWindow", options: Options) -> None:
    if options.file:
        window.open_file(options.file)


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
