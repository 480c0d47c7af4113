"""What a player plays alone: daily tries, puzzles, drills and the voyage. Each is a JSON entry."""

import logging
from collections.abc import Callable, Collection
from dataclasses import replace
from time import time_ns
from typing import Any

import msgspec

from seabattle_qt.career.daily import Calendar, Try
from seabattle_qt.career.ids import new_id
from seabattle_qt.career.puzzles import PuzzleLog, Solve
from seabattle_qt.match import Match
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.puzzle.attempt import Attempt, id_of
from seabattle_qt.storage.contents import Changes, EntryId, Kind, do_nothing
from seabattle_qt.voyage.stops import voyage
from seabattle_qt.voyage.visits import Visit

log = logging.getLogger(__name__)

_TYPES = {Kind.DAILY: Try, Kind.PUZZLE: Attempt, Kind.SOLVED_PUZZLE: Solve, Kind.VOYAGE: Visit}
# The latest text of each entry that has been read, with its value.
_loaded: dict[EntryId, tuple[str, object]] = {}


class SoloGames:
    """Reads and changes the solo games of a player: by default, whoever is playing when it is made."""

    def __init__(self, store: AsyncStore, player: int | None = None) -> None:
        self._store, self._player = store, player or store.player

    def calendar(self) -> Calendar:
        return Calendar(self._all(Kind.DAILY).values())

    def puzzle_log(self) -> PuzzleLog:
        return PuzzleLog(self._all(Kind.SOLVED_PUZZLE))

    def open_puzzles(self) -> list[Attempt]:
        """The attempts that are not solved, the latest first. A day's may have been only looked at."""
        attempts = (each for each in self._all(Kind.PUZZLE).values() if each.can_be_continued)
        return sorted(attempts, key=lambda each: -each.order)

    def unfinished_puzzles(self) -> list[Attempt]:
        return [each for each in self.open_puzzles() if each.begun]

    def passed_drills(self) -> Collection[str]:
        return self._store.entries(self._player, Kind.DRILL).keys()

    def visits(self) -> dict[str, Visit]:
        """What has been done at each stop of the voyage, by the stop's id."""
        visits: dict[str, Visit] = {}
        for key, visit in sorted(self._all(Kind.VOYAGE).items()):
            stop = key.partition("*")[0]
            known = visits.get(stop, visit)
            visits[stop] = replace(known, stars=max(known.stars, visit.stars))
        return visits

    def visit(self, stop: str) -> Visit:
        return self.visits().get(stop, Visit())

    @property
    def stars(self) -> int:
        return sum(visit.stars for visit in self.visits().values())

    def keep_visit(self, stop: str, visit: Visit, then: Callable[[], object] = do_nothing) -> None:
        """New stars get an entry of their own too, which a visit made during a lock cannot write over."""
        more_stars = visit.stars > self.visit(stop).stars
        stars = {(Kind.VOYAGE, f"{stop}*{visit.stars}"): Visit(visit.stars)} if more_stars else {}
        self._change({(Kind.VOYAGE, stop): visit, **stars}, then)
        if more_stars:
            self._store.note_results()

    def keep_duel(self, match: Match, then: Callable[[], object]) -> None:
        """Save a duel. A finished one first goes into its stop's visit, so that no crash loses a win."""
        if match.finished and match.game.begun and (stop := voyage().stops.get(match.stop)):
            self.keep_visit(stop.id, self.visit(stop.id).after_round(match, stop.rounds))
        self._store.keep(match, then)

    def keep_try(self, attempt: Try, then: Callable[[], object] = do_nothing) -> None:
        self._change({(Kind.DAILY, attempt.id): attempt}, then)
        if attempt.finished:
            self._store.note_results()

    def keep_puzzle(self, attempt: Attempt) -> None:
        """Store a solving, or an attempt that is begun or is a day's. Remove any other attempt."""
        if attempt.stop:
            stop, visit = voyage().stops[attempt.stop], self.visit(attempt.stop).with_puzzle(attempt)
            stars = stop.stars_for(visit.tries, hinted=attempt.hints > 0)
            self.keep_visit(stop.id, visit.won(stars) if attempt.solved else visit)
        elif attempt.solved:
            solve = (Kind.SOLVED_PUZZLE, f"{id_of(attempt.puzzle)} {new_id()}")
            self._change({solve: self._as_solve(attempt), (Kind.PUZZLE, attempt.id): None})
            self._store.note_results()
        elif attempt.begun or attempt.day:
            self._change({(Kind.PUZZLE, attempt.id): replace(attempt, order=time_ns())})
        else:
            self.give_up_puzzle(attempt)

    def give_up_puzzle(self, attempt: Attempt) -> None:
        self._change({(Kind.PUZZLE, attempt.id): None})

    def pass_drill(self, key: str) -> None:
        self._change({(Kind.DRILL, key): {"version": 1}})

    def _as_solve(self, attempt: Attempt) -> Solve:
        """A puzzle counts as typed in if a copy of it, perhaps with more givens, has been worked on."""
        copies = {each.solution_key for each in self.unfinished_puzzles() if each.id != attempt.id}
        copies |= {each.solution for each in self.puzzle_log().solves.values()}
        return replace(attempt.as_solve(), typed=attempt.typed or attempt.solution_key in copies)

    def _all(self, kind: Kind) -> dict[str, Any]:
        values = {}
        for key, text in self._store.entries(self._player, kind).items():
            if _loaded.get(entry := EntryId(self._player, kind, key), (None,))[0] != text:
                _loaded[entry] = text, _load(kind, key, text)
            if value := _loaded[entry][1]:
                values[key] = value
        return values

    def _change(
        self, values: dict[tuple[Kind, str], object], then: Callable[[], object] = do_nothing
    ) -> None:
        if self._player in self._store.roster.names:  # Or a new player of that name would get it.
            entries = {
                EntryId(self._player, *place): None if value is None else msgspec.json.encode(value).decode()
                for place, value in values.items()
            }
            self._store.change(Changes(entries=entries), then)


def _load(kind: Kind, key: str, text: str) -> object:
    try:
        value: Any = msgspec.json.decode(text, type=_TYPES[kind])
    except msgspec.DecodeError as error:
        log.error("The stored %s %r cannot be loaded: %s", kind, key, error)
        return None
    # Release 1.0.0 stored no id in the text.
    return replace(value, id=key) if hasattr(value, "id") else value
