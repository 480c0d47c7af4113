"""Carries out the options of a first or a later start in the window, wholly or not at all."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from seabattle_qt.core import Rules
from seabattle_qt.gui.window import MainWindow
from seabattle_qt.match import Match
from seabattle_qt.startup.options import Options

if TYPE_CHECKING:
    from seabattle_qt.puzzle import Puzzle


def carry_out(window: MainWindow, options: Options) -> None:
    """Apply the options, unless the file cannot be opened or the player stays with a friend."""
    if window.store.upgrading:  # The players are not known yet.
        window.store.reloaded.connect(
            partial(carry_out, window, options), Qt.ConnectionType.SingleShotConnection
        )
        return
    subject = window.sharing.read_file(options.file) if options.file else None
    if options.file and not subject:
        return
    players, navigator = window.context.players, window.navigator
    other_player = options.player and players.find(options.player) != players.current
    apply = partial(_apply, window, options, subject)
    if other_player or options.invite or options.join or (subject and navigator.choosing):
        window.connection.hang_up_with_consent(apply)
    else:
        apply()


def _apply(window: MainWindow, options: Options, subject: "Match | Puzzle | None") -> None:
    preferences, connection = window.preferences, window.connection
    preferences.relay_for_this_run = options.relay or preferences.relay_for_this_run
    preferences.pace_for_this_run = options.pace or preferences.pace_for_this_run
    preferences.changed.emit()
    if options.seed is not None:
        window.controller.use_seed(options.seed)
    if options.player:
        window.context.players.play_as(options.player)
    if options.rules:
        window.choices.rules = Rules.for_battle(options.rules)
        if not connection.is_open:
            window.navigator.go_home()
    if options.invite:
        connection.online.invite(window.choices.rules, nearby=options.nearby)
    elif options.nearby:
        connection.online.join_nearby(f"{options.join} {options.address}", unasked=True)
    elif options.join:
        connection.online.join(options.join, unasked=True)
    elif subject:
        window.sharing.show(subject)
