"""How long a head start is under each set of rules."""

from math import ceil

from seabattle_qt.core import Rules
from seabattle_qt.core.game import HeadStart, Side
from seabattle_qt.core.rules import ARSENAL, CLASSIC, FIVE_SHIPS, QUICK, SALVO

STEPS = 3
# The turns with which Normal's play comes nearest to even with Crazy's, by tests/benchmarks/head_start.py.
EVEN_TURNS = {CLASSIC: 6, FIVE_SHIPS: 15, SALVO: 2, QUICK: 3, ARSENAL: 9}


def turns_for(rules: Rules, step: int) -> int:
    """The turns of a step from 0 to `STEPS`. House rules follow the set with their kind of turn, by area."""
    like = rules if rules in EVEN_TURNS else next(each for each in EVEN_TURNS if each.turn == rules.turn)
    return ceil(EVEN_TURNS[like] * step * rules.sea.bit_count() / (STEPS * like.sea.bit_count()))


def head_start_for(rules: Rules, first_step: int, second_step: int) -> HeadStart | None:
    """If both sides have asked for a step, the difference goes to the one that asked for more."""
    lead = turns_for(rules, first_step) - turns_for(rules, second_step)
    return HeadStart(Side.FIRST if lead > 0 else Side.SECOND, abs(lead)) if lead else None
