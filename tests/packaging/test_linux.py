import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
from installers import linux
from PIL import Image

TOOLS = ("dpkg-deb", "dpkg-shlibdeps", "desktop-file-validate", "appstreamcli")
pytestmark = pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason="it needs Debian's packaging tools")


def output_of(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    """Of a stand-in for the program, built by someone whose files are private."""
    work = tmp_path_factory.mktemp("work")
    program = work / "program"
    umask = os.umask(0o077)
    try:
        (program / "_internal").mkdir(parents=True)
        (program / "licences").mkdir()
        (program / "licences/text").touch()
        shutil.copy("/bin/true", program / "seabattle")
        # bash stands in for a library, because it links to libtinfo and the executable does not.
        shutil.copy("/bin/bash", program / "_internal/libshell.so.1")
        (program / "_internal/libshell.so").symlink_to("libshell.so.1")
        return {path.suffix: path for path in linux.package(program, work, work, "2.3.4")}
    finally:
        os.umask(umask)


@pytest.fixture(scope="module")
def root(downloads, tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    output_of("dpkg-deb", "--raw-extract", downloads[".deb"], root)
    return root


def test_the_package_depends_on_what_its_libraries_link_to(downloads):
    depends = output_of("dpkg-deb", "--field", downloads[".deb"], "Depends")
    assert {"libc6", "libtinfo6"} <= {entry.split()[0] for entry in depends.split(",")}


def test_the_package_cannot_reach_a_players_data(root):
    assert sorted(path.name for path in root.iterdir()) == ["DEBIAN", "usr"]
    assert [path.name for path in (root / "DEBIAN").iterdir()] == ["control"]


def test_the_packages_links_lead_to_the_program_and_its_licences(root):
    assert (root / "usr/bin/seabattle").read_bytes() == Path("/bin/true").read_bytes()
    assert (root / "usr/share/doc/seabattle/licences/text").exists()


def test_the_desktop_files_pass_their_validators(root):
    assert output_of("desktop-file-validate", root / "usr/share/applications/seabattle.desktop") == ""
    [metainfo] = (root / "usr/share/metainfo").iterdir()
    result = subprocess.run(
        ["appstreamcli", "validate", "--no-net", metainfo], capture_output=True, text=True
    )
    faults = [line for line in result.stdout.splitlines() if line.startswith(("E:", "W:"))]
    # The project has no homepage, which AppStream warns of since 1.0.
    assert result.returncode == 0 or (len(faults) == 1 and "url-homepage-missing" in faults[0]), result.stdout
    assert 'version="2.3.4"' in metainfo.read_text(encoding="utf-8")


def test_an_icon_is_a_picture_with_clear_corners(root):
    with Image.open(root / "usr/share/icons/hicolor/48x48/apps/seabattle.png") as icon:
        assert icon.size == (48, 48)
        assert icon.getpixel((0, 0))[3] == 0
        red, _, blue, opacity = icon.getpixel((24, 44))
        assert (blue > red, opacity) == (True, 255)


def test_every_player_may_use_the_files(downloads, root):
    assert (root / "usr/lib/seabattle/licences/text").stat().st_mode & 0o777 == 0o644
    with tarfile.open(downloads[".xz"]) as archive:
        assert archive.getmember("seabattle/seabattle").mode == 0o755
        assert archive.getmember("seabattle/licences/text").mode == 0o644
        assert archive.getmember("seabattle/_internal/libshell.so").issym()
