"""What every feature is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from seabattle_qt.core import Rules
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.appearance import Appearance
from seabattle_qt.gui.choices import Choices
from seabattle_qt.gui.player_list import PlayerList
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.sound import Speaker
from seabattle_qt.match import Match
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.verdicts import VerdictCache
from seabattle_qt.play.worker import Worker

if TYPE_CHECKING:
    from seabattle_qt.net.events import Transport


class Intents(QObject):
    """What a feature asks of the navigator or of the match's flow, and what they tell it."""

    go = Signal(object)  # To this route.
    go_from = Signal(object, object)  # From this popup's route, to which Back returns, to that screen's.
    back = Signal()
    go_home = Signal()
    ask_for_code = Signal()  # To the popup in which a friend's code is typed.
    show_setup = Signal(QWidget)  # Away from the game, to this popup on the way to another.
    play = Signal(Match, object)  # With the remote player, if there is one.
    play_new = Signal(object)  # To a new game against this level or friend, under the chosen rules.
    begin = Signal(Match, object)  # To this new match. The function starts it, once it may begin.
    continue_saved = Signal(Match)  # To this saved match.
    resume = Signal()  # To the game, with no popup.
    state_changed = Signal()  # From a side screen: the window's title is out of date.
    painted = Signal()  # From the window: PLAY is on the screen, and the rest may load.
    about_to_close = Signal()  # From the window: the last chance to save. It may still stay open.
    closing = Signal()  # From the window: the last chance to end a thread.
    navigated = Signal()  # From the navigator: something else may be up now.


@dataclass(frozen=True)
class Context:
    """The shared parts of the game. ``notify`` puts a text on the banner, replacing one on the same topic."""

    window: QWidget
    controller: GameController
    store: AsyncStore
    coach: Worker
    verdicts: VerdictCache
    preferences: Preferences
    choices: Choices
    players: PlayerList
    appearance: Appearance
    actions: Actions
    speaker: Speaker
    intents: Intents
    notify: Callable[[str, str], None]
    rules_in_view: Callable[[], Rules]
    help_page: Callable[[], str]
    transport: Callable[[], type["Transport"]]
