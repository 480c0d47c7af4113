"""A finished game as a short text that people can pass round."""

from collections.abc import Iterator
from dataclasses import replace

from seabattle_qt.core.errors import NotationError, RuleError, quoted
from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.match import OPPONENTS, Match, Settings
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.core.shot import Shot

MAX_BYTES = 64 * 1024
_TITLE = "Sea Battle record 1"
_SIDES = {side.name.lower(): side for side in Side}


class TranscriptError(RuleError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line, self.cause = line, cause


def write(match: Match) -> str:
    game = match.game
    lines = [_TITLE, f"Rules: {match.settings.rules.key}", f"Opponent: {match.settings.opponent}"]
    if not match.settings.level:
        lines.append(f"Side: {match.me.name.lower()}")
    lines += [f"{side.name.title()} fleet: {match.fleets[side]}" for side in Side]
    lines += [str(move.shot) for move in game.moves]
    if game.resigned is not None:
        lines.append(f"Resigned: {game.resigned.name.lower()}")
    return "\n".join(lines) + "\n"


class _Lines:
    """The lines that are not blank, with their spaces tidied. ``number`` is that of the latest."""

    def __init__(self, text: str) -> None:
        self.number = 1
        self._lines = enumerate(text.removeprefix("\ufeff").splitlines(), 1)

    def __iter__(self) -> Iterator[str]:
        for number, line in self._lines:
            if line.strip():
                self.number = number
                yield " ".join(line.split())

    def field(self, name: str) -> str:
        key, _, value = next(iter(self), "").partition(":")
        if key.strip().lower() != name.lower():
            raise NotationError(f"expected '{name}:' here")
        return value.strip().lower()


def read(text: str) -> Match:
    """Replays the record through the rules. Line ends, letter case, spaces and blank lines do not matter."""
    if len(text) > MAX_BYTES:
        raise TranscriptError(1, f"a record is at most {MAX_BYTES // 1024} KiB")
    lines = _Lines(text)
    try:
        return _read(lines)
    except RuleError as error:
        raise TranscriptError(lines.number, str(error)) from error


def _read(lines: _Lines) -> Match:
    if next(iter(lines), "").lower() != _TITLE.lower():
        raise NotationError(f"a record begins with '{_TITLE}'")
    rules = RULE_SETS[_one_of(lines.field("Rules"), list(RULE_SETS))]
    settings = Settings(rules, OPPONENTS[_one_of(lines.field("Opponent"), list(OPPONENTS))])
    me = Side.FIRST if settings.level else _SIDES[_one_of(lines.field("Side"), list(_SIDES))]
    first, second = (Fleet.parse(rules, lines.field(f"{side.name.title()} fleet")) for side in Side)
    game = Game.new(rules)
    for line in lines:
        key, _, side = line.lower().partition(":")
        if key.strip() == "resigned":
            game = game.resigned_by(_SIDES[_one_of(side.strip(), list(_SIDES))])
        else:
            game = game.after_checked(Shot.parse(line), (first, second))
    if not game.over:
        raise NotationError("the record ends before the battle does")
    return replace(Match.new("record", settings, 0), fleets=(first, second), game=game, me=me)


def _one_of(value: str, choices: list[str]) -> str:
    if (key := value.replace(" ", "-")) not in choices:
        raise NotationError(f"{quoted(value)} is not one of {', '.join(choices)}")
    return key
