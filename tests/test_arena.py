import json
import os
import subprocess
import sys

import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, random_fleet
from seabattle_qt.ai.levels import choose_turn
from seabattle_qt.analysis.hints import hint
from seabattle_qt.arena.__main__ import main
from seabattle_qt.arena.games import Contest
from seabattle_qt.arena.players import shooter_named
from seabattle_qt.arena.report import mean_of, share_of
from seabattle_qt.core import FIVE_SHIPS
from seabattle_qt.core.game import Game
from seabattle_qt.core.rules import READY_MADE
from seabattle_qt.core.weapons import NO_RACK
from seabattle_qt.match import Hider
from tests.odds.careless import careless_game

SHOOTERS = """
import os

print("loading")
not_a_function = 3

def in_order(chart, rng):
    print("thinking")
    return chart.open_squares[0]

def stubborn(chart, rng):
    return chart.shots[0].square if chart.shots else chart.open_squares[0]

def wordy(chart, rng):
    return "B7"

def broken(chart, rng):
    raise KeyError("no\\nluck")

def dying(chart, rng):
    os._exit(1)
"""


@pytest.fixture
def arena(tmp_path, request):
    (tmp_path / "mine.py").write_text(SHOOTERS, encoding="utf-8")

    def run(arguments):
        command = [sys.executable, "-m", "seabattle_qt.arena", *arguments.split()]
        environment = os.environ | {"PYTHONPATH": str(request.config.rootpath)}
        return subprocess.run(
            command,
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=120,
        )

    return run


def test_a_duel_gives_the_same_figures_on_any_number_of_cores(arena):
    alone, shared = (arena(f"CRAZY Easy --games 30 --rules classic --json --jobs {jobs}") for jobs in (1, 2))
    assert alone.stdout == shared.stdout
    (report,) = json.loads(alone.stdout)
    crazy, easy = report["shooters"]
    assert (report["games"], report["unit"], crazy["name"], easy["name"]) == (30, "misses", "crazy", "easy")
    assert crazy["mean"]["high"] < easy["mean"]["low"]
    assert crazy["win_rate"]["low"] > 0.5
    assert crazy["win_rate"]["value"] + easy["win_rate"]["value"] == pytest.approx(1)
    assert "0/30" in alone.stderr


def test_your_own_shooter_plays_both_rule_sets_and_its_prints_stay_out_of_the_results(arena):
    run = arena("mine:in_order --hider hard --games 2 --jobs 1")
    assert run.returncode == 0
    lines = run.stdout.splitlines()
    assert lines[::2] == [
        f"{rules}: 2 games against hard fleets, seed 0, 95 % intervals" for rules in ("classic", "five-ships")
    ]
    assert [line.split()[:2] for line in lines[1::2]] == [
        ["mine:in_order", "misses"],
        ["mine:in_order", "shots"],
    ]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (
            "stubborn",
            "mine:stubborn failed in classic game 1: AlreadyFiredError: A1 has already been fired at",
        ),
        ("wordy", "must return a Square, not str"),
        ("broken", "KeyError"),
        ("dying", "process ended"),
        ("not_a_function", "is not a function"),
    ],
)
def test_a_faulty_shooter_gets_one_line(arena, function, cause):
    run = arena(f"mine:{function} --games 50 --jobs 1")
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr.splitlines()[-1]
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("captain", "'captain' is not a shooter"),
        ("easy no_such_module:shoot", "No module named"),
        ("json:no_such_function", "has no attribute"),
        ("easy --games 1", "at least 2"),
        ("easy --games many", "invalid int"),
        ("easy --seed -1", "at least 0"),
        ("easy --jobs 0", "at least 1"),
        ("easy --rules chess", "'chess' is not a rule"),
        ("easy hard --hider crazy", "each side hides its own"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["arena", *arguments.split()])
    assert main() == 2
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert cause in line
    assert not printed.out


@pytest.mark.parametrize("rules", READY_MADE.values(), ids=str)
def test_the_winner_is_the_one_that_a_real_game_would_have(rules):
    for number in range(8):
        generators = [default_rng([0, number, seat]).spawn(2) for seat in (0, 1)]
        targets = [random_fleet(rules, hiding) for hiding, _ in generators]
        game, seats = Game.new(rules), [number % 2, 1 - number % 2]
        while not game.over:
            seat, chart = seats[game.turn], game.charts[game.turn]
            rack = game.rack(game.turn)
            action = choose_turn(Level.NORMAL, chart, game.shots_due, generators[seat][1], rack=rack)
            game = game.after_turn(action, targets[seat])
        assert Contest(rules, ("normal", "normal"), None, 0).play(number).winner == seats[game.winner]


def test_your_own_shooter_and_the_hints_fire_salvos_under_rules_given_as_text(arena):
    run = arena(
        "mine:in_order hints --games 2 --jobs 1 --json --rules TURN=salvo,size=11,touch=yes,ships=2,3"
    )
    (report,) = json.loads(run.stdout)
    assert report["rules"] == "size=11 ships=3,2 touch=yes turn=salvo"


def test_in_a_duel_each_side_fires_at_the_fleet_of_the_other():
    duel = Contest(FIVE_SHIPS, ("normal", "crazy"), None, seed=1)
    alone = Contest(FIVE_SHIPS, ("normal",), Level.CRAZY, seed=1)
    assert [duel.play(game).costs[0] for game in range(4)] == [alone.play(game).costs[0] for game in range(4)]


def test_another_seed_gives_other_games():
    first, second = (Contest(FIVE_SHIPS, ("normal",), None, seed) for seed in (1, 2))
    assert [*map(first.play, range(4))] != [*map(second.play, range(4))]


@pytest.mark.parametrize(("name", "told"), [("hints", Level.CRAZY), ("plain-hints", None)])
def test_the_hints_are_those_of_the_game_and_the_plain_hints_ignore_the_hider(name, told):
    rng = default_rng(0)
    for chart in careless_game(random_fleet(FIVE_SHIPS, rng), rng)[:-1:4]:
        assert shooter_named(name, Level.CRAZY)(chart, 1, rng, rack=NO_RACK) == (
            hint(chart, Hider.of(told)).odds.best,
        )


def test_the_intervals_are_the_textbook_ones():
    assert mean_of([1, 2, 3, 4, 5]) == pytest.approx({"value": 3, "low": 1.614, "high": 4.386}, abs=1e-3)
    assert share_of(10, 10) == pytest.approx({"value": 1, "low": 0.722, "high": 1}, abs=1e-3)
    assert share_of(40, 100) == pytest.approx({"value": 0.4, "low": 0.309, "high": 0.498}, abs=1e-3)
