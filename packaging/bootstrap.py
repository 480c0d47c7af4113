"""Set the game up in a virtual environment inside the checkout, then play, test or build it."""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

# To reach this message the whole file must parse under an old Python, so it avoids newer syntax.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Sea Battle needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

USAGE = "usage: bootstrap.py play [game options] | test [pytest options] | build [build options]"
CHECKOUT = Path(__file__).resolve().parent.parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# Says what the last finished install was made from. It is empty until the first one finishes.
STAMP = VENV / "bootstrap.stamp"
# A library's newest release may have no wheel for this system. Preferring an older wheel is not enough for
# cryptography, as the newest pyOpenSSL would still ask for its newest release.
WITHOUT_COMPILERS = ("--prefer-binary", "--only-binary", "cryptography")
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")

ESSENTIAL_QT_FILES = (
    *(f"Qt{module}.abi3.so" for module in ("Gui", "Widgets", "Svg", "Network", "Test")),
    "Qt/plugins/platforms/libqoffscreen.so",
    "Qt/libexec/uic",
    "lupdate",
    "lrelease",
)
X11_PLUGIN = "Qt/plugins/platforms/libqxcb.so"

FONT = "a font"
DEBIAN_PACKAGES = {
    FONT: "fonts-dejavu-core",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb.so.1": "libxcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}


class SetupError(Exception):
    """Its message is all that the user is shown."""


def say(message: str) -> None:
    print(f"bootstrap: {message}", file=sys.stderr)


def output_of(*command: str | Path) -> str:
    """What the command prints, which is nothing if it cannot even start."""
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    except OSError:
        return ""


def run(*command: str | Path, failure: str) -> None:
    if subprocess.call(command) != 0:
        raise SetupError(failure)


def has_apt() -> bool:
    return Path("/etc/debian_version").exists() and shutil.which("apt-get") is not None


def current_names(packages: set[str], available: list[str]) -> list[str]:
    """Ubuntu 24.04 and Debian 13 renamed some libraries when they moved to 64-bit time."""
    return sorted(f"{name}t64" if f"{name}t64" in available else name for name in packages)


def apt_install(packages: set[str]) -> bool:
    sudo = [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo"]
    if sudo and shutil.which("sudo") is None:
        say(f"there is no sudo, so ask root to run: apt-get install {' '.join(sorted(packages))}")
        return False
    apt_get = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    say(f"system packages are missing; running {' '.join([*sudo, 'apt-get update'])}")
    # One unreachable source fails the update, though the others may serve.
    subprocess.call([*apt_get, "update"])
    names = current_names(packages, output_of("apt-cache", "pkgnames").split())
    say(f"installing {' '.join(names)}")
    install = [*apt_get, "install", "--yes", "--no-install-recommends", "--no-remove", *names]
    return subprocess.call(install, stdout=subprocess.DEVNULL) == 0


def missing_libraries(files: list[Path]) -> set[str]:
    lines = output_of("ldd", *files).splitlines()
    return {line.split()[0] for line in lines if line.endswith("=> not found")}


def has_font() -> bool:
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS)


def system_lacks(pyside: Path) -> set[str]:
    libraries = missing_libraries([pyside / name for name in (*ESSENTIAL_QT_FILES, X11_PLUGIN)])
    return libraries if has_font() else libraries | {FONT}


def provide_for_qt(pyside: Path) -> None:
    lacking = system_lacks(pyside)
    packages = {DEBIAN_PACKAGES[name] for name in lacking if name in DEBIAN_PACKAGES}
    if packages and has_apt():
        apt_install(packages)
        lacking = system_lacks(pyside)
    if lacking:
        advice = f"install what Qt lacks with your package manager: {', '.join(sorted(lacking))}"
        if missing_libraries([pyside / name for name in ESSENTIAL_QT_FILES]):
            raise SetupError(advice)
        # Wayland and the tests need nothing of X11's, and fonts may be kept elsewhere.
        say(f"if no window or no text appears, {advice}")


def provide_for_building() -> None:
    if not has_apt():
        return
    # The game runs without Wayland's library, but the package's dependencies cannot be worked out.
    packages = {"binutils", "dpkg-dev", "libwayland-cursor0"}
    packages.add("icu-devtools")  # For ICU's licence text.
    if sys.base_prefix == "/usr":
        # Debian's Python runs without the shared library that a frozen program is made from.
        packages.add(f"libpython3.{sys.version_info.minor}")
    if output_of("dpkg-query", "--status", *packages).count("install ok installed") < len(packages):
        apt_install(packages)


def find_pyside() -> Path | None:
    folder = output_of(PYTHON, "-I", "-c", "import PySide6; print(PySide6.__path__[0])").strip()
    return Path(folder) if folder else None


def make_venv() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        package = f"python3.{sys.version_info.minor}-venv"
        if not (has_apt() and apt_install({package})):
            raise SetupError(f"this Python has no ensurepip module; install it (on Debian: {package})")
    say(f"making {VENV}")
    run(sys.executable, "-m", "venv", "--clear", VENV, failure=f"could not make {VENV}")
    STAMP.touch()


def install_project(with_dev_tools: bool) -> None:
    # An editable install points at the checkout, so moving the checkout outdates it too.
    source = hashlib.sha256(bytes(CHECKOUT) + (CHECKOUT / "pyproject.toml").read_bytes()).hexdigest()
    extra = "[dev]" if with_dev_tools else ""
    installed = STAMP.read_text(errors="replace") if STAMP.exists() else None
    if installed in (source + extra, source + "[dev]") and find_pyside():
        return
    if installed == "" or not output_of(PYTHON, "-m", "pip", "--version"):
        make_venv()
    say("installing the game and the Python packages it needs, which can take a few minutes")
    pip_install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    project = ("--editable", f"{CHECKOUT}{extra}")
    run(*pip_install, *WITHOUT_COMPILERS, *project, failure="pip could not install the game; see above")
    # pip leaves an editable project uncompiled, which would slow down its first start.
    output_of(PYTHON, "-m", "compileall", "-q", CHECKOUT / "seabattle_qt")
    STAMP.write_text(source + extra)


def become_python(*arguments: str) -> None:
    """Hand over to the environment's Python, so that signals and the exit status are its own."""
    if sys.platform == "win32":
        # Windows has no true exec. The child gets Ctrl+C as well, and decides what it means.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, (PYTHON, *arguments))


def set_up(with_dev_tools: bool) -> None:
    install_project(with_dev_tools)
    if sys.platform == "linux":
        pyside = find_pyside()
        if pyside is None:
            raise SetupError(f"PySide6 does not load; delete {VENV} and try again")
        provide_for_qt(pyside)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["play"]:
        set_up(with_dev_tools=False)
        become_python("-P", "-m", "seabattle_qt", *arguments[1:])
    elif arguments[:1] == ["test"]:
        set_up(with_dev_tools=True)
        os.chdir(CHECKOUT)
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        become_python("-m", "pytest", "-n", "auto", "--maxprocesses", "4", *arguments[1:])
    elif arguments[:1] == ["build"]:
        set_up(with_dev_tools=False)
        provide_for_building()
        become_python(str(CHECKOUT / "packaging" / "build.py"), *arguments[1:])
    elif arguments in (["-h"], ["--help"]):
        print(USAGE)
    else:
        sys.exit(USAGE)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (SetupError, OSError) as error:
        sys.exit(f"bootstrap: {error}")
    except KeyboardInterrupt:
        sys.exit("bootstrap: interrupted; run it again to finish")
