"""Plays a whole game through the real window, to check an installation."""

import logging
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from seabattle_qt.core.game import Side
from seabattle_qt.gui.battle.screen import BattleScreen
from seabattle_qt.gui.results.card import ResultsCard
from seabattle_qt.gui.review.screen import ReviewScreen
from seabattle_qt.gui.routes import (
    DialogRoute,
    HomeRoute,
    PopupRoute,
    ProgressRoute,
    VoyageRoute,
    every_route,
)
from seabattle_qt.gui.window import MainWindow
from seabattle_qt.match import Level, Phase
from seabattle_qt.play import seeding
from seabattle_qt.startup import inventory
from seabattle_qt.storage.tally import Tally

_PATIENCE = 30_000


class _Failure(Exception):
    pass


class _LoggedErrors(logging.Handler):
    """The game survives much that it logs, such as a failure of the computer. The self-test must not."""

    def __init__(self, errors: list[BaseException]) -> None:
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        cause = f": {record.exc_info[1]!r}" if record.exc_info else ""
        self._errors.append(_Failure(record.getMessage() + cause))


def run(assemble: Callable[[Path], MainWindow]) -> int:
    errors: list[BaseException] = []
    sys.excepthook = lambda _, error, __: errors.append(error)
    logging.getLogger("seabattle_qt").addHandler(_LoggedErrors(errors))
    try:
        inventory.check()
        with TemporaryDirectory(prefix="seabattle-") as scratch:
            window = assemble(Path(scratch))
            with closing(window):
                window.preferences.sound = False
                window.show()
                report = _play(window)
                _open_the_rest(window)
    except Exception as error:
        errors.append(error)
    if errors:
        print(f"seabattle: self-test failed: {errors[0]}", file=sys.stderr)
        return 1
    print(f"Self-test passed: {report}")
    return 0


def _play(window: MainWindow) -> str:
    controller = window.controller
    _wait("the home screen", lambda: QApplication.focusWidget() is not None)
    for key in Qt.Key.Key_Return, Qt.Key.Key_R, Qt.Key.Key_F:
        _press(window, key)
    while True:
        _wait("the player's turn", lambda: controller.human.aiming or controller.match.phase is Phase.OVER)
        match = controller.match
        if match.phase is Phase.OVER:
            break
        square = seeding.computer_shot(Level.HARD, match.game.charts[Side.FIRST], match.seed)
        screen = window.navigator.game_screen
        assert isinstance(screen, BattleScreen)
        _click(screen.view.viewport(), screen.enemy.item.pos() + screen.enemy.item.centre(square))
        if controller.human.aiming:
            raise _Failure(f"a click on {square} fired no shot")
    _wait("the results", lambda: isinstance(window.overlay.card, ResultsCard))
    records: list[Tally] = []
    window.store.ask(lambda statistics: statistics.tally(match.settings), records.append)
    _wait("the record", lambda: bool(records or window.banner.notices))
    if window.banner.notices or records[0].games != 1:
        raise _Failure(" ".join(["the game was not recorded.", *window.banner.notices]))
    return f"a game of {len(match.game.moves)} shots was played and recorded."


def _open_the_rest(window: MainWindow) -> None:
    window.commands.review.trigger()
    screen = window.navigator.side_screen
    assert isinstance(screen, ReviewScreen)
    _wait("the review", lambda: bool(screen.review.verdicts))
    for kind in every_route(DialogRoute):
        window.navigator.dialog(kind).grab()
    for kind in HomeRoute, *every_route(PopupRoute), ProgressRoute, VoyageRoute:
        window.navigator.go(kind())
        window.grab()


def _wait(what: str, done: Callable[[], bool]) -> None:
    deadline = QDeadlineTimer(_PATIENCE)
    while not done():
        if deadline.hasExpired():
            raise _Failure(f"{what} never came")
        loop = QEventLoop()
        QTimer.singleShot(2, loop.quit)
        loop.exec()


def _press(window: MainWindow, key: Qt.Key) -> None:
    for kind in QEvent.Type.KeyPress, QEvent.Type.KeyRelease:
        QApplication.sendEvent(window.focusWidget(), QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))


def _click(widget: QWidget, point: QPointF) -> None:
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in (QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, none):
        event = QMouseEvent(
            kind, point, widget.mapToGlobal(point), left, held, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(widget, event)
