"""A per-user NSIS installer, signed by the command in WINDOWS_SIGN_COMMAND if that is set."""

import os
import re
import shlex
import shutil
from pathlib import Path, PureWindowsPath

from PIL import Image

from installers import BuildError, icons, run
from installers.texts import by_language

_SCRIPT = Path(__file__).with_suffix(".nsi")
_ICON_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
# Neither NSIS nor the Windows SDK puts itself on the PATH.
_USUAL_PLACES = {"makensis": "NSIS/makensis.exe", "signtool": "Windows Kits/10/bin/*/x64/signtool.exe"}
# The table 040904B0 and the translation both mean US English in Unicode.
_VERSION_DATA = """\
VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("040904B0", [
            StringStruct("CompanyName", "Sea Battle"),
            StringStruct("FileDescription", "Sea Battle"),
            StringStruct("FileVersion", "{version}"),
            StringStruct("InternalName", "seabattle"),
            StringStruct("OriginalFilename", "seabattle.exe"),
            StringStruct("ProductName", "Sea Battle"),
            StringStruct("ProductVersion", "{version}"),
        ])]),
        VarFileInfo([VarStruct("Translation", [0x0409, 0x04B0])]),
    ],
)
"""


def prepare(work: Path, version: str) -> None:
    *smaller, largest = images = [icons.icon_image(size) for size in _ICON_SIZES]
    largest.save(work / "icon.ico", sizes=[image.size for image in images], append_images=smaller)
    version_data = _VERSION_DATA.format(version=version, numbers=_four_numbers(version))
    (work / "version.txt").write_text(version_data, encoding="utf-8")


def package(program: Path, work: Path, dist: Path, version: str) -> list[Path]:
    installer = dist / f"seabattle-{version}-windows-x64-setup.exe"
    _sign(program / "seabattle.exe")
    contents = sorted(program.rglob("*"))
    removals = work / "removals.nsh"
    removals.write_text(_removals(program, contents), encoding="utf-8")
    (work / "languages.nsh").write_text(_languages(), encoding="utf-8-sig")
    _side_panel().save(work / "panel.bmp")
    definitions = {
        "PROGRAM": program.resolve(),
        "REMOVALS": removals.resolve(),
        "LANGUAGES": (work / "languages.nsh").resolve(),
        "ICON": (work / "icon.ico").resolve(),
        "PANEL": (work / "panel.bmp").resolve(),
        "INSTALLER": installer.resolve(),
        "VERSION": version,
        "VERSION_NUMBERS": ".".join(map(str, _four_numbers(version))),
        "SIZE_IN_KIB": sum(path.stat().st_size for path in contents if path.is_file()) // 1024,
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    run(_tool("makensis"), "-V2", "-INPUTCHARSET", "UTF8", *options, _SCRIPT)
    _sign(installer)
    return [installer]


def _languages() -> str:
    fields = {"name": "${NAME}", "version": "${VERSION}", "build": "${OLDEST_BUILD}"}
    lines = []
    for texts in by_language().values():
        lines.append(f"!insertmacro MUI_LANGUAGE {texts['nsis']}")
        for key in "Welcome", "Farewell", "Unsupported", "Running", "NotRemoved":
            text = texts[key].format(folder=r"$LOCALAPPDATA\seabattle", **fields) + "\n\n$_CLICK" * (
                key == "Welcome"
            )
            escaped = text.replace('"', '$\\"').replace("\n", r"$\n")
            lines.append(f'LangString {key} ${{LANG_{texts["nsis"].upper()}}} "{escaped}"')
    return "\n".join(lines) + "\n"


def _four_numbers(version: str) -> tuple[int, ...]:
    """Windows has no place for a suffix such as rc1."""
    release = re.split(r"[^\d.]", version)[0].rstrip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def _side_panel() -> Image.Image:
    """For the first and last pages, at twice its usual size so that it stays sharp on a dense screen."""
    panel, icon = Image.new("RGB", (328, 628), "#dce9f7"), icons.icon_image(232)
    panel.paste(icon, (48, 48), icon)
    return panel


def _removals(program: Path, contents: list[Path]) -> str:
    """Every file by name, and each folder only if that empties it, so that nothing else is ever deleted."""

    def installed(path: Path) -> str:
        return "$INSTDIR\\" + str(PureWindowsPath(path.relative_to(program))).replace("$", "$$")

    files = [f'!insertmacro RemoveFile "{installed(path)}"\n' for path in contents if path.is_file()]
    folders = [f'RMDir "{installed(path)}"\n' for path in reversed(contents) if path.is_dir()]
    return "".join(files + folders)


def _sign(file: Path) -> None:
    """The file is the command's last argument."""
    words = shlex.shlex(os.environ.get("WINDOWS_SIGN_COMMAND", ""), posix=True)
    # As on Windows: only double quotes are special, and a backslash is part of a path.
    words.whitespace_split, words.quotes, words.escape, words.commenters = True, '"', "", ""
    try:
        command = list(words)
    except ValueError:
        raise BuildError("WINDOWS_SIGN_COMMAND has a quotation mark that is not closed") from None
    if command:
        run(_tool(command[0]), *command[1:], file)


def _tool(name: str) -> str | Path:
    programs = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))
    usual_place = _USUAL_PLACES.get(name.lower().removesuffix(".exe"))
    return shutil.which(name) or max(programs.glob(usual_place) if usual_place else (), default=Path(name))
