"""Compile the Designer forms and the translations. Run it after a change to ui/ or to any text.

python packaging/tools/generate.py [FOLDER]     FOLDER is a copy of the project; this checkout by default
"""

import json
import re
import subprocess
import sys
import sysconfig
import tomllib
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import PySide6


def _run(tool: str, *arguments: str | Path) -> str:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def _only_used(code: str, imports: re.Match[str]) -> str:
    used = [name for name in re.findall(r"\w+", imports[2]) if len(re.findall(rf"\b{name}\b", code)) > 1]
    return f"from {imports[1]} import {', '.join(used)}\n" if used else ""


def compile_forms(root: Path) -> None:
    for source in sorted((root / "ui").rglob("*.ui")):
        # The compiler's banner names its version, which would make the output stale with every update of Qt.
        code = re.sub(r"\A(#.*\n|\n)+", "", _run("uic", source))
        # It imports dozens of classes that it does not use, and each costs time at every start.
        code = re.sub(r"from (PySide6\.\w+) import \(([^)]*)\)\n", partial(_only_used, code), code)
        name = source.relative_to(root / "ui")
        banner = f"# Generated from ui/{name.as_posix()} by packaging/tools/generate.py. Do not edit.\n\n"
        target = root / "seabattle_qt" / "gui" / "forms" / name.with_suffix(".py")
        target.write_text(banner + code, encoding="utf-8", newline="\n")


def compile_translations(root: Path) -> None:
    code = [
        path for path in sorted((root / "seabattle_qt").rglob("*.py")) if path.parent.parent.name != "forms"
    ]
    sources = [*code, *sorted((root / "ui").rglob("*.ui"))]
    with TemporaryDirectory() as scratch:
        sources.append(Path(scratch) / "voyage.py")
        sources[-1].write_text(_voyage_as_code(root), encoding="utf-8")
        for catalogue in sorted((root / "resources" / "translations").glob("*.ts")):
            # English needs a catalogue for its plurals alone.
            scope = ["-pluralonly"] if catalogue.stem == "en" else []
            _run(
                "lupdate", "-silent", "-no-obsolete", "-locations", "none", *scope, *sources, "-ts", catalogue
            )
            _run("lrelease", "-silent", catalogue)


def _voyage_as_code(root: Path) -> str:
    """The voyage's texts, in a form that Qt's scanner reads."""
    table = tomllib.loads((root / "resources" / "voyage.toml").read_text(encoding="utf-8"))
    things = [
        *table["livery"],
        *table["water"],
        *(stop for water in table["water"] for stop in water["stop"]),
    ]
    texts = (thing[field] for thing in things for field in ("name", "line") if field in thing)
    return "".join(f'QT_TRANSLATE_NOOP("Stops", {json.dumps(text, ensure_ascii=False)})\n' for text in texts)


if __name__ == "__main__":
    if PySide6.__version_info__[:2] < (6, 12):
        sys.exit("generate: this needs PySide6 6.12 or later. Earlier tools write other catalogues.")
    project = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2]
    compile_forms(project)
    compile_translations(project)
