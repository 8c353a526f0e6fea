"""The list of games as one person has it open."""

import asyncio
from collections.abc import Hashable

from aiohttp import web

from club.browser.sign_ins import Visitor
from club.refusals import Refused
from club.tables.table import Table
from club.tables.views import view_table
from web.core.pages import Beat, Line, Update
from web.core.showing import show_page
from web.core.site import SITE, Site
from web.core.visitors import find_visitor
from web.home.drawing import draw_games


async def show_home(request: web.Request) -> web.StreamResponse:
    return await show_page(request, HomePage)


async def deal(request: web.Request) -> web.Response:
    """Go to the game that `skullking play` has under way, or deal a new one."""
    owner = request.app[SITE].owner
    if owner is None or await find_visitor(request) is None:
        raise web.HTTPSeeOther("/")
    table = await owner.deal()
    raise web.HTTPSeeOther(f"/tables/{table.id}")


class HomePage:
    template = "home/templates/home.html"

    def __init__(self, site: Site, visitor: Visitor) -> None:
        self.topic: Hashable = visitor.user_id
        self._site = site
        self._visitor = visitor
        self._tables: list[Table] = []

    async def load(self) -> None:
        self._tables = await self._site.sign_ins.list_tables(self._visitor)

    async def check_membership(self) -> None:
        """Check each server. The games of one that the person has left are dropped."""
        guild_ids = {table.guild_id for table in self._tables}
        await asyncio.gather(*map(self._check_server, guild_ids))

    async def _check_server(self, guild_id: int) -> None:
        try:
            await self._site.sign_ins.require_membership(self._visitor, guild_id)
        except Refused:
            self._tables = [
                table for table in self._tables if table.guild_id != guild_id
            ]

    def draw(self) -> Update:
        views = [view_table(table, self._visitor.user_id) for table in self._tables]
        games = draw_games(views, can_deal=self._site.owner is not None)
        return Update(beats=[Beat({"games": str(games)})], address="/")

    async def handle(self, command: bytes, line: Line) -> None:
        """Do nothing, since the page has only links."""
