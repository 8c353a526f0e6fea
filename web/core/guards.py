"""The checks that every request has to pass, and the headers of every answer."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from web.core.site import SITE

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
    """Refuse a socket, or a request that changes something, from a foreign origin."""
    if request.method not in _READING_METHODS or is_socket(request):
        if request.headers.get(hdrs.ORIGIN) != request.app[SITE].url:
            raise web.HTTPForbidden(text="This request comes from another origin.")
    return await handler(request)


def is_socket(request: web.Request) -> bool:
    return hdrs.UPGRADE in request.headers


async def add_security_headers(
    _request: web.Request, response: web.StreamResponse
) -> None:
    response.headers.update(_SECURITY_HEADERS)
    # A page may hold a hand of cards, so only the static files may be kept.
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
