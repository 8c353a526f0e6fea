"""Finding out who is behind a request, and which language they read."""

from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import hdrs, web
from yarl import URL

from club.browser.sign_ins import SIGN_IN_SECONDS, Visitor
from presentation.i18n import ENGLISH, catalogues, using_language
from presentation.text import converting_times
from web.core.site import SITE, Site

# Browsers call Norwegian "nb" or "nn", and Discord calls it "no".
_OUR_LANGUAGE_BY_BROWSERS = {"nb": "no", "nn": "no", "pt": "pt-BR"}


async def find_visitor(request: web.Request) -> Visitor | None:
    return await request.app[SITE].sign_ins.visitor(held_secret(request))


def held_secret(request: web.Request) -> str:
    """Return the secret in the request's cookie, or "" if it has none."""
    return request.cookies.get(_cookie_name(request.app[SITE]), "")


def set_cookie(site: Site, response: web.StreamResponse, secret: str) -> None:
    response.set_cookie(
        _cookie_name(site),
        secret,
        max_age=int(SIGN_IN_SECONDS),
        httponly=True,
        secure=_is_secure(site),
        samesite="Lax",
    )


def delete_cookie(site: Site, response: web.StreamResponse) -> None:
    response.set_cookie(_cookie_name(site), "", max_age=0, secure=_is_secure(site))


def _is_secure(site: Site) -> bool:
    return site.url.startswith("https:")


def _cookie_name(site: Site) -> str:
    """Return a name with the port in it, since all ports of a host share cookies."""
    # With this prefix, a browser lets no other host set the cookie.
    prefix = "__Host-" if _is_secure(site) else ""
    return f"{prefix}skullking-{URL(site.url).port}"


def language_of(request: web.Request, visitor: Visitor | None) -> str:
    """Return the visitor's language in Discord, or else the one their browser wants."""
    if visitor and visitor.language:
        return visitor.language
    # Browsers list languages with the most wanted first, as in "de-AT,de;q=0.9,en".
    for wish in request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(","):
        code = wish.partition(";")[0].partition("-")[0].strip().lower()
        code = _OUR_LANGUAGE_BY_BROWSERS.get(code, code)
        if code in catalogues():
            return code
    return ENGLISH


@contextmanager
def writing_for(request: web.Request, visitor: Visitor | None) -> Iterator[None]:
    """Within the block, word everything for the reader of this request."""
    clock = request.app[SITE].club.clock
    with (
        using_language(language_of(request, visitor), cards_as_words=True),
        converting_times(clock.as_system_time),
    ):
        yield
