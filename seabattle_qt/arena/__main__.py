"""Play a shooter against hidden fleets, or two shooters against each other."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import redirect_stdout
from typing import NoReturn

from seabattle_qt.ai import Level
from seabattle_qt.arena.games import Contest
from seabattle_qt.arena.players import NAMES, ArenaError, level_of, shooter_named, tidy_name
from seabattle_qt.arena.pool import cores, play_all
from seabattle_qt.arena.report import report_of, report_text
from seabattle_qt.core import RuleError, Rules
from seabattle_qt.core.rules import RULE_SETS

_INTERRUPTED = 130


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ArenaError(message)


def _rules(text: str) -> Rules:
    try:
        return Rules.for_battle(text)
    except RuleError as error:
        raise ArgumentTypeError(str(error)) from None


def _options() -> Namespace:
    parser = _Parser(prog="python -m seabattle_qt.arena", description=__doc__)
    add = parser.add_argument
    add(
        "shooter", type=tidy_name, help=f"{', '.join(NAMES)}, or your own module:function taking (chart, rng)"
    )
    add("rival", type=tidy_name, nargs="?", help="a second shooter, for a duel")
    add(
        "--hider", type=str.lower, choices=list(map(str, Level)), help="hides the fleets (default: at random)"
    )
    add("--rules", type=_rules, metavar="TEXT", help="as for the game (default: classic, then five-ships)")
    add("--games", type=int, default=1000, metavar="N", help="under each rule set (default: %(default)s)")
    add("--seed", type=int, default=0, metavar="N", help="(default: %(default)s)")
    add("--jobs", type=int, default=cores(), metavar="N", help="processes (default: one for each core)")
    add("--json", action="store_true", help="print the results as JSON")
    options = parser.parse_intermixed_args()
    for name, least in ("games", 2), ("seed", 0), ("jobs", 1):
        if getattr(options, name) < least:
            parser.error(f"--{name} must be at least {least}")
    if options.rival is not None and options.hider:
        parser.error("--hider is for one shooter: in a duel each side hides its own fleet")
    return options


def _run(options: Namespace) -> None:
    shooters = tuple(name for name in (options.shooter, options.rival) if name is not None)
    # A wrong name is refused before any game starts.
    with redirect_stdout(sys.stderr):
        for name in shooters:
            shooter_named(name, None)
    reports = []
    for rules in [options.rules] if options.rules else RULE_SETS.values():
        contest = Contest(rules, shooters, level_of(options.hider), options.seed)
        reports.append(report_of(contest, play_all(contest.play, options.games, options.jobs, str(rules))))
        if not options.json:
            print(report_text(reports[-1]), flush=True)
    if options.json:
        print(json.dumps(reports, indent=2))


def main() -> int:
    try:
        _run(_options())
    except ArenaError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
