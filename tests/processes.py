"""Runs the game, or a script that drives it, as a real process."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

PROJECT = Path(__file__).resolve().parents[1]


def python(*arguments, **environment):
    """An environment variable given as None is removed."""
    merged = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=PROJECT, env=merged, capture_output=True, encoding="utf-8", timeout=120, check=False
    )


def seabattle(*arguments, **environment):
    return python("-m", "seabattle_qt", *arguments, **environment)


def script(code, *arguments, **environment):
    """Runs the code, and returns what it printed. It must succeed, and warn of nothing."""
    result = python("-c", dedent(code), *arguments, **environment)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.strip()
