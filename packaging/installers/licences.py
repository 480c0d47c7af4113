"""Gathers the licence texts of whatever a build took its files from."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from installers import BuildError

# Qt's wheels carry no licence texts, neither their own nor ICU's. These are copies of Debian's.
_QT_TEXTS = Path(__file__).parent / "texts"
_LICENCE_NAME = re.compile(r"(licen[cs]e|copying|notice|authors)(?!.*\.pyc?$)", re.IGNORECASE)


def collect(bundled: Iterable[Path], folder: Path) -> None:
    """Fill ``folder`` with one folder of texts for each project that the ``bundled`` files came from."""
    unclaimed = {os.path.normpath(file) for file in bundled}
    shutil.copytree(_QT_TEXTS, folder / "Qt")
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    for distribution in distributions():
        root = str(distribution.locate_file(""))
        files = {os.path.normpath(f"{root}/{file}") for file in distribution.files or ()}
        if files & unclaimed:
            unclaimed -= files
            _copy_distribution(distribution, folder / f"{distribution.name}-{distribution.version}")
    for file in sorted(map(Path, unclaimed)):
        if package := _debian_package(file):
            _copy(Path("/usr/share/doc", package, "copyright"), folder / package / "copyright")


def _python_licence() -> Path:
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for text in Path(folder).glob("LICENSE*.txt"):
            return text
    raise BuildError(f"the Python in {sys.base_prefix} has no LICENSE.txt")


def _copy_distribution(distribution: Distribution, folder: Path) -> None:
    for file in distribution.files or ():
        in_metadata = file.parts[0].endswith(".dist-info")
        if _LICENCE_NAME.match(file.name) or (in_metadata and file.parts[1] in ("licenses", "METADATA")):
            _copy(Path(file.locate()), folder.joinpath(*file.parts[in_metadata:]))


def _debian_package(file: Path) -> str | None:
    if ".so" not in file.name or shutil.which("dpkg-query") is None:
        return None
    # dpkg knows a library under /lib or under /usr/lib, though they are one folder.
    paths = [str(file.resolve()), str(file.resolve()).removeprefix("/usr")]
    found = subprocess.run(["dpkg-query", "--search", *paths], capture_output=True, text=True).stdout
    return found.partition(":")[0] or None


def _copy(text: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(text, target)
