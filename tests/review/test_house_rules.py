"""Records and reviews under any rules."""

import textwrap
from dataclasses import replace

import pytest

from seabattle_qt.analysis.findings import Fault
from seabattle_qt.analysis.hints import hint
from seabattle_qt.analysis.review import judge
from seabattle_qt.core import Chart, Fleet, Rules
from seabattle_qt.core.rules import SALVO
from seabattle_qt.formats import record
from seabattle_qt.gui.review.model import Stage
from seabattle_qt.match import Hider
from tests.core.house_rules import LARGEST, positions, random_rules
from tests.core.positions import fired
from tests.real_input import wait_until
from tests.review.steps import card_of, click_on, opened_review
from tests.review.test_pasted_records import CHANGES, battle_of, broken
from tests.review.test_record_text import essence

FLEET = Fleet.parse(SALVO, "C4-G4 A10-D10 F10-H10 J1-J3 J9-J10")


def whole_game(rules, seed=0):
    *_, last = positions(rules, seed)
    return last


def resigned_after(rules, steps):
    match = list(positions(rules, 0))[steps]
    return replace(match, game=match.game.resigned_by(match.me))


@pytest.mark.parametrize("seed", range(20))
def test_a_record_under_random_rules_comes_back_equal(seed):
    match = whole_game(random_rules(seed), seed)
    assert essence(record.read(record.write(match))) == essence(match)


def test_a_record_of_salvos_on_the_largest_sea_is_read_as_people_paste_it():
    match = resigned_after(LARGEST, 40)
    text = battle_of(match)
    assert match.game.pending
    for pasted in *(change(text) for change in CHANGES.values()), broken(text, 7), textwrap.fill(text, 9):
        assert essence(record.read(pasted)) == essence(match)


@pytest.mark.parametrize(
    ("written", "cause"),
    [("Salvo: A1 B2", "5 different"), ("A1 miss", "Salvo:"), ("Salvo: K1", "off the sea")],
)
def test_a_wrong_salvo_is_refused_with_its_line(written, cause):
    lines = record.write(whole_game(SALVO)).splitlines()
    lines[5] = written
    with pytest.raises(record.RecordError, match=f"^line 6: .*{cause}"):
        record.read("\n".join(lines))


def test_a_hint_never_repeats_a_marked_square_and_moves_away_from_it():
    marked = []
    for _ in range(5):
        marked.append(hint(Chart(SALVO), Hider(), marked).odds.best)
    assert not any(SALVO.grid.run_beyond(sum(at.bit for at in marked), at, 0, 1) for at in marked)
    assert len(set(marked)) == 5


@pytest.mark.parametrize(("other", "fault"), [("E4", Fault.BETTER_ELSEWHERE), ("J7", Fault.LEFT_WOUNDED)])
def test_a_wounded_ship_is_left_only_if_no_shot_of_the_salvo_follows_it(other, fault):
    chart = fired(FLEET, "D4")
    shot = FLEET.answer(SALVO.square("A9"), chart)
    assert judge(chart, shot, Hider(), [SALVO.square(other)]).fault is fault


@pytest.mark.parametrize("rules", [SALVO, Rules.parse("size=13 ships=6,2 touch=no turn=salvo")], ids=str)
def test_each_shot_of_a_salvo_is_reviewed_on_what_was_known_before_the_salvo(launch, tmp_path, rules):
    match = resigned_after(rules, 2 * len(rules.ships))
    (tmp_path / "game.txt").write_text(record.write(match), encoding="utf-8")
    play = launch(file=str(tmp_path / "game.txt"))
    screen = opened_review(play)
    review, salvo = screen.review, match.game.announced[0].squares
    assert len({review.verdicts[index].odds.chances for index in range(len(salvo))}) == 1
    review.go_to(1)
    assert card_of(screen)[0].startswith("Shot 2 ")
    assert [screen.enemy.model.cell(square).order for square in salvo] == list(range(1, len(salvo) + 1))
    play.push("second")
    click_on(play, screen.enemy, corner := rules.grid.squares[-1])
    wait_until(lambda: review.stage is Stage.TRIED)
    assert review.trial.shot.square == corner
    wait_until(lambda: review.hiding)
    assert review.hiding[match.me].usual_cost > sum(rules.lengths)
