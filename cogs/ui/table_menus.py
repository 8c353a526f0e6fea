"""Tables as the options of a menu."""

from collections.abc import Sequence

import discord

from club.tables.seat import Control
from club.tables.views import TableView
from cogs.i18n import _
from cogs.ui.controls import MAX_OPTIONS
from cogs.ui.names import plain
from cogs.ui.text import dotted


def table_options(views: Sequence[TableView]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=view.name,
            value=view.id,
            description=dotted(_my_part(view), ", ".join(plain(seat.name) for seat in view.seats))[:100],
            emoji="⏳" if view.awaiting_me else None,
        )
        for view in views[:MAX_OPTIONS]
    ]


def stood_in_for(view: TableView) -> bool:
    return view.own is not None and view.seats[view.own.seat].control is Control.STAND_IN


def _my_part(view: TableView) -> str:
    if stood_in_for(view):
        return _("A stand-in holds your seat")
    return _("Your turn") if view.awaiting_me else ""
