"""Gathers the licence texts of whatever a build took its files from."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from installers import BuildError, notice

# Qt's wheels carry no licence texts, neither their own nor ICU's, so other packages provide them.
_QT_TEXTS = ("spdx/data/LGPL-3.0.txt", "spdx/data/GPL-3.0.txt")
_ICU_TEXTS = ("doc/icu-devtools/copyright", "doc/libicu[0-9]*/copyright", "licenses/*icu/LICENSE*")
_SHARED_FILES = Path("/usr/share")
_LICENCE_NAME = re.compile(r"(licen[cs]e|copying|notice|authors)(?!.*\.pyc?$)", re.IGNORECASE)


def collect(bundled: Iterable[Path], folder: Path) -> None:
    """Fill ``folder`` with a notice, and a folder of texts for each project that gave a ``bundled`` file."""
    unclaimed = {os.path.normpath(file) for file in bundled}
    for text in _QT_TEXTS:
        _copy(Path(str(distribution("spdx").locate_file(text))), folder / "Qt" / Path(text).name)
    if any(Path(file).name.startswith("libicu") for file in unclaimed):
        _copy(_icu_licence(), folder / "Qt" / "ICU.txt")
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    libraries = []
    for library in distributions():
        root = str(library.locate_file(""))
        files = {os.path.normpath(f"{root}/{file}") for file in library.files or ()}
        if files & unclaimed:
            unclaimed -= files
            libraries.append(library)
            _copy_distribution(library, folder / f"{library.name}-{library.version}")
    (folder / "NOTICE.txt").write_text(notice.text(libraries), encoding="utf-8")
    for file in sorted(map(Path, unclaimed)):
        if package := _debian_package(file):
            _copy(_SHARED_FILES / "doc" / package / "copyright", folder / package / "copyright")


def _icu_licence() -> Path:
    for pattern in _ICU_TEXTS:
        for text in sorted(_SHARED_FILES.glob(pattern)):
            if b"Unicode, Inc" in text.read_bytes():
                return text
    raise BuildError("ICU's licence is needed; install the system's ICU package (on Debian: icu-devtools)")


def _python_licence() -> Path:
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for text in Path(folder).glob("LICENSE*.txt"):
            return text
    raise BuildError(f"the Python in {sys.base_prefix} has no LICENSE.txt")


def _copy_distribution(library: Distribution, folder: Path) -> None:
    for file in library.files or ():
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
