"""A record as it comes out of a chat or a mail."""

import re
import textwrap
from dataclasses import replace
from random import Random

import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.game import Side
from seabattle_qt.formats import record
from seabattle_qt.match import Friend, Settings
from tests.storage.games import finished, played, seen_from


def battle_of(match):
    """The record without its names, date and result, which is the text of the first release."""
    return record.write(match).partition("\n\n")[0] + "\n"


WON = battle_of(played(3, rules=FIVE_SHIPS))
RESIGNED = battle_of(
    seen_from(Side.SECOND, replace(finished(5, won=False), settings=Settings(CLASSIC, Friend.HERE)))
)
ENDS_WITH_A_BOAT = next(
    text for seed in range(50) if re.search(r"sunk \w+\n$", text := battle_of(played(seed, rules=CLASSIC)))
)
each_record = pytest.mark.parametrize(
    "text", [WON, RESIGNED, ENDS_WITH_A_BOAT], ids=["won", "resigned", "boat"]
)


def reread(text):
    return battle_of(record.read(text))


def refusal(text):
    with pytest.raises(record.RecordError) as caught:
        record.read(text)
    details = caught.value.message.details
    return int(details["number"]), details["cause"].cause


def broken(text, width):
    return "\n".join(line[at : at + width] for line in text.splitlines() for at in range(0, len(line), width))


def strewn(text, marks):
    random = Random(1)
    return "".join(random.choice(marks) * (random.random() < 0.3) + character for character in text)


CHANGES = {
    "sender": lambda text: "[3 May, 09:15] Корал: \u200e" + text,
    "sender on each line": lambda text: "".join(
        f"[9:{number}] <coral> {line}\n" for number, line in enumerate(text.splitlines())
    ),
    "quoted": lambda text: textwrap.indent(text, "> "),
    "quoted thrice": lambda text: textwrap.indent(text, ">> >"),
    "quoted and wrapped": lambda text: textwrap.indent(broken(textwrap.indent(text, "> > "), 11), "> "),
    "fenced": lambda text: f"```text\n{text}```",
    "fenced with tildes": lambda text: f"~~~\n{text}~~~",
    "fenced in line": lambda text: f"```{text.strip()}```",
    "in quotation marks": lambda text: f"“{text.strip()}”",
    "bold labels": lambda text: re.sub(r"(?m)^(.*:|Sea.*)", r"**\1**", text),
    "invisible marks": lambda text: strewn(text, "\u200b\u200e\u202a\u2060\ufeff\u00ad\ufe0f"),
    "other spaces": lambda text: text.replace(" ", "\u202f\u00a0\t"),
    "double spaced": lambda text: text.replace("\n", "\r\n\r\n"),
    "one line": lambda text: text.replace("\n", " "),
    "filled": lambda text: textwrap.fill(text, 37),
    "a word a line": lambda text: text.replace(" ", "\n").replace("-", "-\n"),
    "spaced dashes": lambda text: text.replace("-", " — "),
    "dashed squares": lambda text: re.sub(r"\b([A-J])(\d)", r"\1-\2", text),
    "spaced squares": lambda text: re.sub(r"\b([A-J])(\d)", r"\1 \2", text),
    "remark beside the title": lambda text: text.replace("\n", " — ну и ну 😀\n", 1),
    "time after it": lambda text: text.strip() + " 09:15",
    "twice": lambda text: text + textwrap.indent(text, "> "),
    "its beginning quoted": lambda text: "\n".join(text.splitlines()[:8]) + "\n…\n" + text,
}
REMARKS = [
    "Subject: Re: Sea Battle record 1",
    "Sea Battle record 1",
    "My Sea Battle record 1, rules: classic, as promised",
    "B7 hit was pure luck",
    "A1 miss?",
    "Carrier was hard to find",
    "- C3 next time",
    "-- \nA1 Plumbing",
    "0 regrets",
    "10:32",
    "Resigned: first time this year",
    "С7 было обидно 😀",
]


@each_record
@pytest.mark.parametrize("change", CHANGES)
def test_the_way_it_was_passed_on_does_not_matter(text, change):
    assert reread(CHANGES[change](text)) == text


@each_record
def test_a_line_may_be_broken_anywhere(text):
    for width in range(1, 14):
        assert reread(broken(text, width)) == text, width


@each_record
@pytest.mark.parametrize("remark", REMARKS)
def test_remarks_above_and_below_are_passed_over(text, remark):
    assert reread(f"{remark}\n{text}{remark}") == text


def test_a_shot_after_the_end_is_a_remark_only_where_it_cannot_be_part_of_the_game():
    assert reread(WON + "\nA1 miss") == WON
    assert refusal(RESIGNED + "\nA1 miss")[1] is Cause.BATTLE_OVER


@each_record
def test_a_record_that_is_cut_short_is_refused_whatever_follows(text):
    random = Random(1)
    for end in [*random.sample(range(len(text) - 20), 30), *range(len(text) - 20, len(text) - 1)]:
        refusal(f"{text[:end]}\n{random.choice(REMARKS)}")
    refusal("\n".join([*text.splitlines()[:-1], "Resigned: first time this year"]))


@pytest.mark.parametrize("damage", ["B7", "B7 mis", "hold on", "B7 miss miss"])
def test_a_line_that_is_not_understood_is_never_skipped(damage):
    lines = WON.splitlines()
    for number in 6, 7, len(lines):
        assert refusal("\n".join([*lines[: number - 1], damage, *lines[number - 1 :]]))[0] == number


def test_of_two_different_records_neither_is_chosen():
    assert refusal(WON + RESIGNED) == (WON.count("\n") + 1, Cause.SECOND_RECORD)
    assert refusal(WON.replace("First fleet: ", "First fleet: A1 ") + RESIGNED) == (4, Cause.WRONG_SHIPS)
    assert refusal(RESIGNED + WON.rsplit("\n", 3)[0])[1] is Cause.UNFINISHED


def test_the_fault_named_is_the_records_and_not_that_of_a_mention():
    assert refusal("Sea Battle record 1 is below\n" + WON.replace("five-", "six-")) == (3, Cause.NOT_RULES)


@pytest.mark.parametrize("letter", "АВСЕНбж")
def test_a_cyrillic_column_is_named_as_the_cause_wherever_it_stands(letter):
    squares = list(re.finditer(r"\b[A-J](?=\d)", WON))
    for square in *squares[:22], *squares[-3:]:
        line = WON.count("\n", 0, square.start()) + 1
        assert refusal(WON[: square.start()] + letter + WON[square.end() :]) == (line, Cause.CYRILLIC_LETTER)
