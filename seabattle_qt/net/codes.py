"""Codes and addresses as people type them, and the codes on which two games meet again."""

import hmac
import re
from urllib.parse import urlsplit

_CODE = re.compile(r"[0-9]{1,40}(-[a-z0-9]+){1,8}")
_LONGEST = 200


def tidy(text: str) -> str | None:
    """The code in the text, whatever its case and whatever stands between its words, or None."""
    code = "-".join(re.findall(r"[^\W_]+", text.lower())) if len(text) <= _LONGEST else ""
    return code if _CODE.fullmatch(code) else None


def reunion_code(secret: str, number: int) -> str:
    """Both sides derive the same sequence. The relay sees the digits, and learns nothing of the rest."""
    digest = hmac.digest(bytes.fromhex(secret), f"reunion {number}".encode(), "sha256")
    return f"{int.from_bytes(digest[:12])}-{digest[12:].hex()}"


def is_relay_address(text: str) -> bool:
    try:
        address = urlsplit(text)
        return (
            address.scheme in ("ws", "wss")
            and bool(address.hostname)
            and address.port != 0
            and text.isprintable()
            and " " not in text
        )
    except ValueError:
        return False
