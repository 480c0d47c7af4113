"""The command line."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from seabattle_qt import __version__
from seabattle_qt.play.pace import Pace


@dataclass
class Options:
    data_dir: Path | None = None
    seed: int | None = None
    pace: Pace | None = None
    self_test: bool = False
    rules: str = ""
    player: str = ""
    relay: str = ""
    invite: bool = False
    join: str = ""
    nearby: bool = False
    address: str = ""
    file: str = ""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the folder's name is empty")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError as error:
        raise argparse.ArgumentTypeError(f"the home folder in {text!r} is unknown") from error


def _file(text: str) -> str:
    """Absolute, since a game that is already running has a folder of its own."""
    return text and str(Path(text).absolute())


def _pace(text: str) -> Pace:
    try:
        return Pace(text.strip().lower())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(Pace)}") from None


def _rules(text: str) -> str:
    from seabattle_qt.core import RuleError, Rules

    try:
        return str(Rules.for_battle(text))
    except RuleError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _player(text: str) -> str:
    from seabattle_qt.match.roster import PlayerNameError, checked_name

    try:
        return checked_name(text)
    except PlayerNameError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _relay(text: str) -> str:
    from seabattle_qt.net.codes import is_relay_address

    if not is_relay_address(text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as ws://example.org:4000/v1")
    return text.strip()


def _code_and_address(text: str, nearby: bool, parser: argparse.ArgumentParser) -> tuple[str, str]:
    """The code in the words after --join and, for a host nearby, the address that may follow it."""
    from seabattle_qt.net import codes
    from seabattle_qt.net.nearby.network import AddressError, split_address

    try:
        return codes.find(text), str(split_address(text)[0] or "") if nearby else ""
    except (codes.CodeError, AddressError) as error:
        parser.error(f"argument --join: {error}")


def parse(arguments: Sequence[str] | None) -> Options:
    # No abbreviations: a script that used one would break when a similar option is added.
    parser = _Parser(
        prog="seabattle", description="Sea Battle, a desktop Battleship game.", allow_abbrev=False
    )
    add = parser.add_argument
    add("--data-dir", metavar="DIR", type=_folder, help="keep the database, preferences and log in DIR")
    add("--seed", metavar="N", type=int, help="make new games repeatable")
    add(
        "--pace", metavar="|".join(Pace), type=_pace, help="override the preference for pauses and animations"
    )
    add("--self-test", action="store_true", help="play a whole game offscreen, on scratch data, and report")
    add(
        "--rules",
        metavar="TEXT",
        type=_rules,
        help="choose the rules: classic, five-ships, arsenal, salvo, quick, or such as"
        ' "size=12 ships=5,4,3,3,2 touch=no turn=salvo" (turn is one, again, salvo or arsenal)',
    )
    add("--player", metavar="NAME", type=_player, help="play as this player, who is added if new")
    add("--relay", metavar="URL", type=_relay, help="meet friends at this relay instead of the public one")
    add(
        "--nearby",
        action="store_true",
        help="with --invite or --join: on the local network, with no relay; an address may follow CODE",
    )
    online = parser.add_mutually_exclusive_group().add_argument
    online("--invite", action="store_true", help="invite a friend online, under the chosen rules")
    online("--join", metavar="CODE", nargs="+", help="accept the invitation with this code")
    online(
        "file",
        metavar="FILE",
        nargs="?",
        default="",
        type=_file,
        help="open this record in the review, or this puzzle",
    )
    add("--version", action="version", version=f"Sea Battle {__version__}")
    options = parser.parse_args(arguments, Options())
    if options.nearby and not (options.invite or options.join):
        parser.error("--nearby goes with --invite or --join")
    if options.join:  # argparse has left a list of words in it.
        options.join, options.address = _code_and_address(" ".join(options.join), options.nearby, parser)
    return options
