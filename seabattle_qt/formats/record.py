"""A finished game as a short text that people can pass round."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import TypeVar

from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import BattleOverError, NotationError, RuleError, not_one_of, quoted
from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.game import Game, HeadStart, Side, Sounding, Turn
from seabattle_qt.core.rules import FIVE_SHIPS, SHIP_NAMES, Rules
from seabattle_qt.core.ship import Ship
from seabattle_qt.core.shot import Answer, Shot
from seabattle_qt.core.weapons import SonarCount, Strike, Way, Weapon
from seabattle_qt.formats.pasted import PastedText, unbroken, wrappable
from seabattle_qt.match import OPPONENTS, Match, Settings, tidy_name
from seabattle_qt.match.names import isolated

T = TypeVar("T")

MAX_BYTES = 64 * 1024
TOO_LARGE = Cause.RECORD_TOO_LARGE.message(limit=MAX_BYTES // 1024)
MATCH_ID = "record"  # Of every match that is read here.
_TITLE = "Sea Battle record 1"
_SIDES = {side.name.lower(): side for side in Side}

# Any letter and number will do, so that `Square.parse` can say what is wrong with them.
_SQUARE = r"[^\W\d_][\s-]*+(?:1 ?\n\s*+[0-5](?!\d)|\d++)"
_SHIP = rf"{_SQUARE}(?:\s*+-[\s-]*+{_SQUARE})?+"
_ANSWER = "|".join(map(wrappable, Answer))
_NAME = "|".join(map(wrappable, sorted({*SHIP_NAMES.values(), *(kind.name for kind in FIVE_SHIPS.ships)})))
_SHOT = (
    rf"(?P<square>{_SQUARE})[\s:-]*+(?P<answer>{_ANSWER})"
    rf"(?:(?<=k)\s*+(?P<ship>{_SHIP})(?:\s*+(?P<name>{_NAME}))?)?\b"
)
_RESIGNED = rf"{wrappable('Resigned')}\s*+:"
_SALVO = rf"{wrappable('Salvo')}\s*+:"
_WEAPON = rf"({'|'.join(wrappable(weapon.label) for weapon in Weapon)})\s*+:"
# A sonar's count is one digit, so "E1 0" that was broken across lines is no E10.
_SONAR_AIM = r"([^\W\d_][\s-]*+(?:1\s*+[0-5]|\d+))[\s:=-]++(\d)\b"
_WAY = "|".join(wrappable(way.name) for way in Way)
_HEAD_START = rf"{wrappable('Head start')}\s*+:"
_TURNS = r"[0-9]{1,3}\b"
_DETAILS = rf"{wrappable('First player')}\s*+:"
_NEXT_DETAIL = "|".join(rf"{wrappable(label)}\s*+:" for label in ("Second player", "Date", "Result"))
# A name runs to the end of its line or, where lines were joined or broken, to the next label.
_PLAYER = rf"([\s\S]{{0,120}}?(?=\s(?:{_NEXT_DETAIL}))|.*)"
_DATE = r"\s*+-?\s*+".join([r"\d"] * 8)


class RecordError(RuleError):
    """A record that cannot be read. The message gives the line."""


def _refusal(line: int, cause: str) -> RecordError:
    return RecordError(Cause.ON_LINE.message(number=line, cause=cause))


def write(match: Match) -> str:
    game = match.game
    lines = [_TITLE, f"Rules: {match.settings.rules}", f"Opponent: {match.settings.opponent}"]
    if not match.settings.level:
        lines.append(f"Side: {match.me.name.lower()}")
    if game.head_start:
        lines.append(f"Head start: {game.head_start.side.name.lower()} {game.head_start.turns}")
    lines += [f"{side.name.title()} fleet: {match.fleets[side]}" for side in Side]
    for step in game.history():
        if isinstance(step, Turn):
            lines.append(str(step.strike or f"Salvo: {' '.join(map(str, step.squares))}"))
        elif isinstance(step, Sounding):
            lines[-1] = str(step.sonar)
        else:
            lines.append(str(step.shot))
    if game.resigned is not None:
        lines.append(f"Resigned: {game.resigned.name.lower()}")
    # These come last, so that a program which reads up to the end of the battle need not know them.
    lines.append("")
    for side, unnamed in zip(Side, _unnamed(match), strict=True):
        lines.append(f"{side.name.title()} player: {isolated(tidy_name(match.names[side])) or unnamed}")
    if match.played_on:
        lines.append(f"Date: {match.played_on.isoformat()}")
    lines.append(f"Result: {_result(game)}")
    return "\n".join(lines) + "\n"


def _unnamed(match: Match) -> tuple[str, str]:
    return ("Player", "Computer") if match.settings.level else ("Azure", "Coral")


def _result(game: Game) -> str:
    assert game.winner is not None
    return f"{game.winner.name.lower()} won"


def read(text: str) -> Match:
    """Finds the record in the text, and replays it through the rules.

    `docs/contributors/text-formats.md` says what may vary.
    """
    if len(text) > MAX_BYTES:
        raise _refusal(1, TOO_LARGE)
    pasted = PastedText(text, inner_words="First fleet")
    match, whole = None, ""
    failures: dict[str, RecordError] = {}  # By the text from below the title up to the fault.
    for title in pasted.find_all(wrappable(_TITLE) + r"(?!\d)"):
        pasted.go_to(title.end())
        if not (pasted.lines_to_next or pasted.peek(f"{wrappable('Rules')}|{_HEAD_START}")):
            pasted.take(".*")  # A remark beside the title.
        start = pasted.position
        try:
            battle = _record(pasted)
            found = _with_details(pasted, battle)
        except RuleError as error:
            refusal = _refusal(pasted.line_number, error.message)
            failures.setdefault(_bare(pasted.text[start : pasted.position]), refusal)
            continue
        if match and match.with_participants(name=battle.names) != battle:
            pasted.go_to(title.start())
            raise _refusal(pasted.line_number, Cause.SECOND_RECORD.message())
        if len(written := _bare(pasted.text[start : pasted.position])) > len(whole):
            match, whole = found, written
    # Beside a whole record, a mention of the title or a quoted beginning is no damaged record.
    damaged = [each for each in failures if not match or ("fleet" in each and not whole.startswith(each))]
    if damaged:
        raise failures[max(damaged, key=len)]
    if not match:
        pasted.take("")
        raise _refusal(pasted.line_number, Cause.NO_TITLE.message(title=_TITLE))
    return match


def _record(text: PastedText) -> Match:
    head_start = _head_start(text)  # Its line may stand anywhere before the first shot.
    _label(text, "Rules")
    rules = text.take_rules(rf"(?:{wrappable('Opponent')}\s*+:|{_HEAD_START})", Rules.for_battle)
    head_start = head_start or _head_start(text)
    settings = Settings(rules, _field(text, "Opponent", OPPONENTS))
    head_start = head_start or _head_start(text)
    me = Side.FIRST if settings.level else _field(text, "Side", _SIDES)
    placed = []
    for side in Side:
        head_start = head_start or _head_start(text)
        placed.append(_fleet(text, f"{side.name.title()} fleet", rules))
    fleets = placed[Side.FIRST], placed[Side.SECOND]
    game = Game.new(rules, head_start or _head_start(text))
    while not game.over:
        if text.ended:
            raise NotationError(Cause.UNFINISHED.message())
        if text.peek(_RESIGNED):
            # No word may follow, or "Resigned: first time ever" would complete a record that was cut short.
            game = game.resigned_by(
                _field(text, "Resigned", _SIDES, then=rf"(?:(?! ?[^\W\d])|(?= {_DETAILS}))")
            )
        elif text.peek(_WEAPON):
            game = _with_strike(text, game, fleets)
        elif game.awaits_announcement:
            game = _with_salvo(text, game)
        else:
            game = _after_shot(text, game, fleets)
    # A blank line parts the last sinking from a remark. Shots after a resignation always mean damage.
    if (text.lines_to_next < 2 or game.resigned is not None) and text.take(
        rf"(?m)(?:{_SHOT}|{_RESIGNED} ?\w+|{_WEAPON} ?{_SQUARE}.{{0,6}}) ?$"
    ):
        raise BattleOverError(Cause.BATTLE_OVER.message())
    return replace(Match.new(MATCH_ID, settings, 0, me), game=game).with_participants(fleet=fleets)


def _head_start(text: PastedText) -> HeadStart | None:
    """Read the head start, if that line comes next."""
    if not text.peek(_HEAD_START):
        return None
    side = _field(text, "Head start", _SIDES)
    # Taking a number that is missing would blame the next line.
    turns = text.take(_TURNS) if text.peek(_TURNS) else None
    return HeadStart(side, int(turns[0]) if turns else 0).checked()


def _with_details(text: PastedText, match: Match) -> Match:
    """Reads the names, the date and the result, if the record has them."""
    if not text.peek(_DETAILS):
        return match
    for side, unnamed in zip(Side, _unnamed(match), strict=True):
        name = text.take(rf"{wrappable(f'{side.name} player')}\s*+:{_PLAYER}")
        if name and _bare(name[1]) != unnamed.lower():
            match = match.with_participant(side, name=tidy_name(text.as_written(name[1])))
    if day := text.take(rf"{wrappable('Date')}\s*+:\s*+({_DATE})"):
        try:
            match = replace(match, played_on=date.fromisoformat(unbroken(day[1])))
        except ValueError:
            raise NotationError(Cause.NOT_A_DATE.message(text=quoted(day[1]))) from None
    results = "|".join(wrappable(f"{side} won") for side in _SIDES)
    stated = text.take(rf"{wrappable('Result')}\s*+:\s*+({results})")
    if stated and _bare(stated[1]) != _bare(_result(match.game)):
        raise NotationError(Cause.WRONG_RESULT.message(result=_result(match.game)))
    return match


def _label(text: PastedText, name: str) -> None:
    if not text.take(rf"{wrappable(name)}\s*+:"):
        raise NotationError(Cause.NO_FIELD.message(name=name))


def _field(text: PastedText, name: str, choices: Mapping[str, T], then: str = "") -> T:
    _label(text, name)
    for key, choice in choices.items():
        if text.take(rf"{wrappable(key)}\b{then}"):
            return choice
    raise not_one_of("" if text.ended else text.rest_of_line, choices)


def _fleet(text: PastedText, name: str, rules: Rules) -> Fleet:
    _label(text, name)
    ships: list[Ship] = []
    while not (
        text.ended
        or text.peek(rf"{_SHOT}|{_SALVO}|{_WEAPON}|{_RESIGNED}|{_HEAD_START}|{wrappable('Second fleet')}")
    ):
        if len(ships) >= len(rules.ships) and text.lines_to_next:
            break
        if not (ship := text.take(rf"{_SHIP}(?![\w-])")):
            raise NotationError(Cause.NOT_A_SHIP.message(text=quoted(text.rest_of_line.split()[0])))
        ships.append(Ship.parse(_ship_notation(ship[0]), size=rules.size))
    return Fleet.parse(rules, " ".join(map(str, ships)))


def _with_salvo(text: PastedText, game: Game) -> Game:
    _label(text, "Salvo")
    squares = []
    while not text.peek(_SHOT) and (square := text.take(_SQUARE)):
        squares.append(game.rules.square(unbroken(square[0])))
    return game.announce(tuple(squares))


def _with_strike(text: PastedText, game: Game, fleets: tuple[Fleet, Fleet]) -> Game:
    label = text.take(_WEAPON)
    weapon = next(each for each in Weapon if label and _bare(each.label) == _bare(label[1]))
    if weapon is Weapon.SONAR and text.peek(_SONAR_AIM) and (aim := text.take(_SONAR_AIM)):
        reading = SonarCount(game.rules.square(unbroken(aim[1])), int(aim[2]))
        return game.announce(reading.strike).after_checked(reading, fleets)
    pattern = rf"({_SHIP})(?:\s*+({_WAY})\b)?"
    aim = text.take(pattern) if text.peek(pattern) and not text.peek(_SHOT) else None
    written = f"{_ship_notation(aim[1])} {unbroken(aim[2] or '')}" if aim else ""
    if weapon is Weapon.SONAR and not text.peek(_RESIGNED):  # Only a resignation leaves it without a count.
        SonarCount.parse(f"{weapon.label}: {written}".strip(), game.rules.size)
    return game.announce(Strike.parse(f"{weapon.label}: {written}".strip(), game.rules.size))


def _after_shot(text: PastedText, game: Game, fleets: tuple[Fleet, Fleet]) -> Game:
    if not (written := text.take(_SHOT)):
        raise NotationError(Cause.NOT_A_SHOT.message(text=quoted(text.rest_of_line)))
    try:
        return game.after_checked(_shot(written, game.rules), fleets)
    except RuleError:
        # What seemed the wrapped end of the last shot may be the start of a remark: "Carrier was hard".
        if shorter := written.re.match(written[0].rpartition("\n")[0]):
            with suppress(RuleError):
                if (ended := game.after_checked(_shot(shorter, game.rules), fleets)).over:
                    return ended
        raise


def _shot(written: re.Match[str], rules: Rules) -> Shot:
    square, answer, name = (unbroken(written[part] or "") for part in ("square", "answer", "name"))
    return Shot.parse(f"{square} {answer} {_ship_notation(written['ship'] or '')} {name}", rules.size)


def _ship_notation(written: str) -> str:
    return "-".join(map(unbroken, re.findall(_SQUARE, written)))


def _bare(written: str) -> str:
    return unbroken(written).lower()


def is_meant_as_record(text: str) -> bool:
    """Whether the text has a sign of a record, even if it cannot be read."""
    signs = "|".join(map(wrappable, ("Sea Battle record", "First fleet")))
    return bool(PastedText(text[:MAX_BYTES], inner_words="Rules").find_all(signs))
