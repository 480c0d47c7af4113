"""Check the odds on charts that no good shooter would make: ``python -m tests.benchmarks.odds``.

Exits with 1 if a chart fails. ``--first SEED --charts 1`` repeats one of them.
"""

import sys
import time
import traceback
from argparse import ArgumentParser
from collections import defaultdict

from tqdm import tqdm

from tests.odds.careless import position
from tests.odds.properties import check

THOROUGH_EVERY = 5


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--charts", type=int, default=2000, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--first", type=int, default=0, metavar="SEED", help="(default: %(default)s)")
    options = parser.parse_args()
    if options.charts < 1 or options.first < 0:
        parser.error("--charts must be at least 1, and --first at least 0")
    errors, failures = defaultdict(list), 0
    for seed in tqdm(range(options.first, options.first + options.charts), unit="chart", leave=False):
        try:
            source, error = check(position(seed), seed, thorough=seed % THOROUGH_EVERY == 0)
        except Exception:
            failures += 1
            print(f"Seed {seed} fails:\n{traceback.format_exc()}", flush=True)
        else:
            errors[source].append(error)
    print(f"{failures} of {options.charts} charts fail, in {time.process_time():.0f} s of processor time")
    for source, found in errors.items():
        if source:
            print(f"{len(found)} agree with {source}, the worst to within {max(found):.2g}")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
