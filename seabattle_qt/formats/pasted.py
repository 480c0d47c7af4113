"""Reads text that has been through a chat or a mail: quoted, fenced, wrapped and strewn with marks."""

import re
import unicodedata
from collections.abc import Callable

from seabattle_qt.core import Rules
from seabattle_qt.core.rules_text import LONGEST_TEXT, READY_MADE
from seabattle_qt.core.ship import DASH
from seabattle_qt.match.names import LONGEST_NAME, SPELLING_MARKS

# What quotes, fences, stresses or lists, and the blanks that Unicode does not count as spaces.
_AS_SPACE = re.compile(r"(?:[^\S\n]|(?<!\w)>|[|`*,;\u2800\u3164\uffa0])+")
# Invisible, though not in the category of format characters: a joiner and the variation selectors.
_SELECTOR = re.compile(r"[\u034f\ufe00-\ufe0f]")
_SPACE = re.compile(r"\s*")
_SPELLING = re.compile(rf"[{SPELLING_MARKS}\u034f\ufe00-\ufe0f]")
# The selector that asks for an emoji has strayed if it follows a space or a letter. One emoji is a letter.
_STRAY_SELECTOR = re.compile(r"(?<=[^\W\d\u2139]|\s)\ufe0f+")


def wrappable(words: str) -> str:
    """A pattern for these words, however they are spaced, hyphenated or broken across lines."""
    return r"[\s-]*+".join(re.escape(letter) for letter in words if letter not in " -")


def unbroken(written: str) -> str:
    """What a `wrappable` pattern has matched, with no spaces or hyphens."""
    return re.sub(r"[\s-]", "", written)


def visible(text: str) -> str:
    """The text without the invisible marks that come along from a chat or a web page."""
    return "".join(each for each in _SELECTOR.sub("", text) if unicodedata.category(each) != "Cf")


def _plain(text: str) -> str:
    return DASH.sub("-", _AS_SPACE.sub(" ", text))


class PastedText:
    """A place in the text, which moves on as it is read. Patterns see plain spaces and hyphens, in any case.

    ``inner_words`` open a line of what is sought. A sender's name before them is dropped from every line.
    """

    def __init__(self, text: str, inner_words: str) -> None:
        self._lines_as_written = text.splitlines()
        text = visible("\n".join(self._lines_as_written))
        if sender := re.search(rf"(?mi)^(.{{1,80}}[:>\]]) *{wrappable(inner_words)}", text):
            at_any_time = r"\d++".join(map(re.escape, re.split(r"\d+", sender[1])))
            text = re.sub(f"(?m)^{at_any_time}", "", text)
        self.text = _plain(text)
        self.go_to(0)

    def go_to(self, position: int) -> None:
        """Read on from this position in the text."""
        self.start = self.position = position

    def find_all(self, pattern: str) -> list[re.Match[str]]:
        return list(re.finditer(pattern, self.text, re.IGNORECASE))

    def peek(self, pattern: str) -> re.Match[str] | None:
        """The pattern, if it is what comes next."""
        return re.compile(pattern, re.IGNORECASE).match(self.text, self._next())

    def take(self, pattern: str) -> re.Match[str] | None:
        if not self.ended:
            self.start = self._next()
        if found := self.peek(pattern):
            self.position = found.end()
        return found

    def take_rules(self, next_label: str, parse: Callable[[str], Rules], **defaults: str) -> Rules:
        """A line may have been broken anywhere, so the spaces between the parts are put in afresh."""
        written = self.take(rf"[\s\S]{{0,{LONGEST_TEXT}}}?(?=\s{next_label})|.*")
        assert written
        bare = unbroken(written[0]).lower()
        name, land, squares = bare.partition("land=")
        if "=" not in name and (name or not land):
            ready = (f"{each} {land}{squares}" for each in READY_MADE if unbroken(each) == name)
            return parse(next(ready, written[0]))
        parts = re.sub(r"(?<=ships=)\d+", lambda lengths: ",".join(lengths[0]), bare)
        parts += "".join(f"{name}={value}" for name, value in defaults.items() if f"{name}=" not in bare)
        return parse(re.sub(r"(size|ships|touch|turn|land)=", r" \1=", parts))

    def as_written(self, value: str) -> str:
        """The value of the ``Label: value`` that was just taken, with its own punctuation and joiners."""
        line = self._lines_as_written[self.line_number - 1]
        line = _STRAY_SELECTOR.sub(
            "", "".join(each for each in line if visible(each) or _SPELLING.match(each))
        )
        endings = (line[colon.end() :] for colon in re.finditer(": ", line))
        # Where lines were joined, the value stands in the middle of one.
        letters = (f"{re.escape(each)}{_SPELLING.pattern}*+" for each in value.strip()[: 2 * LONGEST_NAME])
        inside = re.search("".join(letters), line)
        found = (ending for ending in endings if _plain(visible(ending)).split() == value.split())
        return next(found, inside[0] if inside else value)

    @property
    def ended(self) -> bool:
        return self._next() == len(self.text)

    @property
    def lines_to_next(self) -> int:
        """How many line breaks come before the next word."""
        return self.text.count("\n", self.position, self._next())

    @property
    def line_number(self) -> int:
        return self.text.count("\n", 0, self.start) + 1

    @property
    def rest_of_line(self) -> str:
        """The text from ``start`` to the end of its line."""
        return self.text[self.start :].partition("\n")[0].strip()

    def _next(self) -> int:
        space = _SPACE.match(self.text, self.position)
        assert space
        return space.end()
