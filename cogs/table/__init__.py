"""Playing: the hand, the public table, and what else people do there."""

import asyncio
from functools import partial

from club.tables import reach
from club.tables.table import KIND
from cogs.core.commands import Bot, Input
from cogs.core.which_table import at_my_table
from cogs.delivery.open_hands import HandScreens
from cogs.i18n import N_
from cogs.table import actions, away, orders, routes, typed_cards  # noqa: F401  (handlers join their routes on import)
from cogs.table.deleted_boards import TIMER_KIND, DeletedBoards
from cogs.table.screens import hand
from cogs.table.screens.pictures import draw_the_usual_cards
from cogs.table.sender import TableSender, repost

__all__ = ["repost", "setup"]


def setup(bot: Bot) -> None:
    services, add = bot.services, bot.commands.add
    draw = partial(hand.hand, origins=services.slots.origins)
    services.hands.screens = HandScreens(draw, hand.paused, hand.replaced)
    services.delivery.senders[KIND] = partial(TableSender, services)
    services.delivery.watchers[KIND] = partial(reach.note_delivery, bot.club.tables)
    deleted_boards = DeletedBoards(bot.club, services.runtime.patrol)
    services.delivery.deletions.listeners[KIND] = deleted_boards.note_deletion
    bot.club.timers.handlers[TIMER_KIND] = deleted_boards.replace
    if services.runtime.pictures:
        services.slots.jobs["Drawing the deck"] = partial(
            asyncio.to_thread, draw_the_usual_cards
        )

    card = Input(N_("One of your legal cards"), suggest=typed_cards.card_suggestions)
    add(
        "hand",
        N_("Show your cards, privately"),
        at_my_table(routes.hand, unlisted_too=True),
    )
    bid = at_my_table(
        routes.bid, unlisted_too=True, prefer=lambda view: view.bidding_round
    )
    add("bid", N_("Place or change your secret bid"), bid)
    add("play", N_("Play a card"), typed_cards.play_typed, card=card)
    add(
        "table",
        N_("Bring the table to the bottom of its channel"),
        at_my_table(routes.table, watching=True),
    )
    standings = at_my_table(
        routes.standings,
        watching=True,
        unlisted_too=True,
        prefer=lambda view: view.game,
    )
    add("standings", N_("Show the scores so far"), standings)
    add("games", N_("List your tables, those waiting on you first"), actions.games)
    add(
        "away",
        N_("Stop your clocks for a few days, or let a stand-in play"),
        lambda tap: away.away(tap),
    )
    add(
        "end",
        N_("Close a lobby, or vote to end a game early"),
        at_my_table(routes.end, watching=True),
    )
