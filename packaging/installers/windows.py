"""A per-user NSIS installer, signed if WINDOWS_CERTIFICATE and WINDOWS_CERTIFICATE_PASSWORD are set."""

import base64
import os
import re
import shutil
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from PIL import Image

from installers import BuildError, icons, run

_SCRIPT = Path(__file__).with_suffix(".nsi")
_ICON_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_TIMESTAMP_SERVER = "http://timestamp.digicert.com"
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
    _side_panel().save(work / "panel.bmp")
    definitions = {
        "PROGRAM": program.resolve(),
        "REMOVALS": removals.resolve(),
        "ICON": (work / "icon.ico").resolve(),
        "PANEL": (work / "panel.bmp").resolve(),
        "INSTALLER": installer.resolve(),
        "VERSION": version,
        "VERSION_NUMBERS": ".".join(map(str, _four_numbers(version))),
        "SIZE_IN_KIB": sum(path.stat().st_size for path in contents if path.is_file()) // 1024,
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    run(_tool("makensis", "NSIS/makensis.exe"), "-V2", "-INPUTCHARSET", "UTF8", *options, _SCRIPT)
    _sign(installer)
    return [installer]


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
    encoded = os.environ.get("WINDOWS_CERTIFICATE")
    password = os.environ.get("WINDOWS_CERTIFICATE_PASSWORD")
    if not encoded and not password:
        return
    if not encoded or not password:
        raise BuildError("signing needs both WINDOWS_CERTIFICATE and WINDOWS_CERTIFICATE_PASSWORD")
    try:
        content = base64.b64decode("".join(encoded.split()), validate=True)
    except ValueError:
        raise BuildError("WINDOWS_CERTIFICATE is not base64") from None
    signtool = _tool("signtool", "Windows Kits/10/bin/*/x64/signtool.exe")
    with TemporaryDirectory() as scratch:
        certificate = Path(scratch, "certificate.pfx")
        certificate.write_bytes(content)
        timestamp = ("/tr", _TIMESTAMP_SERVER, "/td", "SHA256")
        run(signtool, "sign", "/f", certificate, "/p", password, "/fd", "SHA256", *timestamp, file)


def _tool(name: str, usual_place: str) -> str | Path:
    """Neither NSIS nor the Windows SDK puts itself on the PATH."""
    programs = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))
    return shutil.which(name) or max(programs.glob(usual_place), default=Path(name))
