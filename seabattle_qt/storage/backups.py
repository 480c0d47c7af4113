"""Numbered copies of the database, and the folder in which damaged files are kept."""

import filecmp
import os
import re
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from seabattle_qt.storage.contents import Contents, Kind
from seabattle_qt.storage.database import (
    FILE_NAME,
    check_whole,
    connect,
    connect_untouched,
    read_entries,
    read_roster,
    side_file,
    version_of,
)
from seabattle_qt.storage.migrations import Progress, ignore_progress
from seabattle_qt.storage.trouble import DamagedError, NewerReleaseError

KEPT = 3
_NO_GAMES = (Kind.RULE_SET, Kind.LAST_FLEET, Kind.CHOICE)

# Numbers, not dates, say which is the latest: a clock can be set back.
_NAME = re.compile(r"seabattle-([0-9]+)(-[a-z-]+)?\.db")


class Backups:
    """The backups of one data folder, for any thread. Setting ``abandoned`` stops a routine backup."""

    def __init__(self, folder: Path) -> None:
        self.abandoned = threading.Event()
        self._database = folder / FILE_NAME
        self._folder = folder / "backups"
        self.lock = threading.RLock()

    def newest_first(self) -> list[Path]:
        return sorted(
            (path for path in self._folder.glob("*.db") if _NAME.fullmatch(path.name)), key=_number
        )[::-1]

    def make(self, occasion: str = "", progress: Progress = ignore_progress) -> None:
        """Copy the database.

        An unsound copy raises and replaces nothing. One for an occasion is kept for good.
        """

        def give_up() -> bool:
            return not occasion and self.abandoned.is_set()

        def copied(_: int, left: int, pages: int) -> None:
            progress((1 - left / max(1, pages)) / 2)  # The check takes about as long.
            if give_up():
                raise InterruptedError

        with self.lock:
            self._folder.mkdir(exist_ok=True)
            draft = self._folder / "unchecked.tmp"
            remove_draft(draft)
            try:
                with closing(connect(self._database, "ro")) as source, closing(connect(draft, "rwc")) as copy:
                    # Held open, so that the shots saved meanwhile do not make the copy start over.
                    source.execute("BEGIN")
                    source.execute("SELECT count(*) FROM sqlite_master").fetchone()
                    source.backup(copy, pages=500, progress=copied)
                    copy.execute("PRAGMA journal_mode = DELETE")
                check_whole(draft, give_up)
                # An upgrade that keeps failing asks for the same backup at every start.
                if not (occasion and _same_file_in(draft, self._folder, f"*-{occasion}.db")):
                    number = max(map(_number, self.newest_first()), default=0) + 1
                    name = f"seabattle-{number:06}{occasion and '-' + occasion}.db"
                    put_in_place(draft, self._folder / name)
            finally:
                remove_draft(draft)
            for old in [path for path in self.newest_first() if path.stem.count("-") == 1][KEPT:]:
                old.unlink()

    def latest_good(self) -> Path | None:
        for path in self.newest_first():
            with suppress(DamagedError, NewerReleaseError):
                check_whole(path)
                return path
        return None

    def players_and_choices(self) -> Contents:
        """What the latest backup holds besides games. Those are left out, since they may have gone on."""
        for path in self.newest_first():
            with (
                suppress(sqlite3.Error, UnicodeDecodeError, DamagedError, NewerReleaseError),
                closing(connect_untouched(path)) as connection,
            ):
                entries = read_entries(connection) if version_of(path) >= 4 else {}
                kept = {group: texts for group, texts in entries.items() if group[1] in _NO_GAMES}
                return Contents(read_roster(connection), {}, kept)
        return Contents()


def _number(backup: Path) -> int:
    return int(backup.stem.split("-")[1])


def _same_file_in(file: Path, folder: Path, pattern: str) -> Path | None:
    return next((path for path in folder.glob(pattern) if filecmp.cmp(file, path, shallow=False)), None)


def remove_draft(draft: Path) -> None:
    for path in draft, *(side_file(draft, kind) for kind in ("journal", "wal", "shm")):
        path.unlink(missing_ok=True)


def put_in_place(draft: Path, target: Path) -> None:
    """Give a file its final name, once all of it is on the disk."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)


def place_aside(folder: Path, stem: str, suffix: str) -> Path:
    """A name for something damaged that neither a file nor a side file has."""
    (aside := folder / "damaged").mkdir(exist_ok=True)
    names = (f"{stem}-{number}{suffix}" for number in count(1))
    return aside / next(name for name in names if not any(aside.glob(f"{name}*")))


def copy_game_aside(folder: Path, saved: sqlite3.Blob) -> Path:
    """Retries on a failing disk leave only one copy."""
    draft = folder / "saved-game.tmp"
    try:
        with draft.open("wb") as file:
            saved.seek(0)
            shutil.copyfileobj(saved, file)
        if not (aside := _same_file_in(draft, folder, "damaged/saved-game-*.json")):
            put_in_place(draft, aside := place_aside(folder, "saved-game", ".json"))
    finally:
        remove_draft(draft)
    return aside
