"""The installers' texts, from each language's file in ``resources/translations``."""

import tomllib
from pathlib import Path

_FOLDER = Path(__file__).resolve().parents[2] / "resources" / "translations"


def by_language() -> dict[str, dict[str, str]]:
    """English comes first, since an installer falls back on its first language."""
    files = sorted(_FOLDER.glob("*.toml"), key=lambda path: (path.stem != "en", path.stem))
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8"))["installers"] for path in files}
