"""The end of a game: who won, the final scores, and where to go from there."""

from typing import NamedTuple

from markupsafe import Markup

from club.tables.status import Status
from club.tables.views import TableView
from game.cards import MERMAIDS, PIRATES, SKULL_KING
from presentation.answers import seat_label
from presentation.faces import portrait_of
from presentation.results import headline, ranking, why_forfeited
from presentation.table.totals import bids_made, where_stand_ins_played
from presentation.text import channel_link
from web.core.templates import render
from web.ui.seats import initial_of

_CREST = (MERMAIDS[0], SKULL_KING, PIRATES[0])


class Standing(NamedTuple):
    seat: int
    place: int | None
    """The seat's place, or None in a game that was ended early."""
    name: str
    initial: str
    total: int
    remark: str


def draw_ending(view: TableView, has_replay: bool, can_deal: bool) -> Markup:
    is_finished = view.status is Status.FINISHED
    standings = []
    if is_finished:
        standings = [_standing(view, seat, place) for place, seat in ranking(view)]
    elif view.game:
        standings = [_standing(view, seat, None) for seat in range(len(view.seats))]

    # The result in the channel has the ratings, and the way to a rematch.
    discord_address = ""
    if view.origin.in_channel:
        discord_address = channel_link(view.guild_id, view.place_id)

    return render(
        "table/templates/ending.html",
        is_finished=is_finished,
        crest=[portrait_of(view.rules.classic, card) for card in _CREST],
        headline=headline(view),
        standings=standings,
        my_seat=view.own.seat if view.own else None,
        stand_ins=where_stand_ins_played(view),
        replay_address=f"/tables/{view.id}/replay" if has_replay else "",
        discord_address=discord_address,
        can_deal=can_deal,
    )


def _standing(view: TableView, seat: int, place: int | None) -> Standing:
    name = seat_label(view, seat)
    remark = why_forfeited(view, seat) or bids_made(view, seat)
    return Standing(seat, place, name, initial_of(name), view.totals[seat], remark)
