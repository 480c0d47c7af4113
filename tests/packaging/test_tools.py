import sys

import pytest
from installers import BuildError, run


def test_a_failing_tool_stops_the_build_without_showing_its_arguments():
    with pytest.raises(BuildError, match="status 3") as failure:
        run(sys.executable, "-c", "raise SystemExit(3)", "password")
    assert "password" not in str(failure.value)


def test_a_missing_tool_is_named(tmp_path):
    with pytest.raises(BuildError, match="packer is needed"):
        run(tmp_path / "packer")
