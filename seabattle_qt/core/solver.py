"""The exact search for the ways in which some ships can share a sea."""

from collections.abc import Iterator
from itertools import count
from math import inf
from random import Random

# By length, each place as two masks: the ship's hull, and the room that it denies to other ships.
Places = dict[int, list[tuple[int, int]]]


class SearchTooLongError(Exception):
    """A search that has used up its tries."""


def solutions(
    lengths: list[int], places: Places, to_cover: int = 0, most_tries: float = inf
) -> Iterator[tuple[int, ...]]:
    """Each way, once, to put ships of these lengths on ``places`` and over ``to_cover``, as their hulls."""
    tries = count()

    def search(lengths: list[int], places: Places, to_cover: int) -> Iterator[tuple[int, ...]]:
        if to_cover.bit_count() > sum(lengths) or not all(places[length] for length in lengths):
            return
        if not lengths:
            yield ()
            return
        # Branch on the first square to cover, or else on the length with the fewest places.
        first = to_cover & -to_cover
        for length in set(lengths) if first else [min(lengths, key=lambda length: len(places[length]))]:
            rest = lengths.copy()
            rest.remove(length)
            for number, (hull, room) in enumerate(places[length]):
                if first & ~hull:
                    continue
                if next(tries) >= most_tries:
                    raise SearchTooLongError
                # Ships of one length take their places in order, so that no fleet is met twice.
                later = places if first else places | {length: places[length][number:]}
                left = {each: [place for place in later[each] if not place[0] & room] for each in set(rest)}
                yield from ((hull, *others) for others in search(rest, left, to_cover & ~hull))

    return search(lengths, places, to_cover)


def random_try(lengths: list[int], places: Places, random: Random) -> list[int] | None:
    """The hulls of ships put down in this order, each on any place that is left, unless one finds none."""
    hulls, taken = [], 0
    for length in lengths:
        if not (free := [place for place in places[length] if not place[0] & taken]):
            return None
        # Of Random's methods, only this one gives the same numbers in every Python.
        hull, room = free[int(random.random() * len(free))]
        hulls.append(hull)
        taken |= room
    return hulls
