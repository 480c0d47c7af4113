"""This computer's addresses on the local network, and a host's address as people type it."""

import os
import re
import unicodedata
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

from seabattle_qt.formats.pasted import visible

# A host takes this port if it is free, so that a guest can find it again with nothing but its address.
USUAL_PORT = 27310
LOOPBACK = "127.0.0.1"
EXAMPLE = "192.168.1.20"

_ADDRESS = re.compile(
    r"(?<![0-9])(?P<host>[0-9]+(?P<dot>\. ?|,)[0-9]+(?:(?P=dot)[0-9]+){2,})"
    # After a colon and a space, a number that words follow is the code's.
    r"(?: ?:(?: (?![0-9]+[\W_]*[a-zA-Z]))?(?P<port>[0-9]+))?"
)


class AddressError(ValueError):
    def __init__(self, typed: str) -> None:
        self.typed = typed[:40]
        super().__init__(f"{self.typed!r} is not an address such as {EXAMPLE}")


class Address(NamedTuple):
    """Where a host listens."""

    host: str
    port: int

    def __str__(self) -> str:
        return self.host if self.port == USUAL_PORT else f"{self.host}:{self.port}"


def loopback_only() -> bool:
    """Whether play nearby is kept within this computer. Nothing is then announced or looked for."""
    return bool(os.environ.get("SEABATTLE_LOOPBACK_ONLY"))


def interfaces() -> list[IPv4Interface]:
    """Those of a home network come first. Loopback counts only if there is no other."""
    import ifaddr

    adapters = () if loopback_only() else ifaddr.get_adapters()
    found = {IPv4Interface((ip.ip, ip.network_prefix)) for each in adapters for ip in each.ips if ip.is_IPv4}
    outward = sorted((each for each in found if not each.is_loopback), key=_rank)
    return outward or [IPv4Interface(f"{LOOPBACK}/8")]


def _rank(interface: IPv4Interface) -> tuple[object, ...]:
    # Virtual adapters mostly take 172.x.x.x, or the first address of their network.
    first = interface.ip == interface.network.network_address + 1
    return interface.is_link_local, first, interface.packed[0] == 172, interface.packed[0] != 192, interface


def nearest(hosts: Iterable[str], own: list[IPv4Interface]) -> str | None:
    """The announced address to call. It is on a network of ours, so a stranger cannot send us elsewhere."""
    announced = list(map(IPv4Address, hosts))
    near = [host for interface in own for host in announced if host in interface.network]
    # Two computers may give their virtual adapters the same address.
    near.sort(key=lambda host: any(host == interface.ip for interface in own))
    return str(near[0]) if near else None


def split_address(text: str) -> tuple[Address | None, str]:
    """The first address in the text, and the text with no address."""
    text = unicodedata.normalize("NFKC", visible(text))
    if not (found := _ADDRESS.search(text)):
        return None, text
    try:
        host = IPv4Address(bytes(map(int, found["host"].split(found["dot"]))))
        port = int(found["port"] or USUAL_PORT)
    except ValueError:
        raise AddressError(found[0]) from None
    if host.is_multicast or host.is_unspecified or host.is_reserved or not 0 < port < 2**16:
        raise AddressError(found[0])
    return Address(str(host), port), _ADDRESS.sub(" ", text)
