"""A puzzle as a few lines that people can pass round, or type in from a newspaper."""

import re

import seabattle_qt.puzzle.foreign as foreign
from seabattle_qt.core import RuleError, Rules
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import NotationError, quoted
from seabattle_qt.formats.pasted import PastedText, unbroken, wrappable
from seabattle_qt.puzzle.clues import Clues, Given, Shape

MAX_BYTES = 64 * 1024
TITLE = "Sea Battle puzzle 1"

_LABELS = {
    "Rules": wrappable("Rules"),
    "Rows": rf"{wrappable('Row')}\s*+s?",
    "Columns": rf"(?:{wrappable('Column')}|col)\s*+s?",
    "Given": rf"{wrappable('Given')}\s*+s?",
}
_ANY_LABEL = rf"(?:{'|'.join(_LABELS.values())})\s*+:"
# Any letter and number will do, so that `Square.parse` can say what is wrong with them.
_SQUARE = r"[^\W\d_]\s*+(?:1 ?\n\s*+[0-5](?!\d)|\d{1,3}+)"
_SHAPES = {shape.value: shape for shape in Shape} | {"submarine": Shape.BOAT}
_HIDDEN = "?"
_GIVEN = rf"({_SQUARE})[\s:=-]*+({'|'.join(map(wrappable, _SHAPES))})(?:[ -]end)?\b\.?"


def write(clues: Clues) -> str:
    lines = [TITLE, f"Rules: {clues.rules}"]
    for name, counts in ("Rows", clues.rows), ("Columns", clues.columns):
        lines.append(f"{name}: {' '.join(_HIDDEN if each is None else str(each) for each in counts)}")
    if clues.givens:
        lines.append(f"Given: {', '.join(map(str, clues.givens))}")
    return "\n".join(lines) + "\n"


def is_whole_puzzle(text: str) -> bool:
    """Whether the text has a puzzle's beginning, and is not just some lines of one."""
    signs = rf"{wrappable(TITLE)}|{_LABELS['Rules']}:[\s\S]{{0,2000}}{_LABELS['Rows']}:"
    return bool(PastedText(text, inner_words="Rules").find_all(signs)) or foreign.has_puzzle(text)


def is_meant_as_puzzle(text: str) -> bool:
    """Rather than as a game's record, whether or not it can be read."""
    pasted = PastedText(text[:MAX_BYTES], inner_words="Rules")
    signs = rf"{wrappable('Sea Battle puzzle')}|\b{_LABELS['Rows']}\s*+:"
    return bool(pasted.find_all(signs) or foreign.has_puzzle(text[:MAX_BYTES])) and not pasted.find_all(
        wrappable("First fleet")
    )


def read(text: str) -> Clues:
    """Finds the puzzle in the text. `docs/contributors/text-formats.md` says what may vary."""
    if len(text) > MAX_BYTES:
        raise NotationError(Cause.PUZZLE_TOO_LARGE.message(limit=MAX_BYTES // 1024))
    pasted = PastedText(text, inner_words="Rules")
    if foreign.has_puzzle(text) and not pasted.find_all(rf"\b{_LABELS['Rows']}\s*+:"):
        return foreign.read(text)
    titles = pasted.find_all(wrappable(TITLE) + r"(?!\d)")
    if not titles:
        if pasted.find_all(wrappable("Sea Battle puzzle") + r" \d"):  # A later version.
            raise NotationError(Cause.NO_PUZZLE_TITLE.message(title=TITLE))
        titles = (
            pasted.find_all(rf"(?=\b{_LABELS['Rules']}\s*+:)") or pasted.find_all(rf"(?=\b{_ANY_LABEL})")[:1]
        )
    found: Clues | None = None
    for title in titles:
        pasted.go_to(title.end())
        if not (pasted.lines_to_next or pasted.peek(_ANY_LABEL)):
            pasted.take(".*")  # A remark beside the title.
        if not pasted.peek(_ANY_LABEL) and (found or title is not titles[-1]):
            continue  # Only a mention.
        try:
            clues = _clues(pasted)
            if found and clues != found:
                pasted.go_to(title.start())
                raise NotationError(Cause.SECOND_PUZZLE.message())
        except RuleError as error:
            raise type(error)(Cause.ON_LINE.message(number=pasted.line_number, cause=error.message)) from None
        found = clues
    if not found:
        raise NotationError(Cause.NO_PUZZLE.message())
    return found


def _clues(text: PastedText) -> Clues:
    if not _label(text, "Rules"):
        raise NotationError(Cause.NO_FIELD.message(name="Rules"))
    # What does not matter to a puzzle may be left out.
    rules = text.take_rules(_ANY_LABEL, Rules.for_puzzle, touch="no", turn="again")
    counts: dict[str, tuple[int | None, ...]] = {}
    givens: list[Given] = []
    while name := next((name for name in _LABELS if _label(text, name)), None):
        if name == "Given":
            givens += _givens(text, rules)
        elif name == "Rules" or name in counts:
            raise NotationError(Cause.FIELD_TWICE.message(name=name))
        else:
            counts[name] = _counts(text, name, rules.size)
    for name in "Rows", "Columns":
        if name not in counts:
            raise NotationError(Cause.NO_FIELD.message(name=name))
    # Givens under a misspelt label must not pass for a remark.
    if text.take(rf"(?:[^\s:]{{1,12}} ?:? ?)?{_GIVEN}"):
        raise NotationError(Cause.NO_FIELD.message(name="Given"))
    return Clues(rules, counts["Rows"], counts["Columns"], tuple(givens))


def _label(text: PastedText, name: str) -> bool:
    return bool(text.take(rf"{_LABELS[name]}\s*+:"))


def _counts(text: PastedText, name: str, size: int) -> tuple[int | None, ...]:
    """Read a line of counts, which may be run together as digits."""
    start, numbers = text.start, list[str]()
    while not (text.ended or text.peek(_ANY_LABEL)):
        if text.lines_to_next and (len(numbers) >= size or not text.peek(r"[\d?]")):
            break
        word = text.take(r"\S+")
        assert word
        written = word[0].removesuffix(".")
        parts = list(written) if len(written) == size and not numbers else [written]
        if not all(
            part == _HIDDEN or (part.isdecimal() and len(part) <= 2 and int(part) <= size) for part in parts
        ):
            raise NotationError(Cause.NOT_A_COUNT.message(text=quoted(word[0]), most=size))
        numbers += parts
    if len(numbers) != size:
        text.go_to(start)
        raise NotationError(Cause.NUMBER_OF_COUNTS.message(name=name, size=size, given=len(numbers)))
    return tuple(None if each == _HIDDEN else int(each) for each in numbers)


def _givens(text: PastedText, rules: Rules) -> list[Given]:
    givens = []
    if not text.lines_to_next:
        text.take(r"(?m)(?:none|-) ?$")
    while not (text.ended or text.peek(_ANY_LABEL)):
        if text.lines_to_next and not text.peek(rf"(?:- )?{_SQUARE}"):
            break
        if not (given := text.take(rf"(?:- )?{_GIVEN}")):
            written = " ".join(text.rest_of_line.split()[:2])
            raise NotationError(Cause.NOT_A_GIVEN.message(text=quoted(written), choices=", ".join(Shape)))
        shape = next(
            _SHAPES[word] for word in _SHAPES if re.fullmatch(wrappable(word), given[2], re.IGNORECASE)
        )
        givens.append(Given(rules.square(unbroken(given[1])), shape))
    return givens
