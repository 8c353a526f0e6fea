"""Listing finished games, replaying one, and sending its record."""

from functools import partial

import discord

from club import access
from club.league.history import load_history_page
from club.refusals import Reason, Refused
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import view_table
from cogs.core import permissions
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.history import routes, screens
from cogs.ui.parts import download
from game.record import Record, seed_hash
from presentation.i18n import _
from presentation.names import name_for_label

ALL_PLAYERS = 0
"""The player id that asks for the whole server's games."""

MAX_RECORDED_NAME_LENGTH = 40


async def history_command(tap: Tap, player: discord.User | None = None) -> None:
    player_id = ALL_PLAYERS
    if player:
        # A user who has never played gets an id that matches no game.
        player_id = await tap.club.people.player_id(player.id)
    await list_games(tap, player_id)


@routes.history.handler
async def list_games(tap: Tap, player_id: int = ALL_PLAYERS, page: int = 0) -> None:
    # The list leaves out the games in channels that the caller cannot see.
    can_see = partial(permissions.can_see_or_ask, tap.interaction, tap.services.api)
    games, has_more = await load_history_page(
        tap.club,
        tap.guild_id,
        reader=tap.caller,
        can_see=can_see,
        player_id=None if player_id == ALL_PLAYERS else player_id,
        number=page,
        size=screens.GAMES_PER_PAGE,
    )
    await tap.answer.edit_or_send(screens.history(games, player_id, page, has_more))


@routes.replay.handler
async def show_replay(
    tap: Tap,
    table: Table,
    round_number: int | None = None,
    trick_number: int = 1,
    _direction: str = "",
) -> None:
    """Show one trick of a game. Without a round, start a replay in a new message.

    `_direction` only keeps the ids of the two arrows distinct.
    """
    _require_cards_are_public(tap, table)
    view = view_table(table)
    step = screens.ReplayStep(round_number or 1, trick_number)
    if step not in screens.list_replay_steps(view):
        raise MalformedId

    replay = screens.replay(view, step.round_number, step.trick_number)
    if round_number:
        await tap.answer.edit_or_send(replay)
    else:
        await tap.answer.send_private(replay)


@routes.record.handler
async def send_record(tap: Tap, table: Table) -> None:
    _require_cards_are_public(tap, table)
    assert table.game
    seats = view_table(table).seats
    record = Record(
        table=table.name,
        rules=table.rules.to_json(),
        seed=table.seed,
        seed_hash=seed_hash(table.seed),
        seats=[name_for_label(seat.name, MAX_RECORDED_NAME_LENGTH) for seat in seats],
        totals=list(table.game.totals),
        moves=await tap.club.tables.load_moves(table),
    )
    text = _("Check every move and the shuffles with `skullking replay`.")
    file_name = f"skullking-{table.id}.json"
    await tap.answer.send_private(download(text, file_name, record.to_json()))


def _require_cards_are_public(tap: Tap, table: Table) -> None:
    """Raise `Refused` unless all of the game's cards may be shown."""
    if access.may_show_all_cards(tap.club, table):
        return
    if table.status is Status.FINISHED:
        # This game is over, but other people can still be dealt the same cards. The
        # feature that opened the table supplies the reason for the refusal.
        origin_words = tap.services.slots.origins[table.origin.kind]
        why_cards_are_secret = origin_words.secret
        raise Refused(why_cards_are_secret)
    raise Refused(Reason.NOT_FINISHED)
