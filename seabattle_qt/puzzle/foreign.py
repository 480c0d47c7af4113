"""Reads the puzzles of other programs: a puzz.link address, and a game ID of Boats. Nothing is fetched."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from seabattle_qt.core import Rules
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import NotationError, PuzzleError
from seabattle_qt.core.rules import unchecked_rules
from seabattle_qt.formats.pasted import visible
from seabattle_qt.puzzle.clues import Clues, Given, Shape

_ADDRESS = re.compile(
    r"(?:[?&](?:v:\w*/)?|^)battleship(?:_edit|_play)?/(?=[\dv])", re.IGNORECASE | re.MULTILINE
)
_GAME_ID = re.compile(r"(?<!\d)(\d{1,3})x(\d{1,3})f(\d)(?:d[a-z])?S?((?:,\d{1,2})*+)([:#])")
_LINE_BREAK = r"[^\S\n]*+\n[>\s]*+"
_IN_ORDER = (
    Shape.WATER,
    Shape.TOP,
    Shape.BOTTOM,
    Shape.LEFT,
    Shape.RIGHT,
    Shape.MIDDLE,
    Shape.BOAT,
    Shape.SHIP,
)
_ADDRESS_SHAPES = dict(zip("0123456.", _IN_ORDER, strict=True))
_ID_SHAPES = dict(zip("WTBLRCSV", _IN_ORDER, strict=True))
_LONGEST_OF_FLEET = {"c": 3, "d": 4, "e": 5}


def has_puzzle(text: str) -> bool:
    return any(pattern.search(_plain(text)) for pattern in (_ADDRESS, _GAME_ID))


def read(text: str) -> Clues:
    """Read a text of which `has_puzzle` holds."""
    text = _plain(text)
    found = {_from_address(text[start.end() :]) for start in _ADDRESS.finditer(text)}
    found |= {_from_game_id(head) for head in _GAME_ID.finditer(text)}
    if len(found) > 1:
        raise NotationError(Cause.SEVERAL_PUZZLES.message())
    return found.pop()


def _plain(text: str) -> str:
    return visible(unquote("\n".join(text.splitlines())))


def _from_address(text: str) -> Clues:
    """Read ``W/H/BODY//FLEET``, or ``W/H/BODY/N/SHIP/SHIP/…``."""
    damaged = NotationError(Cause.DAMAGED_PUZZLE.message(source="puzz.link"))
    pattern = r"(?:v:\w*/)?(\d{1,3})/(\d{1,3})/([^/\s]*+)/(?:/([a-z])|(\d{1,3})/([\w/]*+))"
    if not (parts := re.match(pattern, re.sub(_LINE_BREAK, "", text).lower())):
        raise damaged
    width, height, body, fleet = int(parts[1]), int(parts[2]), parts[3], parts[4]
    if fleet in ("t", "p"):  # Tetrominoes and pentominoes.
        raise PuzzleError(Cause.BENT_SHIPS.message())
    if fleet in _LONGEST_OF_FLEET:
        lengths = _lengths(_usual_numbers(_LONGEST_OF_FLEET[fleet]))
    else:
        ships = re.findall(r"(?:^|/)([1-9a-z])([1-9a-z])[0-9a-v]", parts[6] or "")[: int(parts[5] or 0)]
        if not ships or len(ships) < int(parts[5]):
            raise damaged
        if any("1" not in sides for sides in ships):
            raise PuzzleError(Cause.BENT_SHIPS.message())
        lengths = [int(max(sides), 36) for sides in ships]
    rules, values = _rules(width, height, lengths), list(_unpacked(body, "g"))
    counts, squares = values[: width + height], values[width + height :]
    if set(squares) & set("789a"):  # The corners of bent ships.
        raise PuzzleError(Cause.BENT_SHIPS.message())
    if not re.fullmatch(r"[0-9a-z.]*", body) or len(squares) != width * height:
        raise damaged
    if set(squares) - {"", *_ADDRESS_SHAPES}:
        raise damaged
    numbers = [int(each, 16) if each.isalnum() else None for each in counts]
    return _clues(rules, width, numbers, [_ADDRESS_SHAPES.get(each) for each in squares])


def _from_game_id(head: re.Match[str]) -> Clues:
    """Read ``WxHfN,NUMBERS:COUNTS,SQUARES``."""
    if head[5] == "#":
        raise NotationError(Cause.ONLY_A_SEED.message())
    width, height, longest = map(int, head.groups()[:3])
    numbers = [int(each) for each in head[4].split(",")[1:]] or _usual_numbers(longest)
    rules = _rules(width, height, _lengths(numbers[:longest]))
    # A wrapped line is joined only if it cannot be a word, such as a greeting.
    goes_on = r"(?=[\d,a-zWTBLRCSV-]*[\d,WTBLRCSV-] *$)"
    text = re.sub(_LINE_BREAK + goes_on, "", head.string[head.end() :], flags=re.MULTILINE)
    body = re.match(r"((?:(?:\d{1,2}|-)(?:,|$|(?![\d-])))*+)([a-zA-Z]*+)", text)
    assert body
    counts = [None if each == "-" else int(each) for each in re.findall(r"\d+|-", body[1])]
    squares = list(_unpacked(body[2], "a"))
    if len(counts) != width + height or len(squares) > width * height or set(squares) - {"", *_ID_SHAPES}:
        raise NotationError(Cause.DAMAGED_PUZZLE.message(source="Boats"))
    return _clues(rules, width, counts, [_ID_SHAPES.get(each) for each in squares])


def _unpacked(body: str, skips_one: str) -> Iterator[str]:
    """The body's characters, with an empty string for each place that a small letter skips."""
    for each in body:
        yield from [""] * (ord(each) - ord(skips_one) + 1) if skips_one <= each <= "z" else [each]


def _usual_numbers(longest: int) -> list[int]:
    return list(range(longest, 0, -1))


def _lengths(numbers: list[int]) -> list[int]:
    """The ships' lengths, from the number of ships of one square, of two, and so on."""
    return [length for length, number in enumerate(numbers, 1) for _ in range(number)]


def _rules(width: int, height: int, lengths: list[int]) -> Rules:
    """A sea that is not square is filled out with land."""
    ships = ",".join(map(str, lengths))
    rules = Rules.for_puzzle(f"size={max(width, height)} ships={ships} touch=no turn=again")
    land = sum(rules.grid.columns[width:]) | sum(rules.grid.rows[height:])
    return unchecked_rules(rules.parts._replace(land=land))


def _clues(rules: Rules, width: int, counts: list[int | None], shapes: list[Shape | None]) -> Clues:
    """Both programs list the columns' counts, then the rows', and then the squares by rows."""
    rows, columns = (
        tuple(each + [0] * (rules.size - len(each))) for each in (counts[width:], counts[:width])
    )
    squares = (square for square in rules.grid.squares if square.bit & rules.sea)
    givens = (Given(square, shape) for square, shape in zip(squares, shapes, strict=False) if shape)
    return Clues(rules, rows, columns, tuple(givens))
