"""zeroconf, which announces and browses. Each function runs on a thread of its own until ``stopped``."""

import logging
import secrets
import time
from collections.abc import Callable
from functools import partial
from ipaddress import IPv4Interface
from threading import Event

from zeroconf import (
    BadTypeInNameException,
    DNSQuestionType,
    IPVersion,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from seabattle_qt.net.nearby import announcements, network
from seabattle_qt.net.nearby.announcements import SERVICE, Announcement

log = logging.getLogger(__name__)
# It warns, with a traceback, of each packet that a pulled cable keeps from leaving.
logging.getLogger("zeroconf").setLevel(logging.ERROR)

# In seconds. A browser asks ever less often and believes an answer for an hour, so it starts afresh in
# rounds. That also drops a host that was killed, and follows a change of network.
ROUND = 4
_FORGOTTEN_AFTER = 9
_ADDRESS_CHECK = 1
_MOST_HEARD = 2000


def announce(port: int, fields: Callable[[], dict[str, str]], stopped: Event) -> None:
    while not stopped.is_set():
        own = network.interfaces()
        if not (zeroconf := _start(own)):
            stopped.wait(ROUND)
            continue
        # A random name says nothing of this computer, and needs no probing for a conflict.
        name = secrets.token_hex(8)
        service = ServiceInfo(
            SERVICE,
            f"{name}.{SERVICE}",
            port=port,
            properties=fields(),
            server=f"{name}.local.",
            addresses=[each.packed for each in own],
        )
        with zeroconf:
            zeroconf.register_service(service, cooperating_responders=True)
            while not stopped.wait(_ADDRESS_CHECK) and network.interfaces() == own:
                pass


def browse(heard: dict[str, Announcement], stopped: Event) -> None:
    """Keeps ``heard`` up to date, by the name of each service."""
    heard_at: dict[str, float] = {}

    def note(
        own: list[IPv4Interface],
        zeroconf: Zeroconf,
        service_type: str,
        name: str,
        state_change: ServiceStateChange,
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            heard.pop(name, None)
        elif (name in heard or len(heard) < _MOST_HEARD) and (found := _read(zeroconf, name, own)):
            heard[name], heard_at[name] = found, time.monotonic()

    while not stopped.is_set():
        own = network.interfaces()
        if zeroconf := _start(own):
            # An answer by unicast could go to another program that shares the port.
            handlers: list[Callable[..., None]] = [partial(note, own)]
            with zeroconf:
                browser = ServiceBrowser(zeroconf, SERVICE, handlers, question_type=DNSQuestionType.QM)
                stopped.wait(ROUND)
                browser.cancel()
        else:
            stopped.wait(ROUND)
        for name, when in list(heard_at.items()):
            if time.monotonic() - when > _FORGOTTEN_AFTER:
                del heard_at[name]
                heard.pop(name, None)


def _start(own: list[IPv4Interface]) -> Zeroconf | None:
    try:
        return Zeroconf([str(each.ip) for each in own])
    except OSError as error:
        log.warning("Multicast DNS cannot be used: %s", error)
        return None


def _read(zeroconf: Zeroconf, name: str, own: list[IPv4Interface]) -> Announcement | None:
    try:
        service = ServiceInfo(SERVICE, name)
    except BadTypeInNameException:
        return None
    service.load_from_cache(zeroconf)
    if not (host := network.nearest(service.parsed_addresses(IPVersion.V4Only), own)):
        return None
    return announcements.read(network.Address(host, service.port or 0), service.properties)
