"""A plain solver that shares nothing with the game's: it fills the sea row by row, from the puzzle's text."""

import re
from itertools import combinations, product

_SIDES = {"top": (1, 0), "bottom": (-1, 0), "left": (0, 1), "right": (0, -1)}


def plain_solutions(text, lengths):
    """Each as the set of its ships' (row, column) pairs."""
    rows, columns = (
        [int(n) for n in re.search(f"{name}: (.*)", text)[1].split()] for name in ("Rows", "Columns")
    )
    givens = {
        (int(number) - 1, ord(letter) - ord("A")): shape
        for letter, number, shape in re.findall(r"\b([A-O])(\d+) ([a-z]+)", text)
    }
    size, shown, dead_ends = len(rows), list(_shown(givens)), set()
    choices = [
        [
            (set(chosen), re.findall("#{2,}", "".join(".#"[column in chosen] for column in range(size))))
            for chosen in combinations([column for column in range(size) if columns[column]], count)
            if all((column in chosen) == ship for at, column, ship in shown if at == row)
        ]
        for row, count in enumerate([*rows, 0])
    ]
    # By row and column, how many rows from there down could hold a ship square.
    room = [
        [sum(any(column in chosen for chosen, _ in each) for each in choices[row:]) for column in range(size)]
        for row in range(size + 2)
    ]

    def fill(row, above, due, heights, missing):
        """``heights`` has the length so far of each upright ship that reaches the row above."""
        if row > size:
            yield from [] if missing else [frozenset()]
            return
        state = (row, frozenset(above), due, frozenset(heights.items()), missing)
        if state in dead_ends:
            return
        barred = {column + side for column in above for side in (-1, 1)}
        barred |= {column for column in range(size) if not due[column]}
        needed, dead = {column for column in range(size) if due[column] > room[row + 1][column]}, True
        for chosen, across in choices[row]:
            if needed <= chosen and chosen.isdisjoint(barred):
                ended = [*map(len, across), *(height for at, height in heights.items() if at not in chosen)]
                if (left := _without(missing, ended)) is not None:
                    upright = {at: heights.get(at, 0) + 1 for at in chosen if not {at - 1, at + 1} & chosen}
                    rest = tuple(count - (column in chosen) for column, count in enumerate(due))
                    for below in fill(row + 1, chosen, rest, upright, left):
                        dead = False
                        yield below | {(row, column) for column in chosen}
        if dead:
            dead_ends.add(state)

    found = fill(0, set(), tuple(columns), {}, tuple(lengths))
    return (squares for squares in found if _shapes_agree(squares, givens))


def _shown(givens):
    """Squares that the givens settle outright, each with whether it is ship."""
    for (row, column), shape in givens.items():
        yield row, column, shape != "water"
        for way in product((-1, 0, 1), repeat=2):
            if shape != "water" and (all(way) or (any(way) and shape != "middle")):
                yield row + way[0], column + way[1], way == _SIDES.get(shape)


def _without(missing, ended):
    left = list(missing)
    for length in ended:
        if length not in left:
            return None
        left.remove(length)
    return tuple(left)


def _shapes_agree(squares, givens):
    for (row, column), shape in givens.items():
        onward = [name for name, (down, across) in _SIDES.items() if (row + down, column + across) in squares]
        if shape != "water" and shape != ("middle" if onward[1:] else onward[0] if onward else "boat"):
            return False
    return True


def pairs(squares):
    return frozenset((square.row, square.column) for square in squares)


def squares_of(fleet):
    return pairs(square for ship in fleet.ships for square in ship.squares)
