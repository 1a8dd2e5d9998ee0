"""Where a server listens, what its links begin with, and the names that it answers to."""

from __future__ import annotations

import errno
import ipaddress
import os
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from rulekit.problems import RulekitError, printable

_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Address:
    base: str
    """What links begin with. It has no slash at its end."""
    names: frozenset[str]
    """Any other name in a request may be a stranger's, pointed at this machine."""
    is_local: bool
    """Whether the links work on this machine alone."""

    @classmethod
    def of(cls, host: str, port: int, public: str | None = None) -> Address:
        """`public` is the address of a tunnel or a proxy in front. Raises RulekitError."""
        number = _number(host)
        is_local = host == "localhost" or bool(number and number.is_loopback)
        machine = socket.gethostname().lower()
        names = {"localhost", host.lower(), *([] if is_local else [machine, f"{machine}.local"])}
        if public:
            if not (site := _site(public)) or not public.isprintable() or set(public) & set("?# "):
                raise RulekitError(printable(f'Write --public-url as https://example.org, not "{public}".'))
            return cls(public.rstrip("/"), frozenset({*names, site[1]}), False)
        shown = _on_the_network() if number and number.is_unspecified else host
        return cls(f"http://{f'[{shown}]' if ':' in shown else shown}:{port}", frozenset(names), is_local)

    def answers_to(self, host: str) -> bool:
        """For a Host header. A number is safe, as no stranger's page can make it lead elsewhere."""
        site = _site(f"http://{host}")
        return bool(site and (site[1] in self.names or _number(site[1])))

    def is_own_page(self, origin: str, host: str) -> bool:
        """For an Origin header, beside that Host header."""
        site = _site(origin)
        return bool(site and site in (_site(self.base), _site(f"{site[0]}://{host}")))


def listen(host: str, port: int) -> socket.socket:
    """Raises RulekitError."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise RulekitError(
                f"Port {port} is in use, perhaps by another rulekit. Choose another with --port."
            ) from None
        code = getattr(error, "errno", None) or 0
        why = os.strerror(code) if code > 0 else "there is no such address"
        raise RulekitError(printable(f'I cannot listen on "{host}", port {port}: {why}.')) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Each connection inherits it.
    return listener


def _site(url: str) -> tuple[str, str, int] | None:
    """The scheme, the name and the port."""
    try:
        parts = urlsplit(url)
        if parts.scheme in _USUAL_PORTS and parts.hostname and "@" not in parts.netloc:
            return parts.scheme, parts.hostname, parts.port or _USUAL_PORTS[parts.scheme]
    except ValueError:
        pass
    return None


def _number(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _on_the_network() -> str:
    """This machine's likeliest address on a home network. Containers' bridges mostly begin with 172."""
    found = [ipaddress.IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    usable.sort(key=lambda each: (not each.is_private, each.packed[0] != 192, each.packed[0] == 172))
    return str(usable[0]) if usable else "127.0.0.1"
