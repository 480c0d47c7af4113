# PyInstaller's recipe for all three systems. build.py runs it, after unpacking the wheel into build/game.
import plistlib
import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

WORK = Path(DISTPATH).parent
GAME = WORK / "game" / "seabattle_qt"

ROUTES = (GAME / "gui" / "routes.py").read_text(encoding="utf-8")
# The routes import these by name.
NAMED_MODULES = [f"seabattle_qt.gui.{name}" for name in re.findall(r'"([\w.]+):\w+"', ROUTES)]
# Reached only by optional imports. Those of the first line would add hooks that delay the window.
UNUSED_MODULES = """
    multiprocessing pkg_resources setuptools
    _distutils_hack PIL mypy pygments pytest rich tkinter yaml psutil readline curses
    numpy.f2py numpy.testing
""".split()
# Later it is PyInstaller's alias for a part of setuptools, and excluding an alias fails the build.
if sys.version_info < (3, 12):
    UNUSED_MODULES.append("distutils")
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(cocoa|offscreen|wayland(-generic)?|windows|xcb)\."
    r"|iconengines/|imageformats/(lib)?qsvg\.|printsupport/|styles/"
    r"|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdgdesktopportal"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
LANGUAGES = "|".join(path.stem for path in (GAME / "resources" / "translations").glob("*.qm"))
# What only the other plugins need, Qt's other translations, and the software OpenGL of Windows.
UNUSED_QT = re.compile(
    r"Qt6?(Egl|Pdf|Qml|Quick|VirtualKeyboard|WlShell)|opengl32sw"
    rf"|PySide6/(Qt/)?translations/(?!qtbase_({LANGUAGES})\.qm)"
)
# Linux's own libraries stay outside, but for those that a desktop may lack or have under another name.
CARRIED_LIBRARIES = [
    *("libbz2.*", "libffi.*", "libsqlite3.*"),
    *(f"libxcb-{name}.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]


def is_used(entry):
    name = Path(entry[0]).as_posix()
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.+)", name):
        return QT_PLUGINS.match(plugin[1])
    return not UNUSED_QT.search(name)


def prepared(name):
    return str(WORK / name) if (WORK / name).exists() else None


analysis = Analysis(
    [str(GAME / "__main__.py")],
    datas=[
        (str(GAME / "resources"), "seabattle_qt/resources"),
        # autobahn reads these as it is imported.
        *collect_data_files("autobahn", includes=["nvx/*.c"]),
        *collect_data_files("wormhole_mailbox_server", includes=["db-schemas/channel-*.sql"]),
    ],
    # zeroconf's compiled modules import one another unseen.
    hiddenimports=[*NAMED_MODULES, "_cffi_backend", *collect_submodules("zeroconf")],
    # As files, so that they can be replaced as the LGPL asks.
    module_collection_mode={"zeroconf": "py"},
    excludes=UNUSED_MODULES,
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(CARRIED_LIBRARIES)
binaries = list(filter(is_used, analysis.binaries))
datas = list(filter(is_used, analysis.datas))

executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="seabattle",
    console=sys.platform == "linux",
    icon=prepared("icon.ico") if sys.platform == "win32" else None,
    version=prepared("version.txt") if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(executable, binaries, datas, name="seabattle", upx=False)

if sys.platform == "linux":
    # numpy's and Qt's libraries were rewritten by patchelf, and strip can corrupt those.
    patched = re.compile(r"/(numpy|PySide6|shiboken6|[^/]+\.libs)/")
    strippable = [
        Path(folder.name, "_internal", name)
        for name, source, kind in binaries
        if kind != "SYMLINK" and not patched.search(source)
    ]
    subprocess.run(["strip", "--strip-unneeded", *strippable], check=True)
elif sys.platform == "darwin":
    information = plistlib.loads((WORK / "Info.plist").read_bytes())
    BUNDLE(
        folder,
        name="Sea Battle.app",
        icon=prepared("icon.icns"),
        bundle_identifier=information["CFBundleIdentifier"],
        info_plist=information,
    )

# The licences are gathered from this list.
entries = [*analysis.scripts, *analysis.pure, *binaries, *datas]
sources = sorted(source for _, source, kind in entries if kind != "SYMLINK" and source not in (None, "-"))
(WORK / "bundled.txt").write_text("\n".join(sources), encoding="utf-8")
