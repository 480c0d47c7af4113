import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs" / "python-api.md").read_text(encoding="utf-8"), re.DOTALL
)


@pytest.mark.parametrize(("package", "expected"), [("core", []), ("puzzle", []), ("ai", ["numpy"])])
def test_importing_loads_no_qt(package, expected):
    script = f"import sys, seabattle_qt.{package}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert [name for name in ("numpy", "PySide6", "shiboken6", "sqlalchemy") if name in loaded] == expected


def test_the_examples_in_the_docs_each_sink_or_find_a_fleet():
    assert EXAMPLES
    for example in EXAMPLES:
        names = {}
        exec(example, names)
        assert names["step"].reason if "puzzle" in names else names["chart"].all_sunk
