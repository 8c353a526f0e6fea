"""Serving a page: first as a document, and then as a socket at the same address."""

import re
from collections.abc import Callable
from http import HTTPStatus

from aiohttp import WSCloseCode, web

from club.browser.sign_ins import BrowserRefusal, Visitor
from club.refusals import Reason, Refused
from club.store.errors import StoreError
from presentation.i18n import _
from web.core import connections, guards, refusals
from web.core.pages import LivePage
from web.core.site import SITE, Site
from web.core.sockets import Closing, PageSocket, close_websocket, new_websocket
from web.core.templates import render
from web.core.visitors import find_visitor, writing_for

OpenPage = Callable[[Site, Visitor], LivePage]

_STATUS_BY_REASON = {
    BrowserRefusal.SIGNED_OUT: HTTPStatus.UNAUTHORIZED,
    Reason.NO_SUCH_TABLE: HTTPStatus.NOT_FOUND,
    Reason.TOO_FAST: HTTPStatus.TOO_MANY_REQUESTS,
}


async def show_page(request: web.Request, open_page: OpenPage) -> web.StreamResponse:
    visitor = await find_visitor(request)
    with writing_for(request, visitor):
        if guards.is_socket(request):
            return await _serve_socket(request, visitor, open_page)
        try:
            page = await _admit(request.app[SITE], visitor, open_page)
        except Refused as refusal:
            return refusal_page(request, refusal)
        return document(page.template, regions=page.draw().final_regions)


def number_in_query(request: web.Request, name: str) -> int | None:
    text = request.query.get(name, "")
    return int(text) if re.fullmatch("[0-9]{1,4}", text) else None


def document(
    template: str, status: int = HTTPStatus.OK, **values: object
) -> web.Response:
    html = render(template, **values)
    return web.Response(text=html, content_type="text/html", status=status)


def refusal_page(request: web.Request, refusal: Refused) -> web.Response:
    is_signed_out = refusal.reason is BrowserRefusal.SIGNED_OUT
    return document(
        "core/templates/notice.html",
        _STATUS_BY_REASON.get(refusal.reason, HTTPStatus.FORBIDDEN),
        text=explain_refusal(request.app[SITE], refusal),
        leads_home=not is_signed_out,
    )


def explain_refusal(site: Site, refusal: Refused) -> str:
    if site.owner and isinstance(refusal.reason, BrowserRefusal):
        return _("Open the whole address that `skullking play` has printed.")
    return refusals.explain(refusal)


async def _admit(site: Site, visitor: Visitor | None, open_page: OpenPage) -> LivePage:
    """Return the loaded page, or raise `Refused` if the visitor may not see it."""
    if visitor is None:
        raise Refused(BrowserRefusal.SIGNED_OUT)
    site.page_load_limit.count_or_refuse(visitor.user_id)
    page = open_page(site, visitor)
    await page.load()
    await page.check_membership()
    return page


async def _serve_socket(
    request: web.Request, visitor: Visitor | None, open_page: OpenPage
) -> web.WebSocketResponse:
    # A browser does not tell a script why a socket was refused. So every socket is
    # accepted, and one that is not wanted is closed with a code.
    websocket = new_websocket()
    await websocket.prepare(request)
    connections.lift_deadline(request)
    code: int = WSCloseCode.INTERNAL_ERROR
    try:
        code = await _run_socket(request.app[SITE], websocket, visitor, open_page)
    except StoreError:
        code = WSCloseCode.TRY_AGAIN_LATER
    finally:
        await close_websocket(websocket, code)
        if request.transport:
            request.transport.abort()  # This frees what a browser has left unread.
    return websocket


async def _run_socket(
    site: Site,
    websocket: web.WebSocketResponse,
    visitor: Visitor | None,
    open_page: OpenPage,
) -> int:
    """Keep a page up to date, and return the code with which to close its socket."""
    if visitor and not site.sockets.has_room_for(visitor.user_id):
        return Closing.TOO_MANY
    try:
        page = await _admit(site, visitor, open_page)
    except Refused as refusal:
        is_too_fast = refusal.reason is Reason.TOO_FAST
        return Closing.TOO_MANY if is_too_fast else Closing.NO_ACCESS
    assert visitor is not None
    # Other sockets may have taken the room while Discord was being asked.
    if not site.sockets.has_room_for(visitor.user_id):
        return Closing.TOO_MANY

    def system_time() -> float:
        return site.club.clock.as_system_time(site.club.clock())

    socket = PageSocket(websocket, page, visitor.user_id, site.tap_limit, system_time)
    site.sockets.add(socket)
    try:
        return await socket.run()
    finally:
        site.sockets.remove(socket)
