"""What anyone can do: look events up, enter one, and follow it."""

from collections.abc import Callable

from club.club import Club
from club.events import entering
from club.events.event import KIND, Event
from club.events.service import Events
from club.tables.table import Table
from cogs.core.routes import Malformed
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.access import may_see, seen, seen_in_its_server
from cogs.events.screens import personal, standings
from cogs.events.spreadsheet import results_file
from cogs.settings import ask_for_zone
from cogs.ui.parts import Screen


@routes.events.handler
async def list_events(tap: Tap, page: int = 0) -> None:
    listed = await Events.of(tap.club).listed(tap.guild_id, tap.caller.user_id)
    await tap.answer.edit_or_send(
        personal.events(
            [it for it in listed if may_see(tap, it.channel_id, it.is_theirs)], page
        )
    )


@routes.event.handler
async def show(tap: Tap, event_id: str, page: int = 0) -> None:
    await tap.answer.edit_or_send(await _in_full(tap, event_id, page))


@routes.event_of.handler
async def show_for_a_table(tap: Tap, table: Table) -> None:
    if table.origin.kind != KIND:
        raise Malformed
    await tap.answer.send_private(await _in_full(tap, table.origin.key))


@routes.event_table.handler
async def my_table(tap: Tap, event_id: str) -> None:
    await _show_part(tap, await seen_in_its_server(tap, event_id))


@routes.event_csv.handler
async def download(tap: Tap, event_id: str) -> None:
    await tap.answer.send_private(results_file(await seen(tap, event_id)))


@routes.attend.handler
async def attend(tap: Tap, event_id: str) -> None:
    event = await seen_in_its_server(tap, event_id)
    # Before anything is stored of a stranger who would be refused.
    entering.require_room(event, tap.caller.user_id)
    person, has_left = await tap.person(), await _has_left_their_game(tap, event)
    event = await Events.of(tap.club).change(
        event_id, lambda it: entering.attend(it, person, has_left)
    )
    await _show_part(tap, event)
    if not event.is_night and not tap.preferences.zone:
        await tap.answer.send_private(ask_for_zone())


@routes.withdraw.handler
async def withdraw(tap: Tap, event_id: str) -> None:
    await seen_in_its_server(tap, event_id)
    user_id = tap.caller.user_id
    await _show_part(
        tap,
        await Events.of(tap.club).change(
            event_id, lambda it: entering.withdraw(it, user_id)
        ),
    )


async def wins(
    club: Club, guild_id: int, user_id: int, can_see: Callable[[int], bool]
) -> str:
    won = await Events.of(club).won_by(guild_id, user_id)
    return standings.wins(
        len(won), [name for name, channel_id in won if can_see(channel_id)]
    )


async def _has_left_their_game(tap: Tap, event: Event) -> bool:
    game = event.game_of(event.player_of(tap.caller.user_id))
    tables = await tap.club.tables.get_many([game.table_id] if game else [])
    return any(table.seat_of(tap.caller.user_id) is None for table in tables)


async def _in_full(tap: Tap, event_id: str, page: int = 0) -> Screen:
    event, in_server = await seen(tap, event_id), tap.interaction.guild_id is not None
    return personal.event(
        event, tap.caller, page, in_server, await _has_left_their_game(tap, event)
    )


async def _show_part(tap: Tap, event: Event) -> None:
    has_left = await _has_left_their_game(tap, event)
    await tap.answer.edit_or_send(personal.my_part(event, tap.caller.user_id, has_left))
