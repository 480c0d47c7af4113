"""What turns the frozen program into a download: one module for each system, and what they share."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

CHECKOUT = Path(__file__).resolve().parents[2]
APPLICATION_ID = "org.seabattle_qt.SeaBattle"
OLDEST_MACOS = "14.4"


class BuildError(Exception):
    """Its message is all that the user is shown."""


class Installer(Protocol):
    """What the module of each system provides."""

    def prepare(self, work: Path, version: str) -> None:
        """Write what the spec reads into ``work``."""

    def package(self, program: Path, work: Path, dist: Path, version: str) -> list[Path]:
        """Pack the tested program into ``dist``, and return the downloads."""


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def run(
    *command: str | Path,
    environment: Mapping[str, str] | None = None,
    folder: Path | None = None,
    capture: bool = False,
    timeout: float | None = None,
) -> str:
    """A failure names the tool and not its arguments, which may hold a password."""
    tool = Path(command[0]).name
    stdout = subprocess.PIPE if capture else None
    try:
        result = subprocess.run(
            command, env=environment, cwd=folder, stdout=stdout, text=True, timeout=timeout
        )
    except FileNotFoundError:
        raise BuildError(f"{tool} is needed, and is not installed") from None
    except subprocess.TimeoutExpired:
        raise BuildError(f"{tool} did not finish in {timeout} s") from None
    if result.returncode:
        raise BuildError(f"{tool} failed with status {result.returncode}")
    return result.stdout or ""


def self_test(program: Path) -> None:
    places = {"darwin": "Contents/MacOS/seabattle", "win32": "seabattle.exe"}
    # Captured, because a Windows program without a console can print only into a pipe.
    report = run(program / places.get(sys.platform, "seabattle"), "--self-test", capture=True, timeout=300)
    print(report, end="", flush=True)
