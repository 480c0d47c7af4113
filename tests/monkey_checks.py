"""What `tests.monkey` watches while it plays: the logs, the database, and the ways out of the program."""

import json
import logging
import re
import sqlite3
import sys
import threading
import traceback
from contextlib import closing, contextmanager
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QObject, QSettings, QtMsgType, QUrl, Slot, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QPushButton

from seabattle_qt.puzzle import Puzzle
from seabattle_qt.puzzle.attempt import id_of

_URL_SCHEMES = ("http", "https", "file", "mailto")
_NOT_THE_GAMES = re.compile(
    "This plugin does not support"  # The offscreen platform, of every dialog and menu.
    "|Mouse event .* outside target window"  # QTest, of a drag out of the window.
    "|QGestureManager::deliverEvents: could not find the target"  # Qt, of a flick that starts off the screen.
)


class Fault(AssertionError):
    """Something that the game must never do."""


@contextmanager
def collected_complaints():
    """A list that gains each exception, logged or uncaught, and each warning from Qt."""
    complaints = []

    def note(error):
        complaints.append("an exception:\n" + "".join(traceback.format_exception(error)))

    def note_from_qt(kind, _, message):
        serious = kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if serious and not _NOT_THE_GAMES.match(message):
            complaints.append(f"a Qt warning: {message}")

    handler = logging.Handler()
    handler.emit = lambda record: record.exc_info and note(record.exc_info[1])
    logging.root.addHandler(handler)
    earlier = qInstallMessageHandler(note_from_qt)
    try:
        with (
            patch.object(sys, "excepthook", lambda _, error, __: note(error)),
            patch.object(sys, "unraisablehook", lambda caught: note(caught.exc_value)),
            patch.object(threading, "excepthook", lambda caught: note(caught.exc_value)),
        ):
            yield complaints
    finally:
        qInstallMessageHandler(earlier)
        logging.root.removeHandler(handler)


class _UrlCatcher(QObject):
    def __init__(self):
        super().__init__()
        self.urls = []

    @Slot(QUrl)
    def catch(self, url):
        self.urls.append(url.toString())


@contextmanager
def caught_urls():
    """A list that gains each link or folder that would have been opened in another program."""
    catcher = _UrlCatcher()
    for scheme in _URL_SCHEMES:
        QDesktopServices.setUrlHandler(scheme, catcher, "catch")
    try:
        yield catcher.urls
    finally:
        for scheme in _URL_SCHEMES:
            QDesktopServices.unsetUrlHandler(scheme)


def keep_qt_settings_in(folder):
    """Qt's file dialog would otherwise add scratch folders to the developer's own history."""
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder))


class StoredGame(NamedTuple):
    fleets: list
    shots: list
    resigned: bool
    finished: bool


class StoredGames:
    """The games in the database file, by id. One may be given up or forgotten only when ``confirmed``."""

    def __init__(self, folder):
        self._file = folder / "seabattle.db"
        self.games, self.tries, self.puzzles = {}, {}, {}
        self.confirmed = False

    def watch_questions(self, window):
        """The answer that gives something up is a button whose role, ours or Qt's, says so."""
        for button in window.findChildren(QPushButton):
            box = button.window()
            destructive = button.property("role") == "danger" or (
                isinstance(box, QMessageBox) and box.buttonRole(button) == box.ButtonRole.DestructiveRole
            )
            if destructive and not button.property("watched"):
                button.setProperty("watched", True)
                button.clicked.connect(lambda: setattr(self, "confirmed", True))

    def check(self, shown=None):
        """``shown`` is the battle on the screen, which must be saved already."""
        before, self.games = self.games, self._read()
        confirmed, self.confirmed = self.confirmed, False
        self._check_tries(confirmed)
        self._check_puzzles(confirmed)
        for id, old in before.items():
            new = self.games.get(id)
            if new and (new.shots[: len(old.shots)] != old.shots or new.finished < old.finished):
                raise Fault(f"a lost game: it went back from {old} to {new}")
            if old.shots and not (new or confirmed):
                raise Fault(f"a lost game: it was replaced or forgotten unasked: {old}")
        for id, new in self.games.items():
            if new.resigned and new != before.get(id) and not confirmed:
                raise Fault(f"a lost game: it was resigned unasked: {new}")
        if shown and not confirmed:
            stored = self.games.get(shown.id)
            if not stored or len(stored.shots) < len(shown.game.moves):
                raise Fault(f"a lost game: {len(shown.game.moves)} shots are shown, but saved is {stored}")

    def _check_tries(self, confirmed):
        query = "SELECT player, key, snapshot FROM solo_games WHERE kind = 'daily' AND key NOT LIKE '% %'"
        before, self.tries = (
            self.tries,
            {(player, day): json.loads(text)["shots"] for player, day, text in self._rows(query)},
        )
        for key, shots in before.items():
            if self.tries.get(key, [])[: len(shots)] != shots and not confirmed:
                raise Fault(f"a lost game: the counted daily try {key} no longer begins with {shots}")

    def _check_puzzles(self, confirmed):
        """One that has been begun stays until it is solved."""
        query = "SELECT player, kind, key, snapshot FROM solo_games WHERE kind LIKE '%puzzle'"
        rows = [(player, kind, key, json.loads(text)) for player, kind, key, text in self._rows(query)]
        solved = {(player, key) for player, kind, key, _ in rows if kind != "puzzle"}
        before, self.puzzles = (
            self.puzzles,
            {
                (player, each["text"]): each["moves"]
                for player, _, _, each in rows
                if not each.get("closed", True)
            },
        )
        for (player, text), moves in before.items():
            gone = moves and (player, text) not in self.puzzles
            if gone and not (confirmed or (player, id_of(Puzzle.parse(text))) in solved):
                raise Fault(f"a lost game: this puzzle was replaced or forgotten unasked:\n{text}")

    def _rows(self, query):
        with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(query).fetchall()

    def _read(self):
        query = "SELECT snapshot, 0 FROM saved_games UNION ALL SELECT snapshot, 1 FROM results"
        rows = [(json.loads(text), finished) for text, finished in self._rows(query)]
        return {
            game["id"]: StoredGame(game["fleets"], game["shots"], game["resigned"] is not None, finished)
            for game, finished in rows
        }
