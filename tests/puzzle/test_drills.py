from collections import Counter, defaultdict

from seabattle_qt.analysis.drills import DrillQueue, computer_shots
from seabattle_qt.core import FIVE_SHIPS
from tests.real_input import Key, wait_until


def first_question(play):
    play.to_puzzles().push("Drills")
    return wait_for_question(play)


def wait_for_question(play):
    wait_until(lambda: play.panel.question)
    return play.panel.question


def said(play):
    return f"{play.text('verdict')} {play.text('message')}"


def test_with_no_games_the_positions_are_the_computers(play):
    question = first_question(play)
    assert (play.title, question.match) == ("Drill — Sea Battle", None)
    assert not any(play.game.enemy.model.cell(square).chance for square in question.drill.chart.open_squares)
    play.key(Key.Key_Return)
    play.click(play.on_side(question.drill.chart.shots[0].square))
    assert not play.panel.answered
    play.push("onward")
    assert said(play).startswith(f"The coach's answer Coach: {question.drill.hint.odds.best},")
    play.key(Key.Key_Return)
    assert wait_for_question(play) != question


def test_a_mistake_of_ones_own_comes_back_until_it_is_answered_well(play):
    play.to_battle(FIVE_SHIPS)
    hit = play.match.fleets[1].ships[0].squares[2]
    far = max(play.water_left(), key=lambda each: min(abs(each.row - hit.row), abs(each.column - hit.column)))
    play.fire(hit)
    play.fire(far)
    play.resign()
    drill = first_question(play).drill
    assert ([shot.square for shot in drill.chart.shots], drill.played) == ([hit], far)
    play.click(play.on_side(far))
    assert said(play).startswith("The same mistake.")
    assert f"In the game you chose {far}" in said(play)
    assert first_question(play).drill == drill
    play.type(str(drill.hint.odds.best))
    play.key(Key.Key_Return)
    assert said(play).startswith("The best shot!")
    assert first_question(play).match is None
    assert "No mistake of yours is left" in said(play)


def test_a_double_click_on_next_does_not_give_the_next_answer_away(play):
    first_question(play)
    play.push(onward := play.button("onward"))
    play.double_push(onward, between=lambda: wait_for_question(play))
    assert not play.panel.answered and play.game.enemy.table.hasFocus()


def test_drills_come_costliest_first_and_no_task_is_over_half_while_others_exist():
    queue, tasks, costs = DrillQueue(), [], defaultdict(list)
    for seed in range(4):
        queue.add(seed, computer_shots(seed))
    for _ in range(12):
        before = queue.asked.copy()
        drill, _ = queue.take(lambda: None)
        tasks += queue.asked - before
        costs[tasks[-1]].append(drill.cost)
    assert max(Counter(tasks).values()) <= 6
    assert costs[tasks[0]][0] == max(map(max, costs.values()))
