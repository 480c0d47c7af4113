"""The rules, as frozen values. Standard library only; `docs/python-api.md` lists the promised names."""

from seabattle_qt.core.chart import Chart, Mark
from seabattle_qt.core.errors import RuleError
from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.rules import CLASSIC, FIVE_SHIPS, Rules
from seabattle_qt.core.ship import Ship
from seabattle_qt.core.shot import Answer, Shot
from seabattle_qt.core.square import Square

__all__ = [
    "CLASSIC",
    "FIVE_SHIPS",
    "Answer",
    "Chart",
    "Fleet",
    "Mark",
    "RuleError",
    "Rules",
    "Ship",
    "Shot",
    "Square",
]
