"""The monkey's model of what must survive: whatever the screen has shown, for whoever was playing.

It is checked against the database file, which it reads by itself. A thing may go only if a question that
named it has been answered with the button that gives it up.
"""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from seabattle_qt.core.game import Side
from seabattle_qt.formats import snapshot
from seabattle_qt.gui.text import puzzle_words, saved_games, words
from seabattle_qt.puzzle.attempt import id_of
from tests.controls import find_button
from tests.monkey_checks import Fault


class Key(NamedTuple):
    """``player`` is None for a battle, which has its own, and for a rule set."""

    kind: str
    player: int | None
    id: str = ""


def _steps(match):
    return json.loads(snapshot.dump(match))["shots"]


def _place_of(match):
    return match.settings.kind, match.players, match.stop


class Model:
    def __init__(self, folder):
        self._file = folder / "seabattle.db"
        self.expected, self._as_checked = {}, {}
        self._verified, self._released, self._given_up = {}, set(), set()
        self._may_lag = False

    @property
    def progress(self):
        return {key: value for key, value in self.expected.items() if key.kind in ("battle", "try")}

    # Watching

    def watch(self, play):
        """Note what is on the screen. It is called before every event."""
        if not play.window.isVisible():  # A closed window shows nothing, though it still holds its game.
            return
        player = play.players.current
        self._watch_questions(play)
        if not play.choosing:
            self._note_battle(play.match)
        self.note_ended_duel(play.controller.decided)
        side = type(play.panel or play.side).__name__
        if side == "TryPanel" and play.panel.shown.shots:
            self.expected[Key("try", player, play.panel.shown.id)] = play.panel.shown.shots
        if side == "PuzzleScreen" and play.side.game and not (play.side.guided or play.attempt.stop):
            self._note_puzzle(play.attempt, player)
        if side == "VoyageScreen":
            stars = {each.stop.id: each.stars for each in play.side.chart.buttons if each.stars}
            self.expected |= {Key("stars", player, stop): count for stop, count in stars.items()}
        if type(play.card).__name__ == "RulesEditorCard":
            self._watch_editor(play.card)
        for each in play.players.everyone:
            if play.window.store.whole and play.window.store.roster.names[each]:
                self.expected.setdefault(Key("player", each), True)

    def note_ended_duel(self, decided):
        """A duel of the voyage leaves only stars. It leaves the file before its last shot is shown."""
        if decided.finished and decided.stop:
            self._released.add(Key("battle", None, decided.id))

    def _note_battle(self, match):
        key = Key("battle", None, match.id)
        if key not in self.expected:
            for other, old in list(self.expected.items()):
                # Placed fleets make way for the same people's next game.
                unfought = other.kind == "battle" and not (old.at_stake or old.finished or old.online)
                if unfought and _place_of(old) == _place_of(match):
                    self._released.add(other)
        self.expected[key] = match
        if match.finished and match.game.begun and not match.stop:
            for player in match.players - {None}:
                if (result := Key("result", player, match.id)) not in self._released:
                    self.expected[result] = True

    def _note_puzzle(self, attempt, player):
        key = Key("puzzle", player, attempt.id)
        if attempt.solved:
            if key in self.expected:
                self._released.add(key)
                self.expected[Key("solved", player, id_of(attempt.puzzle))] = True
        elif attempt.moves or key in self.expected:
            self.expected[key] = attempt

    def _watch_editor(self, card):
        def kept():
            if card.name:
                self.expected[key := Key("rules", None, str(card.rules))] = card.name
                self._released.discard(key)
                if card.original and card.original != card.rules:
                    self._released.add(Key("rules", None, str(card.original)))

        _on_click(find_button(card, "choose"), kept)

    def _watch_questions(self, play):
        """The answer that gives something up is a button whose role, ours or Qt's, says so."""
        if confirm := getattr(play.card, "buttons", {}).get("confirm"):
            about = self._subject_of(play.text("title"), play.text(), play)
            _on_click(confirm, lambda: self._released.update(about))
        if box := play.question:
            confirm = next(
                each for each in box.buttons() if box.buttonRole(each) == box.ButtonRole.DestructiveRole
            )
            player = play.players.current
            if box.parent() is not play.window:  # The statistics' reset.
                _on_click(confirm, lambda: self._released.update(self._of(player, "result")))
            elif confirm.text() == QCoreApplication.translate("MainWindow", "Quit and lose it"):
                _on_click(confirm, self.lose_unsaved)

    def _subject_of(self, title, text, play):
        def asks(context, source):
            return title == QCoreApplication.translate(context, source)

        def named(kind, name):
            return {
                key for key, value in self.expected.items() if key.kind == kind and name(key, value) in text
            }

        if asks("Questions", "Give up the saved battle?"):
            saved = play.window.store.saved  # It may be some shots ahead of what was last shown.
            return named(
                "battle",
                lambda key, match: saved_games.describe(play.players.as_now(saved.get(key.id, match))),
            )
        if asks("Puzzle", "Go on with your puzzle?"):
            own = self._of(play.players.current, "puzzle")
            return own & named("puzzle", lambda _, attempt: puzzle_words.title(attempt))
        if asks("MoreRules", "Delete these rules?"):
            return named("rules", lambda _, name: words.breakable(name))
        if asks("Players", "Remove this player?"):
            names = {each: words.breakable(play.players.name(each)) for each in play.players.everyone}
            quoted = (
                each for each, name in names.items() if re.search(rf"[“„«]\s?{re.escape(name)}\s?[”“»]", text)
            )
            return self._of(next(quoted), "player", "result", "try", "puzzle", "solved", "stars", "battle")
        return {Key("battle", None, play.match.id)}  # A resignation, or leaving for good.

    def _of(self, player, *kinds):
        return {
            key
            for key, value in self.expected.items()
            if key.kind in kinds
            and (player in value.players if key.kind == "battle" else player == key.player)
        }

    def lose_unsaved(self, *, but_shots=False):
        """Go back to what the file was last seen to hold. It may hold more."""
        shots = self.progress if but_shots else {}
        shots = {key: value for key, value in shots.items() if key.kind == "try" or value.game.begun}
        self.expected, self._may_lag = self._verified | shots, True

    # Checking

    def check(self):
        """The disk must be working, and the store must have caught up."""
        stored = self._read()
        for key, shown in list(self.expected.items()):
            found, released = stored.get(key), key in self._released
            if key.kind == "battle":
                self._check_battle(key, shown, stored)
            elif found is None:
                if not (released or (key.kind == "puzzle" and not shown.begun)):
                    raise Fault(f"lost unasked: {key}, which was {shown}")
                del self.expected[key]
            elif key.kind == "try" and tuple(found["shots"][: len(shown)]) != shown:
                raise Fault(f"a try went back from {shown} to {found}")
            elif key.kind == "puzzle" and not (self._may_lag or released):
                if (tuple(found["moves"]), found["undone"]) != (shown.moves, shown.undone):
                    raise Fault(f"a puzzle's moves are shown as {shown.moves}, but saved is {found}")
            elif key.kind == "stars" and found < shown:
                raise Fault(f"{key} went back from {shown} to {found}")
            elif key.kind == "rules" and found != shown and not self._may_lag:
                raise Fault(f"the rules named {shown!r} are saved as {found!r}")
        for key in stored:
            if key.player and key.kind != "player" and Key("player", key.player) not in stored:
                raise Fault(f"{key} belongs to nobody")
            if key.kind in ("result", "solved", "rules"):
                self.expected.setdefault(key, stored[key])
        if self._may_lag:  # From now on, what the file holds is what must survive.
            for key in [key for key in self.expected if key.kind in ("puzzle", "rules")]:
                if key.kind == "rules":
                    self.expected[key] = stored[key]
                else:
                    moves, undone = tuple(stored[key]["moves"]), stored[key]["undone"]
                    self.expected[key] = replace(self.expected[key], moves=moves, undone=undone)
        self._released = {key for key in self._released if key not in stored}
        self._verified, self._may_lag = dict(self.expected), False

    def _check_battle(self, key, shown, stored):
        found, released = stored.get(key), key in self._released
        if found is None:
            reset = shown.finished and not any(
                Key("result", each, key.id) in self.expected for each in shown.players
            )
            gone = {Key("result", each, key.id) for each in shown.players} & self._released
            if shown.has_work and not (
                released or reset or gone or (shown.finished and not shown.game.begun)
            ):
                raise Fault(f"lost unasked: a battle with the shots {_steps(shown)}")
            del self.expected[key]
            return
        if self._as_checked.get(key) == (shown, found):
            return
        steps = _steps(shown)
        if found["shots"][: len(steps)] != steps or found["finished"] < shown.finished:
            raise Fault(f"a battle went back from {steps} to {found}")
        if found["players"][1:] != [shown.player_on(shown.me), shown.player_on(shown.me.other)]:
            raise Fault(f"a battle of {shown.players} is saved for {found['players']}")
        gave_up = found["resigned"] is not None and shown.is_here(Side(found["resigned"]))
        gave_up |= bool(found["link"]) and found["link"]["check"] == "unverified"
        if gave_up and not (released or found["id"] in self._given_up):
            raise Fault(f"a battle was given up unasked: {found}")
        if gave_up:
            self._given_up.add(found["id"])
        is_as_shown = found["shots"] == steps and not (self._may_lag or found["finished"])
        if is_as_shown and found["marked"] != list(map(str, shown.marked)):
            raise Fault(f"the marks {shown.marked} are saved as {found['marked']}")
        if self._may_lag or (found["shots"], found["finished"]) != (steps, shown.finished):
            self.expected[key] = snapshot.load(json.dumps(found))
        self._as_checked[key] = (self.expected[key], found)

    def _read(self):
        with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=ro", uri=True)) as database:
            query = "SELECT snapshot, 0 FROM saved_games UNION ALL SELECT snapshot, 1 FROM results"
            games = [json.loads(text) | {"finished": finished} for text, finished in database.execute(query)]
            stored = {Key("battle", None, game["id"]): game for game in games}
            query = "SELECT player, game_id FROM credits JOIN results ON id = result"
            stored |= {Key("result", *row): True for row in database.execute(query)}
            stored |= {
                Key("player", player): True for (player,) in database.execute("SELECT id FROM players")
            }
            for player, kind, key, text in database.execute(
                "SELECT player, kind, key, snapshot FROM entries"
            ):
                if kind == "rule set":
                    stored[Key("rules", None, key)] = text
                elif kind == "solved puzzle":
                    stored[Key("solved", player, key.split()[0])] = True
                elif kind == "voyage":
                    stop = Key("stars", player, key.partition("*")[0])
                    stored[stop] = max(stored.get(stop, 0), json.loads(text)["stars"])
                elif kind in ("daily", "puzzle"):
                    stored[Key("try" if kind == "daily" else kind, player, key)] = json.loads(text)
        return stored


def _on_click(button, note):
    if not button.property("watched"):
        button.setProperty("watched", True)
        button.clicked.connect(lambda: note())
