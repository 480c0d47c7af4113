"""The names that people give themselves."""

from unicodedata import normalize

LONGEST_NAME = 40


def one_line(text: str) -> str:
    """With nothing invisible in it. Of a text far too long for a name, only the start is read."""
    start = text.lstrip()[: 10 * LONGEST_NAME]
    return " ".join("".join(character if character.isprintable() else " " for character in start).split())


def tidy_name(text: str) -> str:
    return one_line(text)[:LONGEST_NAME].strip()


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, spaces or the way their letters are encoded."""
    folded = normalize("NFKC", tidy_name(name)).casefold()
    # Capitals do not tell the Turkish letters i and ı apart.
    return folded.replace("ı", "i").replace("i\N{COMBINING DOT ABOVE}", "i")
