from importlib.metadata import version
from pathlib import Path

import numpy
import pytest
from installers import licences


def test_a_library_brings_its_texts_only_if_it_is_bundled(tmp_path):
    licences.collect([Path(numpy.__file__)], tmp_path)
    folder = f"numpy-{version('numpy')}"
    assert {path.name for path in tmp_path.iterdir()} == {"Python", "Qt", folder}
    assert any(b"NumPy Developers" in text.read_bytes() for text in (tmp_path / folder).rglob("LICENSE.txt"))
    assert b"PYTHON SOFTWARE FOUNDATION" in (tmp_path / "Python/LICENSE.txt").read_bytes()
    assert b"LESSER GENERAL PUBLIC LICENSE" in (tmp_path / "Qt/LGPL-3.0.txt").read_bytes()


@pytest.mark.skipif(not Path("/usr/share/doc/libbz2-1.0/copyright").exists(), reason="it asks Debian's dpkg")
def test_a_system_library_brings_its_packages_copyright(tmp_path):
    licences.collect(Path("/usr/lib").glob("*/libbz2.so.1.0"), tmp_path)
    assert b"Julian" in (tmp_path / "libbz2-1.0/copyright").read_bytes()
