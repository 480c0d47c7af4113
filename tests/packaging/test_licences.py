import shutil
from importlib.metadata import version
from pathlib import Path

import numpy
import pytest
from installers import BuildError, licences
from PySide6.QtCore import qVersion


def test_a_library_brings_its_texts_only_if_it_is_bundled(tmp_path):
    licences.collect([Path(numpy.__file__)], tmp_path)
    folder = f"numpy-{version('numpy')}"
    assert {path.name for path in tmp_path.iterdir()} == {"NOTICE.txt", "Python", "Qt", folder}
    assert any(b"NumPy Developers" in text.read_bytes() for text in (tmp_path / folder).rglob("LICENSE.txt"))
    assert b"PYTHON SOFTWARE FOUNDATION" in (tmp_path / "Python/LICENSE.txt").read_bytes()
    assert b"LESSER GENERAL PUBLIC LICENSE" in (tmp_path / "Qt/LGPL-3.0.txt").read_bytes()
    assert b"GNU GENERAL PUBLIC LICENSE" in (tmp_path / "Qt/GPL-3.0.txt").read_bytes()


def test_the_notice_gives_versions_and_sources(tmp_path):
    licences.collect([Path(numpy.__file__)], tmp_path)
    notice = (tmp_path / "NOTICE.txt").read_text(encoding="utf-8")
    assert f"Qt {qVersion()}\n    https://download.qt.io/" in notice
    assert f"Shiboken6 {version('PySide6-Essentials')}\n    https://download.qt.io/" in notice
    assert f"numpy {version('numpy')}\n    https://github.com/numpy/numpy\n" in notice


@pytest.mark.parametrize(
    "place", ["doc/libicu74/copyright", "licenses/libicu/LICENSE", "licenses/icu/LICENSE"]
)
def test_icu_is_not_shipped_without_its_licence(tmp_path, monkeypatch, place):
    monkeypatch.setattr(licences, "_SHARED_FILES", tmp_path)
    monkeypatch.setattr(licences, "distributions", list)
    bundled = [tmp_path / "libicuuc.so.73"]
    with pytest.raises(BuildError, match="ICU's licence"):
        licences.collect(bundled, tmp_path / "licences")
    (tmp_path / place).parent.mkdir(parents=True)
    (tmp_path / place).write_text("Unicode, Inc.")
    licences.collect(bundled, tmp_path / "licences")
    assert (tmp_path / "licences/Qt/ICU.txt").read_text() == "Unicode, Inc."


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="it asks Debian's dpkg")
def test_a_system_library_brings_its_packages_copyright(tmp_path):
    licences.collect(Path("/usr/lib").glob("*/libbz2.so.1.0"), tmp_path)
    assert b"Julian" in (tmp_path / "libbz2-1.0/copyright").read_bytes()
