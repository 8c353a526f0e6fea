"""Remembering which page of a DM hand is open, so that a redraw stays on that page.

A player can have their hand sent by DM. A `Focus` names one page of a hand.
"""

from collections.abc import Callable
from typing import NamedTuple

from club.tables.views import TableView
from club.tables.visits import VISIT_SECONDS
from cogs.ui.focus import Focus, follow_play, pin_round


class _OpenPage(NamedTuple):
    focus: Focus
    expires_at: float


class DmPages:
    """The open page of each hand that is sent by DM.

    A page is kept for `VISIT_SECONDS` after it is opened. After that, the hand goes
    back to its usual page.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._pages: dict[tuple[str, int], _OpenPage] = {}
        """The open pages, by table id and user id."""

    def turn_to(self, view: TableView, user_id: int, focus: Focus) -> None:
        """Record that the user has opened this page, and forget all expired pages."""
        now = self._clock()
        self._pages = {
            key: page for key, page in self._pages.items() if page.expires_at > now
        }
        # Pinning keeps the page on the round that it shows now.
        pinned = pin_round(view, focus)
        self._pages[view.id, user_id] = _OpenPage(pinned, now + VISIT_SECONDS)

    def focus_of(self, view: TableView, user_id: int) -> Focus:
        """Return the page to draw for the user, after moving it along with the play."""
        page = self._pages.get((view.id, user_id))
        if page is None or page.expires_at <= self._clock():
            return _usual_page(view)

        focus = follow_play(view, page.focus)
        self._pages[view.id, user_id] = _OpenPage(focus, page.expires_at)
        return focus


def _usual_page(view: TableView) -> Focus:
    """Return the usual page. In an async game it tells what the player has missed."""
    if view.own and not view.is_live:  # A spectator has no `own`.
        return Focus(since=view.own.seen_before_visit)
    return Focus()
