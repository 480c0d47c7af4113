"""Plays the game as a person does: every input is a real Qt event, sent to the real window."""

import shiboken6
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox, QScrollArea, QWidget

from seabattle_qt.app import assemble
from seabattle_qt.career.daily import daily_fleet
from seabattle_qt.core import CLASSIC, Ship
from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.routes import DialogRoute, HomeRoute, PlacingRoute, every_route
from seabattle_qt.gui.sound import Speaker
from seabattle_qt.match import Friend, Level, Phase
from seabattle_qt.play.pace import Pace
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.play.worker import Worker
from seabattle_qt.startup.options import Options
from seabattle_qt.startup.requests import carry_out
from tests.controls import find, find_button, text_of
from tests.real_input import Key, RealInput, pause, wait_until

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


class Driver(RealInput):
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
        wait_until(window.isActiveWindow)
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

    # Whole steps of a game

    def go_home(self):
        self.window.navigator.go_home()

    def request_new_game(self):
        """Ask for a game with the current choices, without pushing any button."""
        self.window.context.intents.play_new.emit(self.window.choices.level)

    def choose(self, rules=CLASSIC, opponent=Level.NORMAL):
        """Rules besides the main ones are set as ``--rules`` sets them."""
        if rules not in RULE_SETS.values():
            self.window.choices.rules = rules
            self.go_home()
        if self.card:
            self.push("home")
        if isinstance(opponent, Friend):
            self.push("friends")
            self.push(self.choice("opponents", list(Friend).index(opponent)))
        else:
            self.push(self.choice("levels", list(Level).index(opponent)))
        if rules in RULE_SETS.values():
            self.push(self.choice("ruleSets", list(RULE_SETS.values()).index(rules)))

    def seat(self, *names):
        """Give the seats at a shared screen to the players of these names, who are added if new."""
        for side, name in zip(Side, names, strict=False):
            self.players.seat(side, (self.players.find(name) or self.players.add(name)) if name else None)
        return self

    def to_progress(self, page=0):
        self.window.commands.progress.trigger()
        self.side.tabs.setCurrentIndex(page)
        for _ in range(3):  # A reply leads to the next question.
            self.saves_done()
        return self.side

    def to_placing(self, rules=CLASSIC, opponent=Level.NORMAL):
        self.choose(rules, opponent)
        self.push("play")
        return self

    def to_battle(self, rules=CLASSIC, level=Level.NORMAL):
        self.to_placing(rules, level)
        return self.deploy()

    def deploy(self):
        self.type("rf")
        wait_until(lambda: self.controller.human.aiming)
        return self

    def put(self, notation):
        """Choose, turn, click: puts the highlighted ship down."""
        ship = Ship.parse(notation, size=self.match.settings.rules.size)
        if ship.down != self.editor.down and ship.length > 1:
            self.push("turn")
        self.click(self.own(ship.start))

    def add_player(self, name):
        self.push("player")
        self.push("create")
        self.field().insert(name)
        self.key(Key.Key_Return)

    def to_calendar(self):
        self.window.commands.daily.trigger()
        self.saves_done()
        return self

    def fire_daily(self, *squares):
        for square in squares:
            self.click(self.on_side(square))
            self.saves_done()

    def to_puzzles(self, *, as_newcomer=False):
        if not as_newcomer:
            self.window.choices.knows_puzzles = True
        self.window.commands.puzzles.trigger()
        self.saves_done()
        return self

    def paste_puzzle(self, text):
        QApplication.clipboard().setText(str(text))
        self.window.commands.paste_record.trigger()
        return self.puzzle_ready()

    def puzzle_ready(self):
        wait_until(lambda: self.side and (self.side.game or self.side.refusal))
        return self

    @property
    def attempt(self):
        return self.side.game.attempt

    def on_side(self, square):
        """On the one sea of a side screen."""
        sea = self.side.seas[-1].item
        point = sea.pos() + sea.centre(sea.model.grid.parse(str(square)))
        return self.side.view.viewport().mapTo(self.window, point).toPoint()

    def hint(self):
        """Ask for a hint in a battle, as a player who knows its cost."""
        self.window.choices.knows_cost_of_hints = True
        self.type("t")
        wait_until(lambda: self.game.hints.current)
        return self.game.hints.current

    def ask_hint(self):
        self.window.choices.knows_cost_of_puzzle_help = True
        self.push("hint")
        wait_until(lambda: self.side.game.step or self.side.game.wrong)

    def solve_puzzle(self):
        for square in squares_in(self.attempt.fleet.mask & ~self.attempt.marks.ships):
            while not self.attempt.marks.ships & square.bit:
                self.click(self.on_side(square))

    def daily_ships_left(self):
        attempt = self.panel.shown
        ships = daily_fleet(attempt.day).ships
        return [square for ship in ships for square in ship.squares if str(square) not in attempt.shots]

    def ships_left(self):
        """The enemy's squares that are not yet hit. A test may peek."""
        chart = self.match.game.charts[0]
        return [
            square
            for ship in self.match.fleets[1].ships
            for square in ship.squares
            if square.bit & chart.open_mask
        ]

    def water_left(self):
        return [
            square
            for square in self.match.game.charts[0].open_squares
            if not square.bit & self.match.fleets[1].mask
        ]

    def fire(self, square):
        self.click(self.enemy(square))
        self.settle()

    def mark(self, *squares):
        for square in squares:
            self.click(self.target(square))

    @property
    def marks(self):
        """The squares that show a salvo's numbers, in their order."""
        numbered = [
            (cell.order, str(square))
            for sea in self.game.seas
            for square in sea.model.grid.squares
            if (cell := sea.model.cell(square)).order
        ]
        return [name for _, name in sorted(numbered)]

    def good_turn(self):
        """The squares for the turn that is due: ships first, then water."""
        game = self.match.game
        chart, ships = game.charts[game.turn], self.match.fleets[game.turn.other].ships
        hits = [square for ship in ships for square in ship.squares if square.bit & chart.open_mask]
        return list(dict.fromkeys([*hits, *chart.open_squares]))[: game.shots_due]

    def fire_salvo(self, *squares):
        self.mark(*squares)
        self.push(self.game.fire)
        self.settle()

    def win(self):
        for square in self.ships_left():
            self.fire(square)
        return self.results()

    def resign(self):
        self.key(Key.Key_Escape)
        self.push("resign")
        self.push(self.card.buttons["confirm"])
        return self.results()

    def results(self):
        """Wait until the results are up."""
        wait_until(lambda: type(self.card).__name__ == "ResultsCard")
        self.settle()
        return self
