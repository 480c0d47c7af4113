"""A .deb and a portable .tar.xz."""

from pathlib import Path


def prepare(work: Path, version: str) -> None:
    """A Linux executable carries neither an icon nor a version."""
