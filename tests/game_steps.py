"""Whole steps of a game, made of real input. They may peek."""

from PySide6.QtWidgets import QApplication

from seabattle_qt.career.daily import daily_fleet
from seabattle_qt.core import CLASSIC, Ship
from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.core.square import squares_in
from seabattle_qt.match import Friend, Level
from tests.real_input import Key, wait_until


class GameSteps:
    """The part of `Driver` that plays."""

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
