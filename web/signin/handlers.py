"""The handlers for signing in and out."""

import secrets
from http import HTTPStatus
from urllib.parse import quote

from aiohttp import hdrs, web

from club.browser.sign_ins import BrowserRefusal
from club.refusals import Refused
from presentation.i18n import _
from web.core import visitors
from web.core.markup import block_html
from web.core.showing import document, explain_refusal
from web.core.site import SITE, Site


async def show_sign_in(request: web.Request) -> web.Response:
    with visitors.writing_for(request, None):
        return document(
            "signin/templates/sign_in.html", text=_("Signing in…"), leads_home=False
        )


async def sign_in(request: web.Request) -> web.Response:
    """Take a ticket, and answer with the address to go to, or else with the reason."""
    site = request.app[SITE]
    ticket = (await request.read()).decode(errors="replace")
    secret = None
    try:
        secret = await _redeem(site, ticket, visitors.held_secret(request))
    except Refused as refusal:
        # A link that is opened again still leads to its table in the same browser.
        is_signed_in = await visitors.find_visitor(request) is not None
        if not is_signed_in or refusal.reason is not BrowserRefusal.BAD_TICKET:
            with visitors.writing_for(request, None):
                reason = block_html(explain_refusal(site, refusal))
            return web.Response(text=str(reason), status=HTTPStatus.FORBIDDEN)

    response = web.Response(text=await _first_address(request))
    if secret:
        visitors.set_cookie(site, response, secret)
    return response


async def _redeem(site: Site, ticket: str, held_secret: str) -> str:
    if site.owner and secrets.compare_digest(ticket.encode(), site.owner.key.encode()):
        return await site.sign_ins.sign_in(site.owner.user_id)
    return await site.sign_ins.redeem(ticket, held_secret)


async def _first_address(request: web.Request) -> str:
    owner = request.app[SITE].owner
    table_id = (await owner.deal()).id if owner else request.query.get("table")
    return f"/tables/{quote(table_id, safe='')}" if table_id else "/"


async def sign_out(request: web.Request) -> web.Response:
    site = request.app[SITE]
    visitor = await visitors.find_visitor(request)
    if visitor:
        await site.sign_ins.sign_out(visitor)
    response = web.Response(status=HTTPStatus.SEE_OTHER, headers={hdrs.LOCATION: "/"})
    visitors.delete_cookie(site, response)
    return response
