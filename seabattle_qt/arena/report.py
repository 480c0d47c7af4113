"""Means and win rates, with their 95 % intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import TypedDict

from seabattle_qt.arena.games import ArenaResult, Contest

Z_95 = 1.96


class Estimate(TypedDict):
    value: float
    low: float
    high: float


class Score(TypedDict):
    name: str
    mean: Estimate
    win_rate: Estimate | None


class Report(TypedDict):
    rules: str
    games: int
    seed: int
    fleets: str
    unit: str
    shooters: list[Score]


def mean_of(values: Sequence[float]) -> Estimate:
    mean, margin = fmean(values), Z_95 * stdev(values) / sqrt(len(values))
    return Estimate(value=mean, low=mean - margin, high=mean + margin)


def share_of(count: int, total: int) -> Estimate:
    """Wilson's interval, which stays valid when one side wins every game."""
    padded = total + Z_95**2
    centre = (count + Z_95**2 / 2) / padded
    margin = Z_95 * sqrt(count * (total - count) / total + Z_95**2 / 4) / padded
    return Estimate(value=count / total, low=max(0, centre - margin), high=min(1, centre + margin))


def report_of(contest: Contest, results: Sequence[ArenaResult]) -> Report:
    duel = len(contest.shooters) == 2
    costs, winners = zip(*results, strict=True)
    return Report(
        rules=str(contest.rules),
        games=len(costs),
        seed=contest.seed,
        fleets="each other's" if duel else contest.hider or "random",
        unit=contest.rules.turn_kind.cost_unit,
        shooters=[
            Score(
                name=name,
                mean=mean_of([game[seat] for game in costs]),
                win_rate=share_of(winners.count(seat), len(costs)) if duel else None,
            )
            for seat, name in enumerate(contest.shooters)
        ],
    )


def mean_text(mean: Estimate) -> str:
    return f"{mean['value']:.2f} ({mean['low']:.2f} to {mean['high']:.2f})"


def share_text(share: Estimate) -> str:
    return f"{100 * share['value']:.1f} % ({100 * share['low']:.1f} to {100 * share['high']:.1f})"


def report_text(report: Report) -> str:
    lines = ["{rules}: {games} games against {fleets} fleets, seed {seed}, 95 % intervals".format_map(report)]
    width = max(len(score["name"]) for score in report["shooters"])
    for score in report["shooters"]:
        wins = f"  wins {share_text(score['win_rate'])}" if score["win_rate"] else ""
        lines.append(f"  {score['name']:{width}}  {report['unit']} {mean_text(score['mean'])}{wins}")
    return "\n".join(lines)
