import textwrap
from contextlib import suppress
from random import Random

import pytest

from seabattle_qt.core import RuleError
from seabattle_qt.formats import record
from seabattle_qt.puzzle import Puzzle
from seabattle_qt.puzzle.text import is_meant_as_puzzle
from tests.puzzle.samples import HARD, SMALL
from tests.storage.games import finished

CHANGES = {
    "capitals": str.upper,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "one line": lambda text: text.replace("\n", " "),
    "quoted": lambda text: textwrap.indent(text, "> > "),
    "chat": lambda text: textwrap.indent(text, "[12:30] Player: "),
    "fenced": lambda text: f"Try this Sea Battle puzzle 1 more time:\n```\n{text}```\n3 minutes for me!",
    "wrapped": lambda text: "\n".join(textwrap.wrap(text, 17)),
    "twice": lambda text: f"{text}\n{text}",
    "spaces": lambda text: text.replace(" ", "\u00a0 \t").replace(":", " :"),
    "commas": lambda text: text.replace(" 2 ", ", 2; "),
    "digits": lambda text: text.replace("3 0 3 2 2 3 1", "3032231").replace(
        "2 4 1 1 2 2 2 2 4 0", "2411222240"
    ),
    "words": lambda text: (
        text.replace("Given", "Givens").replace("right", "right end").replace("Columns", "Cols")
    ),
    "list": lambda text: text.replace("Given: ", "Given:\n- ").replace(", ", "\n- "),
    "order": lambda text: "\n".join(text.splitlines()[number] for number in (0, 1, 4, 3, 2)),
    "short rules": lambda text: text.replace(" touch=no turn=again", ""),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_is_read_however_it_was_passed_on(change):
    for text in SMALL, HARD:
        assert is_meant_as_puzzle(CHANGES[change](text))
        assert str(Puzzle.parse(CHANGES[change](text))) == text


def test_with_no_givens_the_line_is_left_out_or_empty():
    bare = HARD.partition("Given")[0]
    assert {str(Puzzle.parse(bare + end)) for end in ("", "Given:", "Given: none\nGood luck")} == {bare}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("puzzle 1", "puzzle 2", "a puzzle begins with"),
        ("Rules: classic\n", "", "line 2: expected 'Rules:'"),
        ("classic", "five ships", "never touch"),
        ("classic", "chess", "line 2: 'chess' is not a rule"),
        ("Rows: 2 4", "Rows: 2", "line 3: 'Rows:' needs 10 counts, not 9"),
        ("Rows: 2 4", "Rows: 2 4 0", "line 3: 'Rows:' needs 10 counts, not 11"),
        ("Rows: 2 4", "Rows: 2 x", "line 3: 'x' is not a count"),
        ("Rows: 2 4", "Rows: 2 -4", "'-4' is not a count"),
        ("Rows: 2 4", "Rows: 2 11", "'11' is not a count: write a number from 0 to 10"),
        ("Rows: 2 4", "Rows: 2 5", "'Rows:' add up to 21, but the fleet has 20"),
        ("Columns: 0 5", "Columns: 0 4", "'Columns:' add up to 19"),
        ("Columns", "Rows", "line 4: 'Rows:' is given twice"),
        ("Columns", "Colums", "line 4: expected 'Columns:'"),
        ("Given", "Gvien", "line 5: expected 'Given:'"),
        ("Given: ", "", "line 5: expected 'Given:'"),
        ("C3 boat", "C3 baot", "line 5: 'C3 baot' is not a given"),
        (" J8 boat", "\nJ8", "line 6: 'J8' is not a given"),
        ("C3", "K3", "K3 is off the sea"),
        ("C3", "С3", "Cyrillic"),
        ("I2 right", "A2 right", "no ship of the fleet can lie as 'A2 right' says"),
        ("I2 right", "A1 middle", "'A1 middle' says"),
        ("J8 boat", "C3 water", "'C3 boat' and 'C3 water' contradict"),
        ("J8 boat", "D4 middle", "'C3 boat' and 'D4 middle' contradict"),
        ("J8 boat", "H2 water", "'I2 right' and 'H2 water' contradict"),
        ("J8 boat", "G2 top", "'I2 right' and 'G2 top' contradict"),
        ("J8 boat\n", "J8 boat\n" + SMALL, "line 6: another puzzle"),
        pytest.param("J8 boat", "J8 boat" + " " * 70_000, "at most 64 KiB", id="too large"),
    ],
)
def test_a_refusal_names_the_cause(old, new, cause):
    with pytest.raises(RuleError, match=cause):
        Puzzle.parse(HARD.replace(old, new))


def test_damage_gives_a_puzzle_or_a_refusal():
    random = Random(1)
    for _ in range(400):
        at = random.randrange(len(SMALL))
        with suppress(RuleError):
            puzzle = Puzzle.parse(
                SMALL[:at] + random.choice(["", "\n", *"0²٣-:=ıſ{"]) + SMALL[at + random.randrange(3) :]
            )
            assert Puzzle.parse(str(puzzle)) == puzzle


def test_a_record_is_not_taken_for_a_puzzle():
    assert not is_meant_as_puzzle(record.write(finished(1, won=True)) + "Next, a Sea Battle puzzle 1?")
