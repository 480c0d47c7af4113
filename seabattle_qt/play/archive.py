"""The store, as the rest of the game sees it: on a thread of its own, so that a slow disk freezes nothing."""

import logging
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from seabattle_qt.core.match import Match, Settings
from seabattle_qt.play.worker import Worker
from seabattle_qt.storage.database import glance
from seabattle_qt.storage.record import Record

if TYPE_CHECKING:
    from seabattle_qt.storage.store import Store

log = logging.getLogger(__name__)


class Archive(QObject):
    """``saved`` is the game that can be continued."""

    cannot_save = Signal(str)
    results_changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.saved = glance(folder)
        self._folder = folder
        self._worker = Worker("storage", self)
        self._failing = False

    @cached_property
    def _store(self) -> "Store":
        from seabattle_qt.storage.store import Store

        return Store(self._folder)

    def start(self) -> None:
        self._worker.submit(lambda: self._store, failed=self._report)
        self._worker.start()

    def keep(self, match: Match, then: Callable[[], object] = lambda: None) -> None:
        """Save the match, and call ``then`` once it is committed or the save has failed."""

        def failed(error: Exception) -> None:
            self._report(error)
            then()

        self.saved = None if match.game.over else match
        self._worker.submit(lambda: self._store.keep(match), lambda _: then(), failed)
        if match.game.over:
            self.results_changed.emit()

    def records(self, pairings: Sequence[Settings], reply: Callable[[list[Record]], object]) -> None:
        self._worker.submit(lambda: [self._store.record(each) for each in pairings], reply, self._report)

    def reset_statistics(self) -> None:
        self._worker.submit(lambda: self._store.reset_statistics(), failed=self._report)
        self.results_changed.emit()

    def close(self) -> None:
        self._worker.submit(lambda: self._store.close())
        self._worker.close()

    def _report(self, error: Exception) -> None:
        log.error("The database failed", exc_info=error)
        if not self._failing:
            self._failing = True
            self.cannot_save.emit(str(getattr(error, "orig", error)))
