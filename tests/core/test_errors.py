import ast
import pickle
from dataclasses import replace
from string import Formatter

import numpy as np
import pytest

from seabattle_qt.core import CLASSIC, Answer, Chart, Fleet, Mark, RuleError, Ship, Shot, Square, errors
from seabattle_qt.core.causes import Cause, translated
from seabattle_qt.formats.record import RecordError, read
from tests.core.positions import CLASSIC_FLEET
from tests.processes import PROJECT

A1 = Square(0, 0)


@pytest.mark.parametrize("kind", [kind for name, kind in vars(errors).items() if name.endswith("Error")])
def test_an_error_can_be_made_with_any_message_and_pickled(kind):
    error = pickle.loads(pickle.dumps(kind("no {such} thing")))
    assert (type(error), error.args) == (kind, ("no {such} thing",))
    assert translated(error.message, str.upper) == str(error) == "no {such} thing"
    assert str(kind()) == ""


def test_a_cause_is_translated_with_its_parts_but_not_the_text_that_it_quotes():
    with pytest.raises(RecordError) as caught:
        read("Sea Battle record 1\nRules: size=9 ships=2 turn=one touch={line}")
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == "line 2: '{line}' is not one of yes, no"
    assert (
        translated(error.message, lambda text: text.replace("line", "row").replace("is not", "isn't"))
        == "row 2: '{line}' isn't one of yes, no"
    )


def test_every_cause_is_used_with_exactly_its_own_fields():
    used = set()
    for path in (PROJECT / "seabattle_qt").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and (name := ast.unparse(call.func)).startswith("Cause."):
                used.add(cause := Cause[name.split(".")[1]])
                fields = {field for _, field, _, _ in Formatter().parse(cause) if field}
                assert {keyword.arg for keyword in call.keywords} == fields, name
    assert used == set(Cause)


def test_an_answer_may_be_given_as_its_word():
    assert Chart(CLASSIC).after(Shot(A1, "miss")).mark(A1) is Mark.MISS
    assert Shot(A1, "Hit").answer is Answer.HIT
    assert Shot(A1, "sunk", Ship.parse("A1")).answer is Answer.SUNK


@pytest.mark.parametrize("number", [np.int8(9), np.uint64(9), np.array(9), 9.0])
def test_a_whole_number_of_any_type_makes_a_square(number):
    assert Square(number, number).bit == 1 << 99


def test_a_list_of_ships_makes_the_same_value_as_a_tuple():
    assert Fleet(CLASSIC, list(CLASSIC_FLEET.ships)).ships == CLASSIC_FLEET.ships
    assert {replace(CLASSIC, ships=list(CLASSIC.ships))} == {CLASSIC}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Square(1.9, 2.9), "row must be a whole number, not 1.9"),
        (lambda: Square(1, np.float32(2.5)), "column must be a whole number"),
        (lambda: Square(1, np.array(2.5)), "column must be a whole number"),
        (lambda: Square("B", 7), "row must be a whole number, not 'B'"),
        (lambda: Square(float("nan"), 0), "whole number"),
        (lambda: Square.parse("С7"), "Cyrillic letter С"),
        (lambda: Shot(A1, "splash"), "'splash' is not one of miss, hit, sunk"),
        (lambda: Shot(A1, False), "'False' is not one of"),
        (lambda: Shot(A1, Mark.MISS), "is not one of"),
        (lambda: Shot(A1, "sunk"), "gives a ship"),
        (lambda: Shot("A1", Answer.MISS), "square must be a Square"),
        (lambda: Shot(A1, Answer.SUNK, "Boat"), "ship must be a Ship"),
        (lambda: Ship("Boat", 0, A1), "at least one square"),
        (lambda: Ship("Boat", 1.5, A1), "length must be a whole number"),
        (lambda: Ship("Cruiser", 3, A1, "across"), "down must be a bool"),
        (lambda: Ship("Cruiser", 3, (0, 0)), "start must be a Square"),
        (lambda: Chart("classic"), "rules must be a Rules"),
        (lambda: Chart(CLASSIC, shots=(Shot(A1, Answer.MISS),)), "begins with no shots"),
        (lambda: replace(CLASSIC, size=16), "from 1 to 15"),
        (lambda: replace(CLASSIC, size=8.5), "size must be a whole number"),
        (lambda: replace(CLASSIC, may_touch="no"), "may_touch must be a bool"),
    ],
)
def test_a_value_is_never_taken_for_another(make, cause):
    with pytest.raises(RuleError, match=cause):
        make()
