import numpy as np
import pytest

from seabattle_qt.core import CLASSIC, Square
from seabattle_qt.core.errors import NotationError, OffTheSeaError
from seabattle_qt.core.square import squares_in
from tests.core.positions import SQUARES


@pytest.mark.parametrize("text", ["B7", "b7", " b7\n", "B 7"])
def test_a_square_is_read_in_either_case_and_with_stray_spaces(text):
    assert Square.parse(text) == Square(row=6, column=1)


def test_every_square_reads_back_from_its_name():
    assert (str(SQUARES[0]), str(SQUARES[9]), str(SQUARES[99])) == ("A1", "J1", "J10")
    assert tuple(Square.parse(str(square)) for square in SQUARES) == SQUARES


@pytest.mark.parametrize("text", ["", "B", "7", "7B", "BB7", "B-1", "B7x", "B٧", "B7 C8"])
def test_other_text_is_not_a_square(text):
    with pytest.raises(NotationError, match="is not a square"):
        Square.parse(text)


def test_the_message_about_long_text_is_one_short_line():
    with pytest.raises(NotationError) as refusal:
        Square.parse("x\n" * 5000)
    assert len(str(refusal.value)) < 120
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("name", ["K1", "A0", "A11"])
def test_a_name_beyond_the_edge_is_off_the_sea(name):
    with pytest.raises(OffTheSeaError, match=f"{name} is off the sea"):
        Square.parse(name.lower())


@pytest.mark.parametrize(("row", "column"), [(-1, 0), (0, -1), (10, 0), (0, 10)])
def test_a_row_or_column_beyond_the_edge_is_off_the_sea(row, column):
    with pytest.raises(OffTheSeaError, match=f"row {row}, column {column}"):
        Square(row, column)


def test_numpy_integers_do_not_overflow_the_mask():
    assert Square(np.int64(9), np.int64(9)).bit == 1 << 99


def test_a_mask_gives_its_squares_in_reading_order():
    assert [str(square) for square in squares_in(1 << 99 | 1 << 10 | 1 << 3)] == ["D1", "A2", "J10"]


def test_rings_and_corners_never_wrap_round_an_edge():
    for centre in SQUARES:
        offsets = {
            square: (abs(square.row - centre.row), abs(square.column - centre.column)) for square in SQUARES
        }
        assert CLASSIC.grid.with_ring(centre.bit) == sum(
            square.bit for square in SQUARES if max(offsets[square]) <= 1
        )
        assert CLASSIC.grid.corners_of(centre.bit) == sum(
            square.bit for square in SQUARES if offsets[square] == (1, 1)
        )
