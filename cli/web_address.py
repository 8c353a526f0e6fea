"""Reading the address at which browsers reach the card table.

The page compares this address with the origin of each request, letter for letter. So it
is rewritten in the form in which a browser sends an origin.
"""

import re
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"([a-z0-9_-]+\.)*[a-z][a-z0-9_-]*")
_PRIVATE_NAME_ENDINGS = (".localhost", ".local", ".lan", ".home.arpa", ".internal")


def parse_web_url(text: str) -> str:
    """Return the address as an origin, such as "https://cards.example.org".

    Raise a `ValueError` whose text completes the sentence "NAME must be …".
    """
    # compose.yaml puts https:// before SKULLKING_DOMAIN, which may have its own.
    text = re.sub("^https://https?://", "https://", text, flags=re.IGNORECASE)
    address = _split(text)
    if address.scheme not in _DEFAULT_PORTS:
        raise ValueError("an address that starts with https:// or http://")
    if "@" in address.netloc:
        raise ValueError("an address without a user name or password")
    if address.path.strip("/") or address.query or address.fragment:
        raise ValueError("an address with no path, since the page needs a whole host")

    host = _normalise_host(address.hostname or "")
    if address.scheme == "http" and not _is_private(host):
        raise ValueError(
            "an https:// address unless its host is on a private network, "
            "since plain http would let others read players' sign-ins and cards"
        )
    if ":" in host:
        host = f"[{host}]"
    if address.port in (None, _DEFAULT_PORTS[address.scheme]):
        return f"{address.scheme}://{host}"
    return f"{address.scheme}://{host}:{address.port}"


def port_reached_directly(web_url: str) -> int | None:
    """Return the port that a plain http address names, which needs no proxy."""
    address = urlsplit(web_url)
    return address.port if address.scheme == "http" else None


def _split(text: str) -> SplitResult:
    try:
        address = urlsplit(text)
    except ValueError as error:
        raise ValueError("an address such as https://cards.example.org") from error

    bad_port = ValueError("an address whose port is from 1 to 65535")
    try:
        port = address.port
    except ValueError as error:
        raise bad_port from error
    if port == 0:
        raise bad_port
    return address


def _normalise_host(host: str) -> str:
    if not host.isascii():
        raise ValueError("an address whose host is in ASCII, in its xn-- form")
    if _HOST_NAME.fullmatch(host):
        return host
    try:
        ip = ip_address(host)
    except ValueError as error:
        raise ValueError("an address with a host name or an IP address") from error
    if ip.is_unspecified:
        raise ValueError(f"an address that a browser can open, which {ip} is not")
    return ip.compressed


def _is_private(host: str) -> bool:
    if _HOST_NAME.fullmatch(host):
        return "." not in host or host.endswith(_PRIVATE_NAME_ENDINGS)
    return not ip_address(host).is_global
