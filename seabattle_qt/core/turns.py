"""The kinds of turn. Each says how many squares are chosen together, and who fires next."""

from seabattle_qt.core.weapons import Weapon


class TurnKind:
    """One shot, and then the other side fires. The other kinds override what differs.

    An ``announced`` turn names all its squares before any lands, so that no answer can change the rest.
    ``cost_unit`` is what `cost` counts. ``weapons`` may take the place of a shot, and a miss earns a keg.
    """

    announced = False
    cost_unit = "shots"
    weapons: tuple[Weapon, ...] = ()

    def shots_due(self, own_ships_afloat: int, open_squares: int) -> int:
        return 1

    def keeps_turn(self, *, struck: bool) -> bool:
        """Whether the shooter goes on after the last shot of a turn."""
        return False

    def cost(self, *, hits: int, misses: int) -> int:
        """How many of these shots the shooter pays for. The side that pays less wins."""
        return hits + misses


class _FireAgain(TurnKind):
    cost_unit = "misses"

    def keeps_turn(self, *, struck: bool) -> bool:
        return struck

    def cost(self, *, hits: int, misses: int) -> int:
        return misses


class _Salvo(TurnKind):
    announced = True

    def shots_due(self, own_ships_afloat: int, open_squares: int) -> int:
        return min(own_ships_afloat, open_squares)


class _Arsenal(TurnKind):
    cost_unit = "turns"
    weapons = tuple(Weapon)


TURN_KINDS = {"one": TurnKind(), "again": _FireAgain(), "salvo": _Salvo(), "arsenal": _Arsenal()}
