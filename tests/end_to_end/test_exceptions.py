"""An exception in each kind of method that Qt calls, in a real process."""

import json

from tests.end_to_end.test_starts_and_crashes import PROGRAM
from tests.processes import script


def test_an_exception_anywhere_is_logged_once_and_told_and_the_game_goes_on(tmp_path):
    told, fired = json.loads(
        script(PROGRAM, tmp_path, "from tests.end_to_end.faulty_parts import run; run(window)")
    )
    log = (tmp_path / "seabattle.log").read_text(encoding="utf-8")
    assert len(told) == 14
    for kind, message in told.items():
        assert message.startswith("Something went wrong"), kind
        assert log.count(f", in {kind}\n") == 1, kind
    assert log.count("Unexpected TypeError") == len(told)
    assert fired == ["B7"]
