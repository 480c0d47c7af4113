"""What can go wrong with stored data, and what the player is told about it."""

import os
import shutil
import sqlite3
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class DamagedError(Exception):
    pass


class NewerReleaseError(Exception):
    pass


class News(Enum):
    DISK_FULL = auto()
    READ_ONLY = auto()
    CANNOT_WRITE = auto()
    SAVING_AGAIN = auto()
    NEWER_RELEASE = auto()
    RESTORED = auto()
    STARTED_AFRESH = auto()
    FOUND_MISSING = auto()
    GAME_SET_ASIDE = auto()
    NOT_RESET = auto()


@dataclass(frozen=True)
class Notice:
    """``detail`` is the file that was set aside, or else the system's own words for the cause."""

    news: News
    detail: str = ""


# A garbled schema gives SQLite's general error ("no such table") or a broken constraint, and a garbled
# length gives "too big".
_DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_TOOBIG,
)
_NEARLY_FULL = 100_000


def is_damage(error: BaseException) -> bool:
    """Whether the file's contents are at fault, rather than the disk."""
    # The driver fails to decode SQLite's complaint when that quotes a garbled schema.
    if isinstance(error, DamagedError | UnicodeDecodeError):
        return True
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES


def why_unwritable(folder: Path, error: BaseException) -> Notice:
    """SQLite says only "disk I/O error" or "unable to open" for several causes, so look at the disk too."""
    if isinstance(error, NewerReleaseError):
        return Notice(News.NEWER_RELEASE)
    if folder.is_dir():
        if not os.access(folder, os.W_OK):
            return Notice(News.READ_ONLY)
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_FULL or shutil.disk_usage(folder).free < _NEARLY_FULL:
            return Notice(News.DISK_FULL)
    return Notice(News.CANNOT_WRITE, str(error))
