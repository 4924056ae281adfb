"""The names that this server answers to, and the address at which a friend can reach it."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import segno
from markupsafe import Markup
from starlette.requests import HTTPConnection

from kettou.web.settings import Settings

# An address set aside for documentation. Nothing is sent to it: its route shows which interface is the LAN's.
_ANYWHERE = ("192.0.2.1", 9)


@dataclass(frozen=True)
class ShareAddress:
    url: str
    is_local: bool  # only this computer can open it

    @property
    def qr_code(self) -> Markup:
        return Markup(segno.make_qr(self.url).svg_inline(omitsize=True, border=3, dark="#000", light="#fff"))


def is_our_host(name: str, settings: Settings) -> bool:
    """Any other name may be another site's, pointed at this computer. A bare IP address cannot be."""
    named = ("localhost", settings.host.lower(), urlsplit(settings.public_url or "").hostname)
    return name in named or _as_ip(name) is not None or (not is_loopback(settings.host) and name in _machine_names())


def is_loopback(host: str) -> bool:
    address = _as_ip(host)
    return host == "localhost" if address is None else address.is_loopback


def is_every_interface(host: str) -> bool:
    address = _as_ip(host)
    return address is not None and address.is_unspecified


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def outside_url(settings: Settings) -> str | None:
    """Where other devices find this server, if they can."""
    if settings.public_url:
        return settings.public_url
    host = lan_address() if is_every_interface(settings.host) else settings.host
    return None if host is None or is_loopback(host) else url_of(host, settings.port)


def shareable(connection: HTTPConnection, settings: Settings, path: str) -> ShareAddress:
    """The address of `path` for another device. One by which the visitor came from outside is known to work."""
    used = f"{'https' if connection.url.is_secure else 'http'}://{connection.url.netloc}"
    name = connection.url.hostname or ""
    came_from_outside = not (is_loopback(name) or is_every_interface(name))
    outside = used if came_from_outside and not settings.public_url else outside_url(settings)
    return ShareAddress((outside or used) + path, is_local=outside is None)


def lan_address() -> str | None:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unsent:
        unsent.connect(_ANYWHERE)
        return str(unsent.getsockname()[0])
    with suppress(OSError, UnicodeError):  # a LAN with no way out has no such route
        return next((ip for ip in socket.gethostbyname_ex(socket.gethostname())[2] if not is_loopback(ip)), None)
    return None


def _as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.strip("[]"))
    except ValueError:
        return None


@cache
def _machine_names() -> tuple[str, str]:
    name = socket.gethostname().lower()
    return name, f"{name.removesuffix('.local')}.local"
