from random import Random

import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.formats import record
from tests.review.test_pasted_records import battle_of
from tests.storage.games import finished, played

MATCH = played(3, rules=FIVE_SHIPS)
TEXT = battle_of(MATCH)


def essence(match):
    return match.settings, [str(fleet) for fleet in match.fleets], match.game


@pytest.mark.parametrize("match", [MATCH, played(4, rules=CLASSIC), finished(5, won=False)])
def test_a_record_reads_back(match):
    assert essence(record.read(record.write(match))) == essence(match)


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.lower,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n\n" + text.replace("\n", " \n\t\n  "),
        lambda text: "\ufeff" + text.replace(" ", "\u00a0 ").rstrip(),
        lambda text: text.replace("five-ships", "Five ships").replace("-", "–"),
    ],
)
def test_line_ends_case_spaces_and_blank_lines_do_not_matter(retype):
    assert essence(record.read(retype(TEXT))) == essence(MATCH)


@pytest.mark.parametrize(
    ("line", "written", "cause"),
    [
        (1, "Chess record", "begins with"),
        (2, "Rules: chess", "'chess' is not a rule"),
        (2, "Rules: size=6 ships=6,6,6,6 touch=no turn=one", "cannot fit"),
        (3, "Level: hard", "Opponent:"),
        (4, "First fleet: A1-E1", "wrong ships"),
        (7, "K1 miss", "off the sea"),
        (7, "B7", "not a shot"),
        (6, f"{MATCH.fleets[1].ships[0].start} miss", "the fleet answers"),
    ],
)
def test_an_illegal_record_is_refused_with_its_line_and_the_cause(line, written, cause):
    lines = TEXT.splitlines()
    lines[line - 1] = written
    with pytest.raises(record.RecordError, match=f"^line {line + 2}: .*{cause}"):
        record.read("\n\n" + "\n".join(lines))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.rsplit("\n", 3)[0], "ends before"),
        (TEXT + "A1 miss", "is over"),
        (TEXT + " " * 70_000, "64 KiB"),
        ("", "begins"),
    ],
)
def test_a_record_of_the_wrong_length_is_refused(text, cause):
    with pytest.raises(record.RecordError, match=cause):
        record.read(text)


def test_a_mutated_record_gives_a_finished_game_or_its_own_error():
    random, refused = Random(1), 0
    for _ in range(400):
        start = random.randrange(len(TEXT))
        text = (
            TEXT[:start]
            + "".join(random.choices("AJ019-: \n\0é", k=random.randrange(4)))
            + TEXT[start + random.randrange(6) :]
        )
        try:
            assert record.read(text).game.over
        except record.RecordError:
            refused += 1
    assert 300 < refused < 400
