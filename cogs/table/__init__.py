"""Playing at a table: the private hand, the public messages, and all else done there.

Start with `hand.py`, which opens a player's hand, and `play.py`, which makes their
moves. `orders.py`, `offers.py` and `typed_cards.py` are other ways to play a card, and
`hand_taps.py` has the steps that these handlers share. `actions.py`, `away.py` and
`moving.py` handle what people do at a table besides playing.

The handlers do not send a table's public messages and DMs. `cogs.delivery` does that in
the background, and asks `sender.py` where each one goes and `messages.py` what it says.
The board is the public message that shows the game, and `deleted_boards.py` replaces it
if somebody deletes it.
"""

import asyncio
from functools import partial

from club.tables import reach
from club.tables.table import KIND as TABLE_KIND
from cogs.core.commands import Bot, CommandOption, Commands
from cogs.core.services import Services
from cogs.core.which_table import at_my_table
from cogs.delivery.open_hands import HandScreens

# Importing these modules joins their handlers to their routes.
from cogs.table import (  # noqa: F401
    actions,
    away,
    hand,
    moving,
    offers,
    orders,
    play,
    routes,
    typed_cards,
)
from cogs.table.deleted_boards import TIMER_KIND, DeletedBoards
from cogs.table.screens import hand as hand_screens
from cogs.table.screens.pictures import draw_the_usual_cards
from cogs.table.sender import TableSender, repost
from presentation.i18n import N_

__all__ = ["repost", "setup"]


def setup(bot: Bot) -> None:
    services = bot.services
    game_buttons = services.slots.game_buttons
    draw_hand = partial(
        hand_screens.hand, origins=services.slots.origins, game_buttons=game_buttons
    )
    draw_paused = partial(hand_screens.paused, game_buttons=game_buttons)
    services.hands.screens = HandScreens(draw_hand, draw_paused)
    if services.runtime.pictures:
        draw_deck = partial(asyncio.to_thread, draw_the_usual_cards)
        services.slots.jobs["Drawing the deck"] = draw_deck

    _set_up_delivery(services)
    _add_commands(bot.commands)


def _set_up_delivery(services: Services) -> None:
    club = services.club
    delivery = services.delivery
    delivery.senders[TABLE_KIND] = partial(TableSender, services)
    # A table is told whether its messages got through, since if not its clocks stop.
    delivery.watchers[TABLE_KIND] = partial(reach.note_delivery, club.tables)

    deleted_boards = DeletedBoards(club, seconds_apart=services.runtime.patrol)
    delivery.deletions.listeners[TABLE_KIND] = deleted_boards.note_deletion
    club.timers.handlers[TIMER_KIND] = deleted_boards.replace


def _add_commands(commands: Commands) -> None:
    # `at_my_table` finds the table that the caller means. `watching` lets that be one
    # where they have no seat, and `unlisted_too` one that lists of games leave out.
    # Among several tables, `prefer` keeps those for which it is true, if there are any.
    commands.add(
        "hand",
        N_("Show your cards, privately"),
        at_my_table(routes.hand, unlisted_too=True),
    )
    commands.add(
        "bid",
        N_("Place or change your secret bid"),
        at_my_table(
            routes.bid, unlisted_too=True, prefer=lambda view: view.bidding_round
        ),
    )
    commands.add(
        "play",
        N_("Play a card"),
        typed_cards.play_command,
        card=CommandOption(
            N_("One of your legal cards"), suggest=typed_cards.suggest_cards
        ),
    )
    commands.add(
        "table",
        N_("Bring the table to the bottom of its channel"),
        at_my_table(routes.table, watching=True),
    )
    commands.add(
        "standings",
        N_("Show the scores so far"),
        at_my_table(
            routes.standings,
            watching=True,
            unlisted_too=True,
            prefer=lambda view: view.game,
        ),
    )
    commands.add(
        "games",
        N_("List your tables, those waiting on you first"),
        actions.games_command,
    )
    commands.add(
        "away",
        N_("Stop your clocks for a few days, or let a stand-in play"),
        away.away_command,
    )
    commands.add(
        "end",
        N_("Close a lobby, or vote to end a game early"),
        at_my_table(routes.end, watching=True),
    )
