"""What the monkey does with a purpose: it plays on, and visits each part of the game."""

import time
from dataclasses import replace

from PySide6.QtWidgets import QAbstractButton

from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.routes import PlayersRoute
from seabattle_qt.gui.text import words
from seabattle_qt.match import Phase
from seabattle_qt.play.solo_games import SoloGames
from tests.controls import find_button
from tests.monkey_checks import Fault
from tests.monkey_faults import NAMES, RULES, Faults
from tests.monkey_input import name_of, usable
from tests.real_input import CTRL
from tests.voyage.steps import STOPS


class Playing(Faults):
    def go_forward(self):
        """Do as a sensible player would, until a new game, a fleet or a shot is saved."""
        self._check()
        before, deadline = self._model.progress, time.monotonic() + self.patience
        while self._model.progress == before and self.play.window.isVisible():
            if time.monotonic() > deadline:
                raise Fault(f"no way forward from [{self.play.title}] in {name_of(self._window)}")
            self._choose_window(dialogs_first=True)
            self._act_sensibly()
            self._let_run()
            self._check()

    def play_on(self):
        for _ in range(self._random.randrange(40)):
            if self.play.window.isVisible():
                self.go_forward()
            if self.play.over:
                break

    def play_alone(self):
        """Go to a puzzle or a drill, and work at it for a while, well and badly."""
        play = self.play
        if self._window is not play.window:
            return
        if type(play.panel or play.side).__name__ not in ("PuzzleScreen", "DrillPanel"):
            play.to_puzzles()
            self._click(self._point_in(play.button(self._random.choice(["play", "play", "today", "drills"]))))
            play.work_done()
        for _ in range(self._random.randrange(60)):
            if type(play.panel).__name__ == "DrillPanel":
                self._answer_drill(play.panel)
            elif type(play.side).__name__ == "PuzzleScreen":
                self._mark_puzzle(play.side)
            elif "resume" in getattr(play.card, "buttons", ()):
                self._click(self._point_in(play.card.buttons[self._random.choice(["resume", "confirm"])]))
            else:
                break
            self._let_run()
            self._check()

    def play_daily(self):
        if self._window is self.play.window:
            self.play.to_calendar()
            self._key("Return")
            self.play_on()

    def sail(self):
        """Begin any stop of the voyage, and shoot at it for a while with whatever it offers."""
        play, stop = self.play, self._random.choice([*STOPS.values()])
        if self._window is not play.window:
            return
        saved = SoloGames(play.window.store)
        for earlier in [*STOPS][: [*STOPS].index(stop.id)]:
            saved.keep_visit(earlier, replace(visit := saved.visit(earlier), stars=visit.stars or 1))
        play.window.commands.voyage.trigger()
        if type(play.side).__name__ != "VoyageScreen":  # A question has come first.
            return
        button = play.side.chart.buttons[[*STOPS].index(stop.id)]
        if not button.isChecked():
            self._push(button)
        self._push(button)
        play.work_done()
        self.seen[f"a stop: {stop.kind}"] += 1
        if stop.kind in ("duel", "puzzle"):
            self.play_on() if stop.kind == "duel" else self.play_alone()
            return
        for _ in range(self._random.randrange(40)):
            self._choose_window()
            if play.panel and play.controller.human.aiming:
                self._take_turn()
            self._random.choice([*[self._let_run] * 6, self.push_button, self.press_keys])()
            self._check()

    def keep_rules(self):
        if self._window is self.play.window:
            self.play.window.commands.new_game.trigger()
            self._push(self.play.button("moreRules"))
            self._push(self._random.choice([self.play.button("create"), *self.play.card.pencils.values()]))
            text = self.play.field("text")
            text.setText(self._random.choice(RULES[3:]))
            text.textEdited.emit(text.text())
            self.play.field("name").insert(self._random.choice(NAMES))
            self._push(self.play.button("choose"))

    def change_player(self):
        if self._window is self.play.window:
            self.play.window.commands.players.trigger()
            self._pick_player()

    def change_comforts(self):
        """Switch the helping hand, the head start or the text size on the player's own popup."""
        play = self.play
        if self._window is play.window:
            play.window.navigator.go(PlayersRoute(settings_only=True))
            sizes, steps = (play.find(row).group.buttons() for row in ("textSize", "headStart"))
            for buttons in [play.button("helpingHand")], steps, [*sizes, *sizes[:1] * 3]:
                if self._random.random() < 0.6:
                    self._push(self._random.choice(buttons))
            self._key("Return")

    def play_at_one_screen(self):
        play = self.play
        if self._window is play.window:
            play.window.commands.friends.trigger()
            self._push(play.choice("opponents", 0))
            self._push(play.button(self._random.choice(["first", "second", "swap"])))
            if type(play.card).__name__ == "PlayersCard":
                self._pick_player()
            if type(play.card).__name__ == "FriendsCard":
                self._push(play.button("play"))
                self.play_on()

    def browse_progress(self):
        play = self.play
        if self._window is play.window:
            play.window.commands.progress.trigger()
            if type(play.side).__name__ == "ProgressScreen":  # Or a question has come first.
                tabs = play.side.tabs
                tabs.setCurrentIndex(self._random.choice([*filter(tabs.isTabVisible, range(tabs.count()))]))
                self._let_run()
                self._random.choice([self.push_button, self.double_click, self.press_keys])()

    def _pick_player(self):
        """Pick, edit or add one. A lone player's own popup comes up in place of the list."""
        card = self.play.card
        listed = [*card.buttons.values(), *card.pencils.values()] if hasattr(card, "pencils") else []
        self._push(self._random.choice([self.play.button("create"), *listed]))
        if type(self.play.card).__name__ == "PlayerCard":
            self.play.field().insert(self._random.choice(NAMES))
            self._key("Return")

    def _push(self, button):
        """Even if it is scrolled out of sight."""
        self._model.watch(self.play)
        button.click()

    def _answer_drill(self, screen):
        if screen.answered:
            self.seen["an answered drill"] += 1
            self._click(self._point_in(find_button(screen, "onward")))
        elif screen.question:
            self._click(self.play.on_side(self._random.choice(screen.question.drill.chart.open_squares)))

    def _mark_puzzle(self, screen):
        if screen.solved:
            self._key("Return")
        elif screen.game:
            attempt, luck = screen.game.attempt, self._random.random()
            wanted = attempt.fleet.mask ^ attempt.marks.ships
            if luck < 0.25:
                self._key(self._random.choice("tttkrc"))
            elif luck < 0.35:
                self._key(self._random.choice("zzy"), CTRL)
            else:
                squares = list(squares_in(wanted if luck < 0.95 else attempt.puzzle.rules.sea))
                self._click(self.play.on_side(self._random.choice(squares)))

    def _act_sensibly(self):
        play, match = self.play, self.play.match
        if self._window is not play.window or play.window.menuBar().hasFocus():
            self._key("Escape")
        elif play.card or play.at_home:
            if self._random.random() < 0.7 and (buttons := usable(play.front, QAbstractButton)):
                self._click(self._point_in(self._random.choice(buttons)))
            else:
                self._key(self._random.choice(["Return", "Escape"]))
        elif (
            type(play.panel).__name__ == "TryPanel"
            and not play.panel.shown.finished
            and self._random.random() < 0.97
        ):
            for key in *words.square(self._random.choice(play.daily_ships_left())).lower(), "Return":
                self._key(key)
        elif play.over or play.side:
            self._key("Escape")
        elif match.phase is Phase.PLACING:
            self._key("r")
            self._key("f")
        elif play.controller.human.aiming:
            self._take_turn()

    def _take_turn(self):
        play, match = self.play, self.play.match
        if self._random.random() < 0.1:  # The focus may be elsewhere, or a mode such as the pencil on.
            self._key("Tab")
            for action in play.window.actions():
                if action.isChecked():
                    action.trigger()
        game, fleet = match.game, match.fleets[match.actor.other]
        squares = list(game.charts[match.actor].open_squares)
        self._random.shuffle(squares)
        if fleet and self._random.random() < 0.8:
            squares.sort(key=lambda square: not square.bit & fleet.mask)
        if game.rack(match.actor).affordable and self._random.random() < 0.5:
            self._key(self._random.choice("12345"))
        marked = play.game.aim.marked
        for square in [each for each in squares if each not in marked][: game.shots_due - len(marked)]:
            for key in *words.square(square).lower(), "Return":
                self._key(key)
        if game.rules.salvo:
            self._key("Return", CTRL)
