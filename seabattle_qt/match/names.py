"""The names that people give themselves."""

LONGEST_NAME = 40


def tidy_name(text: str) -> str:
    """One short line with nothing invisible in it."""
    visible = (character if character.isprintable() else " " for character in text[: 10 * LONGEST_NAME])
    return " ".join("".join(visible).split())[:LONGEST_NAME].strip()
