"""Plays the game as a person does: every input is a real Qt event, sent to the real window."""

import shiboken6
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox, QScrollArea, QWidget

from seabattle_qt.app import assemble
from seabattle_qt.gui.routes import DialogRoute, HomeRoute, PlacingRoute, every_route
from seabattle_qt.gui.sound import Speaker
from seabattle_qt.match import Phase
from seabattle_qt.play.pace import Pace
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.play.worker import Worker
from seabattle_qt.startup.options import Options
from seabattle_qt.startup.requests import carry_out
from tests.controls import find, find_button, text_of
from tests.game_steps import GameSteps
from tests.real_input import RealInput, pause, wait_until

# No test may reach the public relay, so every game is given an address that is no address.
NO_RELAY = "none"


class Ear(Speaker):
    """Notes what would have been heard, and spares the developer's loudspeakers."""

    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, sound):
        if self.volume:
            self.heard.append(sound)


class Driver(RealInput, GameSteps):
    def __init__(self, folder, *, seed=1, pace=Pace.INSTANT, size=(1000, 700), relay=NO_RELAY, **options):
        """The games repeat by the ``seed``, but count as unseeded unless `start_again` gives one."""
        self.folder = folder
        self.ear = Ear()
        self.window = assemble(folder, Options(seed=seed, pace=pace, relay=relay, **options), self.ear)
        self.controller = self.window.controller
        self.controller.seeded = False
        if size:
            self.window.resize(*size)
        painted = []
        self.window.first_painted.connect(lambda: painted.append(True))
        self.window.show()
        self.activate()
        wait_until(lambda: painted)

    def activate(self, window=None):
        window = window or self.window
        window.activateWindow()
        # It asks again, since a screen that becomes ready just now brings the main window forward.
        wait_until(lambda: window.isActiveWindow() or window.activateWindow())
        pause(0)

    def quit(self):
        if shiboken6.isValid(self.window):
            self.window.close_unasked()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def resize(self, width, height):
        self.window.resize(width, height)
        pause(5)

    # Controls, by the names that `controls.find` takes

    @property
    def front(self):
        """The part of the window that takes input: the popup if one is up, or else the screen."""
        return self.card or self.window.navigator.current_screen

    def find(self, name, role=QWidget):
        return find(self.front, name, role)

    def button(self, name):
        """Back and Home are in the window's corner, whatever is in front."""
        return find_button(self.window.way_out if name in ("back", "home") else self.front, name)

    def field(self, name="field"):
        return self.find(name, QLineEdit)

    def text(self, name="text"):
        """What a label says: by default, the main text of a question or a message."""
        return text_of(self.front, name)

    def choice(self, row, number):
        """A button in a row of choices, by its place, which is the same in every language."""
        return self.find(row).group.button(number)

    def push(self, button):
        """Click a button, or the visible button with this name."""
        if isinstance(button, str):
            name, button = button, self.button(button)
            assert button.isVisible(), f"the button {name!r} is hidden"
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(button) and area.verticalScrollBar().maximum():
                area.ensureWidgetVisible(button)
        super().push(button)

    # What is to be seen

    @property
    def game(self):
        """The placing or the battle screen, whichever the match is at."""
        return self.window.navigator.game_screen

    @property
    def home(self):
        return self.window.navigator.screen(HomeRoute)

    @property
    def at_home(self):
        return self.front is self.home

    @property
    def placing(self):
        return self.window.navigator.screen(PlacingRoute)

    @property
    def editor(self):
        return self.placing.editor

    @property
    def review(self):
        """The review screen, or None while it is not up."""
        return self.window.navigator.side_screen

    @property
    def side(self):
        """Any side screen that is up, such as the daily challenge."""
        return self.window.navigator.side_screen

    @property
    def panel(self):
        """The panel that leads a match with one side, such as the daily challenge, if one is up."""
        return getattr(self.side, "solo", None)

    @property
    def players(self):
        return self.window.context.players

    @property
    def verdicts(self):
        return self.window.context.verdicts

    @property
    def choosing(self):
        """Whether the player is choosing a game, and is away from any match."""
        return self.window.navigator.choosing

    def ask(self, query, player=None):
        """What the query finds in a player's statistics: by default, the current one's."""
        found = []
        self.window.store.ask(query, found.append, player)
        wait_until(lambda: found)
        return found[0]

    @property
    def records(self):
        return self.window.sharing

    @property
    def solo(self):
        return SoloGames(self.window.store)

    @property
    def notice(self):
        """What the banner says, if it is up."""
        banner = self.window.banner
        return text_of(banner, "message") if banner.isVisible() else ""

    @property
    def question(self):
        """The question that is up in a window of its own, if any."""
        return next((each for each in self.window.findChildren(QMessageBox) if each.isVisible()), None)

    def answer(self, label):
        self.activate(question := self.question)
        self.push(find_button(question, label))
        if self.window.isVisible():
            self.activate()

    def start_again(self, **options):
        """What the running game does about a second start with these options."""
        if QApplication.activePopupWidget():
            self.window.come_forward()
        carry_out(self.window, Options(**options))
        pause(0)

    def dialog(self, name):
        (kind,) = (each for each in every_route(DialogRoute) if each.command == name)
        return self.window.navigator.dialog(kind)

    @property
    def online(self):
        return self.window.connection.online

    @property
    def connected(self):
        return self.window.connection.is_open

    @property
    def match(self):
        return self.controller.match

    @property
    def title(self):
        return self.window.windowTitle()

    @property
    def card(self):
        return self.window.overlay.card

    @property
    def detail(self):
        return text_of(self.game, "detail")

    @property
    def placed(self):
        return [ship and str(ship) for ship in self.match.layout.slots]

    @property
    def fired(self):
        self.settle()
        return [str(shot.square) for shot in self.match.game.charts[0].shots]

    @property
    def session(self):
        return self.online.session

    def saves_done(self):
        saved = []
        self.window.store.ask(lambda _: None, saved.append)
        wait_until(lambda: saved)

    def work_done(self):
        """Wait until every worker has answered all that it was asked."""
        for worker in self.window.findChildren(Worker):
            worker.start()
            worker.submit(lambda: None, (answered := []).append)
            wait_until(answered.__len__)

    def computer_done(self):
        """Wait until the computer has answered all that it was asked, whatever the other workers do."""
        self.controller._worker.submit(lambda: None, (answered := []).append)
        wait_until(answered.__len__)

    def settle(self):
        """Wait until the disk has all that there is, and the computer has had its turn."""
        self.saves_done()
        wait_until(lambda: self.controller.human.aiming or self.controller.paused or self.over)

    @property
    def over(self):
        return self.match.phase is Phase.OVER

    def tally(self, settings=None, player=None):
        return self.ask(lambda statistics: statistics.tally(settings or self.match.settings), player)

    # Places in the window

    def spot(self, scene_point):
        return self.game.view.viewport().mapTo(self.window, QPointF(scene_point)).toPoint()

    def own(self, square):
        return self._on(self.game.own.item, square)

    def enemy(self, square):
        return self._on(self.game.enemy.item, square)

    def target(self, square):
        """On the sea that the person at the screen fires at."""
        return self._on(self.game.target.item, square)

    def _on(self, sea, square):
        return self.spot(sea.pos() + sea.centre(sea.model.grid.parse(str(square))))

    def berth(self, slot, along=0):
        berth = self.placing.fleet.dock_areas[slot]
        return self.spot(berth.topLeft() + QPointF(along + 0.5, 0.5) * berth.height())

    def middle(self, widget):
        assert widget.isVisible()
        return widget.mapTo(self.window, widget.rect().center())
