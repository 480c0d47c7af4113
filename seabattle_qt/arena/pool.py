"""Many games, on many cores."""

import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import active_children, get_context
from typing import TypeVar

from tqdm import tqdm

from seabattle_qt.arena.players import ArenaError

_Result = TypeVar("_Result")

_MOST_GAMES_IN_A_CHUNK = 20
# Windows cannot wait on more processes than this.
_MOST_JOBS = 61


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def play_all(play: Callable[[int], _Result], games: int, jobs: int, title: str) -> list[_Result]:
    """The results of games 0, 1, 2 and so on, in that order, behind a progress bar."""
    jobs = min(jobs, games, _MOST_JOBS)
    chunk = max(1, min(_MOST_GAMES_IN_A_CHUNK, games // (8 * jobs)))
    # The workers leave Ctrl+C to this process, which ends them.
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, ignore_interrupts) as pool:
        try:
            chunks = [
                pool.submit(_play_some, play, range(games)[at : at + chunk]) for at in range(0, games, chunk)
            ]
            results: list[_Result] = []
            with tqdm(desc=title, total=games, unit="game", leave=False) as bar:
                for played in chunks:
                    results += played.result()
                    bar.update(len(results) - bar.n)
        except BrokenProcessPool as error:
            raise ArenaError("a shooter's process ended in the middle of a game") from error
        except BaseException:
            # Waiting would mean playing the rest, or for ever if a shooter is stuck.
            for worker in active_children():
                worker.terminate()
            raise
    return results


def _play_some(play: Callable[[int], _Result], games: range) -> list[_Result]:
    return [play(game) for game in games]
