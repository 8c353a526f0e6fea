"""The services that all pages share."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from aiohttp import web

from club.browser.sign_ins import SignIns
from club.club import Club
from club.tables.limits import TAPS_PER_SECOND, Throttle
from club.tables.table import Table
from web.core.open_sockets import OpenSockets

REACTION_BURST = 4
"""After this many at once, reactions may come at a tenth of the rate of taps."""
PAGE_LOAD_BURST = 30
"""After this many at once, pages may be loaded at a fifth of the rate of taps."""


class Owner(NamedTuple):
    """The one person for whom `skullking play` runs a site."""

    user_id: int
    key: str
    """The secret that signs a browser in, any number of times."""
    deal: Callable[[], Awaitable[Table]]
    """A function that returns their game under way, or else deals one."""


class Site:
    def __init__(
        self,
        club: Club,
        url: str,
        taps_per_second: float = TAPS_PER_SECOND,
        owner: Owner | None = None,
    ) -> None:
        self.club = club
        self.url = url
        """The origin at which browsers reach the site, with no slash at its end."""
        self.owner = owner
        self.sign_ins = club.features[SignIns]
        self.tap_limit = Throttle(club.clock, taps_per_second)
        self.page_load_limit = Throttle(
            club.clock, taps_per_second / 5, PAGE_LOAD_BURST
        )
        """The limit on documents and sockets, each of which costs a call to Discord."""
        self.reaction_limit = Throttle(club.clock, taps_per_second / 10, REACTION_BURST)
        self.sockets = OpenSockets()

        club.tables.listeners.append(self._on_table_changed)
        self.sign_ins.listeners.append(self.sockets.wake_pages_of)

    def _on_table_changed(self, table: Table) -> None:
        self.sockets.wake_pages_about(table.id)
        # A person's list of games may not have this table yet.
        for person in table.people.values():
            if person.player.user_id is not None:
                self.sockets.wake_pages_about(person.player.user_id)


SITE = web.AppKey("site", Site)
