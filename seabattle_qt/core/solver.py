"""The exact search for the ways in which some ships can share a sea."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import inf
from typing import Protocol

# By length, each place as two masks: the ship's hull, and the room that it denies to other ships.
Places = dict[int, list[tuple[int, int]]]
# Masks, each with the exact number of ship squares that it is to hold.
Counts = Sequence[tuple[int, int]]
# Called often in a long piece of work, which it may end by raising.
Watch = Callable[[], object]


class RandomNumbers(Protocol):
    def random(self) -> float: ...


class SearchTooLongError(Exception):
    """A search that has used up its tries, or its time."""


def unwatched() -> None:
    pass


def solutions(
    lengths: list[int],
    places: Places,
    to_cover: int = 0,
    most_tries: float = inf,
    *,
    counts: Counts = (),
    watch: Watch = unwatched,
) -> Iterator[tuple[int, ...]]:
    """Each way, once, to put ships of these lengths on ``places`` and over ``to_cover``, as their hulls."""
    tries = count()

    def search(
        lengths: list[int], places: Places, to_cover: int, counts: Counts
    ) -> Iterator[tuple[int, ...]]:
        if counts:
            watch()
            if (needed := _needed(places, counts, to_cover)) is None:
                return
            to_cover = needed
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
                left, still = _after(hull, left, counts) if counts else (left, counts)
                yield from ((hull, *others) for others in search(rest, left, to_cover & ~hull, still))

    return search(lengths, _within(places, counts) if counts else places, to_cover, counts)


def _after(hull: int, places: Places, counts: Counts) -> tuple[Places, Counts]:
    """The places and the counts that are left once a ship lies on the hull."""
    lowered = [(line, due - (line & hull).bit_count()) for line, due in counts if line & hull]
    still = [each for each in counts if not each[0] & hull] + lowered
    return _within(places, lowered), [each for each in still if each[1]]


def _within(places: Places, counts: Counts) -> Places:
    """The places that exceed no count."""
    full = 0
    for line, due in counts:
        full |= 0 if due else line
    kept = {}
    for length, free in places.items():
        free = [place for place in free if not place[0] & full] if full else free
        for line, due in counts:
            if 0 < due < length:
                free = [place for place in free if (place[0] & line).bit_count() <= due]
        kept[length] = free
    return kept


def _needed(places: Places, counts: Counts, to_cover: int) -> int | None:
    """``to_cover`` and the squares of each line with none to spare, or None if some count cannot be met."""
    reach = 0
    for free in places.values():
        for hull, _ in free:
            reach |= hull
    for line, due in counts:
        spare = (reach & line).bit_count() - due
        if spare < 0:
            return None
        if not spare:
            to_cover |= reach & line
    return None if to_cover & ~reach else to_cover


def random_try(lengths: list[int], places: Places, random: RandomNumbers) -> list[int] | None:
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
