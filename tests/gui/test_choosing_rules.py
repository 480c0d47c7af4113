"""Rules from the command line and from the preferences."""

import pytest

from seabattle_qt.core import CLASSIC, Rules
from seabattle_qt.core.rules import QUICK
from seabattle_qt.startup.options import parse

LARGE = "size=12 ships=5,4,3,3,2 touch=no turn=salvo"


def test_the_command_line_chooses_the_rules_and_they_are_remembered(launch):
    play = launch(rules=parse(["--rules", " TURN=Salvo touch = no  ships=2,3,3,4,5 size=12"]).rules)
    assert play.window.choices.settings.rules == Rules.parse(LARGE)
    play.push("Hard")
    play.quit()
    play = launch()
    assert play.window.choices.settings.rules == Rules.parse(LARGE)
    play.choose(CLASSIC)
    assert play.window.choices.settings.rules == CLASSIC


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a rule"),
        ("size=16 ships=2 touch=no turn=one", "from 6 to 15"),
        ("size=6 ships=6,6,6,6 touch=no turn=one", "cannot fit"),
    ],
)
def test_the_command_line_refuses_bad_rules_with_the_cause(capsys, text, cause):
    with pytest.raises(SystemExit, match="2"):
        parse(["--rules", text])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("stored", "rules"),
    [(" Quick", QUICK), ("chess", CLASSIC), ("size=99 ships=2 touch=no turn=one", CLASSIC)],
)
def test_stored_rules_that_make_no_sense_fall_back(launch, tmp_path, stored, rules):
    (tmp_path / "preferences.ini").write_text(f"[General]\nrules={stored}\n")
    assert launch().window.choices.settings.rules == rules
