"""Build the program that needs no Python, test it, and pack it for the system that this runs on."""

import argparse
import os
import subprocess
import sys
import venv
import zipfile
from importlib import import_module
from pathlib import Path

import pins
from installers import CHECKOUT, BuildError, Installer, emptied, run, self_test

WORK = CHECKOUT / "build"
DIST = CHECKOUT / "dist"
SYSTEMS = {"linux": "linux", "darwin": "macos", "win32": "windows"}
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-installers", action="store_true", help="stop after the program's self-test")
    parser.add_argument(
        "--reuse-environment",
        action="store_true",
        help="take the libraries and the build extra from this Python, not from a fresh environment",
    )
    parser.add_argument("--wheel", type=Path, help="freeze this wheel instead of building one")
    return parser.parse_args(arguments)


def build_wheel() -> Path:
    folder = emptied(WORK / "wheel")
    run(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def fresh_python(wheel: Path) -> Path:
    environment = WORK / "environment"
    venv.create(environment, clear=True, symlinks=sys.platform != "win32", with_pip=True)
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if pinned := pins.for_this_python():
        versions = ["--constraint", pinned.as_uri()]
    else:
        print("No versions are pinned for this system and Python, so the newest are taken", flush=True)
        versions = []
    run(python, *PIP, "install", "--no-compile", "--only-binary", ":all:", *versions, f"{wheel}[build]")
    return python


def freeze(wheel: Path) -> Path:
    """The program's folder, which on macOS is the bundle."""
    # Ahead of the environment on the path, so that an editable install cannot stand in for the wheel.
    game = emptied(WORK / "game")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(game)
    output = emptied(WORK / "program")
    places = ("--distpath", output, "--workpath", emptied(WORK / "pyinstaller"))
    spec = CHECKOUT / "packaging" / "seabattle.spec"
    command = (sys.executable, "-P", "-m", "PyInstaller", "--log-level", "WARN", *places, spec)
    run(*command, environment={**os.environ, "PYTHONPATH": str(game)})
    return output / ("Sea Battle.app" if sys.platform == "darwin" else "seabattle")


def build(wheel: Path, *, with_installers: bool) -> list[Path]:
    from installers import licences  # It needs Qt, which only the build's environment has.

    version = wheel.name.split("-")[1]
    system: Installer = import_module(f"installers.{SYSTEMS[sys.platform]}")
    WORK.mkdir(exist_ok=True)
    system.prepare(WORK, version)
    print("Freezing the game", flush=True)
    program = freeze(wheel)
    bundled = [Path(line) for line in (WORK / "bundled.txt").read_text(encoding="utf-8").splitlines()]
    inside = program / "Contents" / "Resources" if sys.platform == "darwin" else program
    licences.collect(
        [file for file in bundled if not file.is_relative_to(WORK / "game")], inside / "licences"
    )
    self_test(program)
    if not with_installers:
        return [program]
    print("Packing the installers", flush=True)
    DIST.mkdir(exist_ok=True)
    return system.package(program, WORK, DIST, version)


def main(arguments: list[str]) -> int:
    options = parse(arguments)
    if sys.platform not in SYSTEMS:
        raise BuildError(f"there is no build for {sys.platform}")
    wheel = options.wheel.resolve() if options.wheel else build_wheel()
    if not zipfile.is_zipfile(wheel):
        raise BuildError(f"{wheel} is not a wheel")
    if not options.reuse_environment:
        print("Making a fresh environment", flush=True)
        python = fresh_python(wheel)
        return subprocess.call([python, __file__, *arguments, "--reuse-environment", "--wheel", wheel])
    for product in build(wheel, with_installers=not options.no_installers):
        print(f"Built {product}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(f"build: {error}")
