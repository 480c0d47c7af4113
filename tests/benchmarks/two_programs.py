"""The command line that the benchmarks of two programs share."""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from tempfile import TemporaryDirectory

from seabattle_qt.core import Rules
from tests.benchmarks.durability import report


def parse(description, runs):
    parser = argparse.ArgumentParser(description=description)
    for name, default in ("runs", runs), ("timed", 10), ("seed", 1), ("first", 0), ("jobs", 1):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--rules", type=Rules.parse)
    return parser.parse_args()


def measure(options, time_games, play_under_blows):
    with TemporaryDirectory() as scratch:
        # A killed program leaves its socket in TMPDIR.
        os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en", LC_ALL="C.UTF-8", TMPDIR=scratch)
        if options.timed:
            time_games(options.seed, options.rules, options.timed)
        if options.runs:
            numbers = range(options.first, options.first + options.runs)
            play = partial(play_under_blows, options.seed, options.rules)
            with ProcessPoolExecutor(options.jobs, get_context("fork")) as pool:
                report(sum(pool.map(play, numbers), Counter()))
            print(f"{options.runs} games; no shot was lost or doubled")
