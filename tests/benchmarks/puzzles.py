"""Times the making of puzzles, their proofs and their hints, and checks them against the plain solver.

python -m tests.benchmarks.puzzles made [--each 20]
python -m tests.benchmarks.puzzles hidden [--each 20]
python -m tests.benchmarks.puzzles proofs FILE
python -m tests.benchmarks.puzzles published FILE [--counts]

FILE has a JSON object on each line: a puzzle's "text", its "solution" and its "solutions_without_givens".
For proofs the text is enough.
"""

import argparse
import json
from collections import Counter
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from numpy.random import default_rng

from seabattle_qt.core import Fleet
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle import Puzzle, make_puzzle
from seabattle_qt.puzzle.clues import Clues, Given
from seabattle_qt.puzzle.hints import next_step
from seabattle_qt.puzzle.logic import grades_needed
from seabattle_qt.puzzle.maker import FLEETS, GRADES, rules_for
from seabattle_qt.puzzle.steps import Grade, StepReason
from tests.puzzle.plain import plain_solutions, squares_of


def timed(times, work, *arguments):
    start = perf_counter()
    result = work(*arguments)
    times.append(1000 * (perf_counter() - start))
    return result


def spread(times):
    return f"median {median(times):.1f} ms, worst {max(times):.0f} ms"


def follow_hints(puzzle, solution, times):
    marks, steps = puzzle.start, []
    while step := timed(times, next_step, puzzle, marks, solution):
        assert not (step.ship_mask & ~solution.mask or step.water_mask & solution.mask), (str(puzzle), step)
        marks = marks.changed(step.ship_mask, step.water_mask)
        steps.append(step)
    assert (marks.ships, marks.ships | marks.water) == (solution.mask, puzzle.rules.sea), str(puzzle)
    return steps


def made(each):
    hints, unique, checked = [], 0, 0
    for size, (name, grade) in product(FLEETS, GRADES.items()):
        times, givens, hardest = [], [], []
        for seed in range(each):
            puzzle = timed(times, make_puzzle, rules_for(size), name, default_rng([size, grade, seed]))
            solution = puzzle.solution()
            if size <= 10 and None not in puzzle.rows:  # The plain solver takes no others.
                checked += 1
                unique += list(plain_solutions(str(puzzle), puzzle.lengths)) == [squares_of(solution)]
            follow_hints(puzzle, solution, hints)
            grades = grades_needed(puzzle, grade)
            assert max(grades) is grade, str(puzzle)
            givens.append(len(puzzle.givens))
            hardest.append(grades.count(grade))
        print(
            f"{size} {name}: {spread(times)}; {median(givens)} givens, "
            f"{median(hardest)} steps of its grade (fewest {min(hardest)})"
        )
    print(f"Unique by the plain solver: {unique} of {checked}. Hints: {spread(hints)}")


def hidden(each):
    """Proves 10 × 10 puzzles with half their counts hidden, and with no given that uniqueness can spare."""
    times, rules = [], rules_for(10)
    for seed in range(each):
        random = Random(seed)
        ships = make_puzzle(rules, "easy", random).solution().mask
        clues = Clues.counting(rules, ships)
        rows, columns = list(clues.rows), list(clues.columns)
        for counts in rows, columns:
            for number in random.sample(range(10), 5):
                counts[number] = None
        puzzle = Puzzle(rules, tuple(rows), tuple(columns))
        while wrong := next((each.mask ^ ships for each in puzzle.solutions() if each.mask != ships), 0):
            given = Given.on(random.choice(list(squares_in(wrong))), ships, rules.grid)
            puzzle = replace(puzzle, givens=(*puzzle.givens, given))
        for given in puzzle.givens:
            fewer = replace(puzzle, givens=tuple(each for each in puzzle.givens if each != given))
            if len(list(islice(fewer.solutions(), 2))) == 1:
                puzzle = fewer
        timed(times, puzzle.solution)
    print(f"Proved unique: {spread(times)}")


def proofs(file):
    times, lines = [], file.read_text(encoding="utf-8").splitlines()
    puzzles = (Puzzle.parse(json.loads(line)["text"]) for line in lines)
    counts = Counter(len(timed(times, list, islice(puzzle.solutions(), 2))) for puzzle in puzzles)
    print(f"Unique: {counts[1]} of {len(lines)}; {spread(times)}")


def hardest_of(steps):
    exhausts = any(step.kind is StepReason.ALL_ELSE_FAILS for step in steps)
    return "every other choice fails" if exhausts else str(max(step.grade for step in steps))


def published(file, with_counts):
    entries = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    proofs, hints, needs, solved, counted = [], [], Counter(), 0, 0
    hardest = []
    for entry in entries:
        puzzle = Puzzle.parse(entry["text"])
        assert str(puzzle) == entry["text"]
        found = timed(proofs, list, puzzle.solutions())
        solved += found == [Fleet.parse(puzzle.rules, entry["solution"])]
        steps = follow_hints(puzzle, found[0], hints)
        needs[hardest_of(steps)] += 1
        hardest += [step for step in steps if step.grade is Grade.EXPERT]
        if with_counts:
            count = sum(1 for _ in replace(puzzle, givens=()).solutions())
            counted += count == entry["solutions_without_givens"]
    print(f"The published solution, and no other: {solved} of {len(entries)}; {spread(proofs)}")
    print(f"The hardest step: {dict(needs)}. Hints: {spread(hints)}")
    links = [len(list(step.links())) for step in hardest]
    sentences = max(step.reason.count(".") for step in hardest)
    print(
        f"Hints beyond hard: at most {sentences} sentences; links: median {median(links)}, most {max(links)}"
    )
    if with_counts:
        print(f"The published count without givens: {counted} of {len(entries)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("which", choices=["made", "hidden", "proofs", "published"])
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--each", type=int, default=20, help="puzzles of each size and grade")
    parser.add_argument("--counts", action="store_true", help="also count the solutions without givens")
    options = parser.parse_args()
    if options.which == "made":
        made(options.each)
    elif options.which == "hidden":
        hidden(options.each)
    elif options.file and options.which == "proofs":
        proofs(options.file)
    elif options.file:
        published(options.file, options.counts)
    else:
        parser.error("name the FILE")


if __name__ == "__main__":
    main()
