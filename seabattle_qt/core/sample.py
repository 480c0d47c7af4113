"""A layout that illustrates a rule set."""

from random import Random

from seabattle_qt.core.layout import Layout
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.ship import Ship

# Playable rules have room for the whole fleet in about one try of ten, or more.
_TRIES = 200


def sample_layout(rules: Rules, tries: int = _TRIES) -> Layout:
    """The same for the same rules. If no try places every ship, those without room stay in the dock."""
    random = Random(1)
    for _ in range(tries):
        slots: list[Ship | None] = []
        taken = 0
        for kind in rules.ships:
            free = [ship for ship in rules.placements(kind) if not ship.mask & taken]
            slots.append(ship := random.choice(free) if free else None)
            taken |= rules.room_taken(ship.mask) if ship else 0
        if all(slots):
            break
    return Layout(rules, tuple(slots))
