"""The notice that gives the version of each library in a build, and where its source is."""

import platform
import re
from collections.abc import Iterable
from importlib.metadata import Distribution

import PySide6
from PySide6.QtCore import qVersion

_TEXT = """\
Sea Battle carries the software below. The folders beside this file hold the licence texts.

Qt, PySide6 and Shiboken6 are by The Qt Company and other contributors, and are used under version 3 of
the GNU Lesser General Public License. They are built from unchanged sources and loaded as shared libraries,
so you may replace them with your own builds. zeroconf is used under version 2.1 or later of that
licence. It is unchanged, and its folder holds it as separate files, which you may replace too.

Qt {qt}
    https://download.qt.io/archive/qt/{qt_series}/{qt}/single/
    https://code.qt.io/cgit/qt/
PySide6 and Shiboken6 {pyside}
    https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/
    https://code.qt.io/cgit/pyside/pyside-setup.git/
Python {python}
    https://www.python.org/downloads/source/
"""
_SOURCE_LABEL = re.compile(r"source|repo|code|github", re.IGNORECASE)


def text(libraries: Iterable[Distribution]) -> str:
    qt = qVersion()
    heading = _TEXT.format(
        qt=qt, qt_series=qt.rpartition(".")[0], pyside=PySide6.__version__, python=platform.python_version()
    )
    return heading + "".join(
        f"{library.name} {library.version}\n    {_source(library)}\n"
        for library in sorted(libraries, key=lambda library: library.name.lower())
    )


def _source(library: Distribution) -> str:
    """The address that the library labels as its source, or else its home page."""
    links = [link.partition(",") for link in library.metadata.get_all("Project-URL", [])]
    addresses = [
        *(address for label, _, address in links if _SOURCE_LABEL.match(label)),
        *library.metadata.get_all("Home-page", []),
        *(address for label, _, address in links if label.lower().startswith("home")),
        *(address for _, _, address in links),
        "Its METADATA names no address.",
    ]
    return addresses[0].strip()
