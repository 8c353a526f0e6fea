"""The checks that every request has to pass, and the headers of every answer."""

import logging
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from club.store.errors import StoreError
from web.core import connections
from web.core.site import SITE

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 4096

_READING_METHODS = (hdrs.METH_GET, hdrs.METH_HEAD)
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_SECURITY_HEADERS = {
    "Content-Security-Policy": _CONTENT_SECURITY_POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # With "no-referrer", browsers would send forms without their origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Check a request's host and origin, and only then pass it to its handler."""
    connections.restart_deadline(request)
    _require_our_host(request)
    if request.method not in _READING_METHODS or is_socket(request):
        _require_our_origin(request)
    try:
        return await handler(request)
    except StoreError as error:
        log.error("The database failed during a request for a page: %s", error)
        raise web.HTTPServiceUnavailable from error


def is_socket(request: web.Request) -> bool:
    return request.headers.get(hdrs.UPGRADE, "").strip().lower() == "websocket"


def _require_our_host(request: web.Request) -> None:
    """Refuse a request for another host, whose name somebody has pointed at us.

    The port is not compared, since some proxies leave it out.
    """
    our_url = request.app[SITE].url
    try:
        asked_host = urlsplit("//" + request.headers.get(hdrs.HOST, "")).hostname
    except ValueError:
        asked_host = None
    if asked_host != urlsplit(our_url).hostname:
        raise web.HTTPMisdirectedRequest(
            text=f"This site is at {our_url}. A proxy has to pass on the Host header."
        )


def _require_our_origin(request: web.Request) -> None:
    if request.headers.get(hdrs.ORIGIN) != request.app[SITE].url:
        raise web.HTTPForbidden(text="This request comes from another origin.")


async def add_security_headers(
    _request: web.Request, response: web.StreamResponse
) -> None:
    response.headers.update(_SECURITY_HEADERS)
    # A page may hold a hand of cards, so only the static files may be kept.
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
