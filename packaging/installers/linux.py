"""A .deb and a portable .tar.xz."""

import platform
import shutil
import tarfile
from datetime import date
from pathlib import Path
from string import Template
from xml.sax.saxutils import escape

from installers import APPLICATION_ID, emptied, run
from installers.icons import ICON, icon_image
from installers.texts import by_language

_HERE = Path(__file__).parent
_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)
# Nothing links to the sound libraries: miniaudio looks for them, and without them the game is silent.
_CONTROL = """\
Package: seabattle
Version: {version}
Architecture: {architecture}
Maintainer: Sea Battle <seabattle@example.invalid>
Installed-Size: {kibibytes}
Depends: {libraries}, fonts-dejavu-core | fonts-liberation | fonts-noto-core
Recommends: libpulse0 | libasound2t64 | libasound2
Section: games
Priority: optional
Description: Battleship against the computer or a friend
 Five sets of rules, a voyage of thirty stops, a coach and logic puzzles. Play
 with a mouse, a touchscreen or the keyboard, in many languages.
"""


def prepare(work: Path, version: str) -> None:
    """A Linux executable carries neither an icon nor a version."""


def package(program: Path, work: Path, dist: Path, version: str) -> list[Path]:
    downloads = [portable_archive(program, dist, version)]
    if Path("/etc/debian_version").exists():
        downloads.append(debian_package(program, work, dist, version))
    return downloads


def portable_archive(program: Path, dist: Path, version: str) -> Path:
    def without_the_builder(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid = entry.gid = 0
        entry.uname = entry.gname = "root"
        entry.mode = _public_mode(entry.mode)
        return entry

    download = dist / f"seabattle-{version}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(download, "w:xz") as archive:
        archive.add(program, "seabattle", filter=without_the_builder)
    return download


def debian_package(program: Path, work: Path, dist: Path, version: str) -> Path:
    """It has no scripts and owns nothing outside /usr, so it cannot touch a player's data."""
    # dpkg-shlibdeps works only in the layout of a source package.
    source = emptied(work / "deb")
    root = source / "debian" / "seabattle"
    installed = root / "usr/lib/seabattle"
    shutil.copytree(program, installed, symlinks=True)
    _place(root / "usr/bin/seabattle").symlink_to("../lib/seabattle/seabattle")
    _place(root / "usr/share/doc/seabattle/licences").symlink_to("../../../lib/seabattle/licences")
    write_desktop_files(root / "usr/share", version)

    architecture = run("dpkg", "--print-architecture", capture=True).strip()
    kibibytes = sum(-(-path.lstat().st_size // 1024) for path in root.rglob("*"))
    control = _place(root / "DEBIAN/control")
    libraries = _linked_packages(source, installed)
    control.write_text(
        _CONTROL.format(version=version, architecture=architecture, kibibytes=kibibytes, libraries=libraries)
    )
    for path in root, *root.rglob("*"):
        path.chmod(_public_mode(path.stat().st_mode))
    download = dist / f"seabattle_{version}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, download, capture=True)
    return download


def write_desktop_files(share: Path, version: str) -> None:
    # Wayland finds a window's icon in the entry that is named after the executable.
    entry, elements = (_HERE / "seabattle.desktop").read_text(encoding="utf-8"), []
    for language, texts in by_language().items():
        suffix, attribute = ("", "") if language == "en" else (f"[{language}]", f' xml:lang="{language}"')
        for key, field in ("Name", "title"), ("Comment", "summary"), ("Keywords", "keywords"):
            entry += f"{key}{suffix}={texts[field]}\n"
        for tag, field in ("name", "title"), ("summary", "summary"):
            elements.append(f"  <{tag}{attribute}>{escape(texts[field])}</{tag}>")
    _place(share / "applications/seabattle.desktop").write_text(entry, encoding="utf-8")
    template = Template((_HERE / "seabattle.metainfo.xml").read_text(encoding="utf-8"))
    metainfo = template.substitute(
        identifier=APPLICATION_ID, version=version, date=date.today(), texts="\n".join(elements)
    )
    _place(share / f"metainfo/{APPLICATION_ID}.metainfo.xml").write_text(metainfo, encoding="utf-8")
    shutil.copyfile(ICON, _place(share / "icons/hicolor/scalable/apps/seabattle.svg"))
    for size in _ICON_SIZES:
        icon_image(size).save(_place(share / f"icons/hicolor/{size}x{size}/apps/seabattle.png"))


def _linked_packages(source: Path, installed: Path) -> str:
    (source / "debian/control").write_text("Source: seabattle\n\nPackage: seabattle\nArchitecture: any\n")
    libraries = [path for path in installed.rglob("*.so*") if not path.is_symlink()]
    options = ("-O", "--warnings=0", "--ignore-missing-info", f"-l{installed / '_internal'}")
    found = run("dpkg-shlibdeps", *options, installed / "seabattle", *libraries, folder=source, capture=True)
    return found.strip().removeprefix("shlibs:Depends=")


def _public_mode(mode: int) -> int:
    """Every player may read the files, whatever the builder's umask."""
    return 0o755 if mode & 0o100 else 0o644


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
