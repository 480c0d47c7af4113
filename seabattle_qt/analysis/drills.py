"""Chooses the positions to ask again: the costliest first, but never mostly of one kind."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, random_fleet
from seabattle_qt.analysis.findings import WEAK_FROM, Drill
from seabattle_qt.analysis.hints import hint
from seabattle_qt.analysis.review import cost_by_chance, costs_of
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Shot, Square
from seabattle_qt.core.solver import Watch
from seabattle_qt.match import Hider
from seabattle_qt.odds import flags_of, odds_ship_by_ship, placements

Source = TypeVar("Source")

# Judging every shot of many games would take a minute. So a quick count sorts them, and so many of each kind
# are judged at a time.
_JUDGED_AT_A_TIME = 4


class Played(NamedTuple):
    """A shot, the chart before its turn, and the other squares of its salvo."""

    chart: Chart
    shot: Shot
    others: tuple[Square, ...] = ()
    hider: Hider = Hider()


class Task(Enum):
    FINISH_A_SHIP = auto()
    SKIP_A_GAP = auto()
    SEARCH = auto()


class DrillQueue(Generic[Source]):
    """The drills from any number of games. Each game is known by a source of the caller's choice."""

    def __init__(self) -> None:
        self._unjudged: dict[Task, list[tuple[float, Played, Source]]] = {task: [] for task in Task}
        self._judged: dict[Task, list[tuple[Drill, Source]]] = {task: [] for task in Task}
        self.asked = Counter[Task]()

    def add(self, source: Source, shots: Iterable[Played], answered: Collection[Square] = ()) -> None:
        """Queue a game's misses: for each task, only the worst between two sinkings, since the rest are
        alike.

        A miss at an ``answered`` square is left out.
        """
        worst: dict[tuple[Task, int], tuple[float, Played]] = {}
        for played in shots:
            if not played.shot.struck and (cost := _rough_cost(played)) >= WEAK_FROM:
                searching = Task.SKIP_A_GAP if cost == 1 else Task.SEARCH
                stretch = (
                    Task.FINISH_A_SHIP if played.chart.hit_mask else searching,
                    len(played.chart.wrecks),
                )
                if stretch not in worst or cost > worst[stretch][0]:
                    worst[stretch] = cost, played
        for (task, _), (cost, played) in worst.items():
            if played.shot.square not in answered:
                self._unjudged[task].append((cost, played, source))

    def take(self, watch: Watch) -> tuple[Drill, Source] | None:
        """The costliest drill whose task would not then be over half of those asked, if there is a choice."""
        for task in Task:
            self._judge_more(task, watch)
        tasks = [task for task in Task if self._judged[task]]
        rare = [task for task in tasks if 2 * (self.asked[task] + 1) <= self.asked.total() + 1]
        if not tasks:
            return None
        task = max(rare or tasks, key=lambda each: self._judged[each][0][0].cost)
        self.asked[task] += 1
        return self._judged[task].pop(0)

    def _judge_more(self, task: Task, watch: Watch) -> None:
        waiting, judged = self._unjudged[task], self._judged[task]
        waiting.sort(key=lambda each: -each[0])
        while waiting and len(judged) < _JUDGED_AT_A_TIME:
            watch()
            _, played, source = waiting.pop(0)
            if (drill := _drill(played)).cost >= WEAK_FROM:
                judged.append((drill, source))
        judged.sort(key=lambda each: -each[0].cost)


def _rough_cost(played: Played) -> float:
    chart, table = played.chart, placements(played.chart.rules)
    choices = chart.open_mask & ~sum(square.bit for square in played.others)
    chances = table.by_square(odds_ship_by_ship(chart)) * flags_of(choices, table.grid)
    return cost_by_chance(chart.rules, chances[played.shot.square.index], chances.max())


def _drill(played: Played) -> Drill:
    chart, shot, others, hider = played
    costs = costs_of(chart, chart.open_squares, hider, others)
    return Drill(chart, others, shot.square, hint(chart, hider, others), costs)


def computer_shots(seed: int) -> Iterator[Played]:
    """A game of one of the two lowest levels against a random fleet."""
    rng = default_rng(seed)
    rules, level = (CLASSIC, FIVE_SHIPS)[rng.integers(2)], (Level.EASY, Level.NORMAL)[rng.integers(2)]
    fleet, chart = random_fleet(rules, rng), Chart(rules)
    while not chart.all_sunk:
        shot = fleet.answer(choose_shot(level, chart, rng), chart)
        yield Played(chart, shot)
        chart = chart.after(shot)
