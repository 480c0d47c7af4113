"""An .app in a .dmg, signed and notarised when the secrets are set."""

import base64
import json
import os
import platform
import plistlib
import re
import secrets
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

from PIL import Image

from installers import APPLICATION_ID, OLDEST_MACOS, BuildError, emptied, run, self_test
from installers.icons import icon_image
from installers.texts import by_language

_NOTARY_OPTIONS = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}
# ctypes and cffi make their callbacks in memory that the hardened runtime would not let them run.
_ENTITLEMENTS = {"com.apple.security.cs.allow-unsigned-executable-memory": True}
_PAUSES_BETWEEN_TRIES = (5, 10, 20, 40, 60, 60, 60)  # In seconds.


def prepare(work: Path, version: str) -> None:
    # The Dock's icons fill about four fifths of their square, and ours has a thin margin already.
    icon = Image.new("RGBA", (1024, 1024))
    icon.paste(icon_image(880), (72, 72))
    icon.save(work / "icon.icns")
    information = {
        "CFBundleIdentifier": APPLICATION_ID,
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(by_language()),
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": _oldest_system(),
        "NSBonjourServices": ["_seabattle._tcp"],
        "NSLocalNetworkUsageDescription": "This lets you play a friend who is on the same network.",
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "NSRequiresAquaSystemAppearance": False,
    }
    (work / "Info.plist").write_bytes(plistlib.dumps(information))


def package(program: Path, work: Path, dist: Path, version: str) -> list[Path]:
    credentials = _notary_credentials()
    download = dist / f"seabattle-{version}-macos-{platform.machine()}.dmg"
    if os.environ.get("MACOS_CERTIFICATE"):
        entitlements = work / "entitlements.plist"
        entitlements.write_bytes(plistlib.dumps(_ENTITLEMENTS))
        with _signing_options() as signing:
            _sign_bundle(program, *signing, "--options=runtime", "--entitlements", entitlements)
            _make_image(program, work, download)
            run("codesign", *signing, download)
    else:
        # The licences were added after PyInstaller sealed the bundle, and a broken seal reads as damage.
        _sign_bundle(program, "--sign", "-")
        _make_image(program, work, download)
    if credentials:
        _notarise(download, credentials)
    return [download]


def _oldest_system() -> str:
    """The newest macOS that Qt or any installed wheel asks for."""
    # A wheel's tag has no minor version, so Qt's says 14.0.
    oldest = tuple(map(int, OLDEST_MACOS.split(".")))
    for distribution in distributions():
        tags = re.findall(r"macosx_(\d+)_(\d+)", distribution.read_text("WHEEL") or "")
        oldest = max(oldest, min(((int(major), int(minor)) for major, minor in tags), default=oldest))
    return f"{oldest[0]}.{oldest[1]}"


def _notary_credentials() -> list[str]:
    if not any(os.environ.get(name) for name in _NOTARY_OPTIONS.values()):
        return []
    if missing := [
        name for name in ("MACOS_CERTIFICATE", *_NOTARY_OPTIONS.values()) if not os.environ.get(name)
    ]:
        raise BuildError(f"notarising also needs {', '.join(missing)}")
    return [word for option, name in _NOTARY_OPTIONS.items() for word in (option, os.environ[name])]


@contextmanager
def _signing_options() -> Iterator[list[str | Path]]:
    """codesign's options for the certificate, which is in a keychain of its own while they are in use."""
    usual_keychains = shlex.split(run("security", "list-keychains", "-d", "user", capture=True))
    with TemporaryDirectory() as scratch:
        certificate, keychain = Path(scratch, "certificate.p12"), Path(scratch, "build.keychain-db")
        certificate.write_bytes(base64.b64decode(os.environ["MACOS_CERTIFICATE"]))
        password, key = os.environ.get("MACOS_CERTIFICATE_PASSWORD", ""), secrets.token_hex()
        run("security", "create-keychain", "-p", key, keychain)
        try:
            run("security", "set-keychain-settings", "-t", "3600", keychain)
            run("security", "unlock-keychain", "-p", key, keychain)
            run("security", "import", certificate, "-k", keychain, "-P", password, "-T", "/usr/bin/codesign")
            # Without this, codesign waits for a click in a dialog.
            partitions = ("-S", "apple-tool:,apple:", "-k", key, keychain)
            run("security", "set-key-partition-list", *partitions, capture=True)
            run("security", "list-keychains", "-d", "user", "-s", keychain, *usual_keychains)
            yield ["--sign", "Developer ID Application", "--keychain", keychain, "--timestamp"]
        finally:
            # This takes it off the search list too.
            run("security", "delete-keychain", keychain)


def _sign_bundle(bundle: Path, *options: str | Path) -> None:
    run("codesign", "--force", "--deep", "--all-architectures", *options, bundle)
    run("codesign", "--verify", "--deep", "--strict", bundle)
    # A signature can forbid what the unsigned program was allowed.
    self_test(bundle)


def _make_image(bundle: Path, work: Path, download: Path) -> None:
    volume = emptied(work / "dmg")
    run("ditto", bundle, volume / bundle.name)
    (volume / "Applications").symlink_to("/Applications")
    # ULMO is LZMA, the smallest of hdiutil's formats.
    layout = ("-volname", "Sea Battle", "-fs", "HFS+", "-format", "ULMO")
    command = ("hdiutil", "create", "-ov", *layout, "-srcfolder", volume, download)
    # On GitHub's Macs it fails now and then with "Resource busy", at times several times in a row.
    for pause in _PAUSES_BETWEEN_TRIES:
        with suppress(BuildError):
            run(*command)
            return
        sleep(pause)
    run(*command)


def _notarise(download: Path, credentials: list[str]) -> None:
    options = (*credentials, "--wait", "--output-format", "json")
    verdict = json.loads(run("xcrun", "notarytool", "submit", download, *options, capture=True))
    # notarytool succeeds whenever it gets an answer, a refusal included.
    if verdict["status"] != "Accepted":
        run("xcrun", "notarytool", "log", verdict["id"], *credentials)
        raise BuildError(f"Apple did not notarise {download.name}: {verdict['status']}")
    run("xcrun", "stapler", "staple", download)
