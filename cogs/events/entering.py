"""What anyone can do with events: look them up, enter or leave one, and follow it."""

import asyncio
from collections.abc import Callable
from functools import partial

from club.bars import require_not_barred
from club.club import Club
from club.events import entering
from club.events.event import KIND, Event
from club.events.games import list_dropouts
from club.events.service import Events
from club.servers.settings import GuildSettings
from club.tables.table import Table
from cogs.core.downloads import send_download
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.access import load_event_in_server, load_visible_event, may_see_event
from cogs.events.screens import between_games, personal, standings
from cogs.events.spreadsheet import results_file
from cogs.settings import ask_for_zone
from cogs.ui.parts import Item, Screen

# Looking events up


async def list_command(tap: Tap) -> None:
    await list_events(tap)


@routes.events.handler
async def list_events(tap: Tap, page: int = 0) -> None:
    all_events = await Events.of(tap.club).list_in_server(
        tap.guild_id, tap.caller.user_id
    )
    visible_events = [
        event
        for event in all_events
        if may_see_event(tap, event.channel_id, takes_part=event.is_theirs)
    ]
    await tap.answer.edit_or_send(personal.event_list(visible_events, page))


@routes.event.handler
async def show_event(tap: Tap, event_id: str, page: int = 0) -> None:
    event_screen = await _build_event_screen(tap, event_id, page)
    await tap.answer.edit_or_send(event_screen)


@routes.event_of.handler
async def show_event_of_table(tap: Tap, table: Table) -> None:
    if table.origin.kind != KIND:
        raise MalformedId  # The table was not opened by an event.
    event_screen = await _build_event_screen(tap, event_id=table.origin.key)
    await tap.answer.send_private(event_screen)


async def _build_event_screen(tap: Tap, event_id: str, page: int = 0) -> Screen:
    event = await load_visible_event(tap, event_id)
    has_left_game = await _has_caller_left_game(tap, event)
    return personal.event_details(
        event,
        tap.caller,
        page,
        in_server=tap.interaction.guild_id is not None,
        has_left_game=has_left_game,
    )


@routes.event_csv.handler
async def send_spreadsheet(tap: Tap, event_id: str) -> None:
    event = await load_visible_event(tap, event_id)
    settings = await GuildSettings.load(tap.club, event.guild_id)
    build = partial(asyncio.to_thread, results_file, event, settings.zone)
    await send_download(tap, build)


async def describe_wins(
    club: Club, guild_id: int, user_id: int, can_see: Callable[[int], bool]
) -> str:
    """Return the lines about a player's won events, for their statistics.

    Every win is counted, but only those in channels that the reader can see are named.
    """
    wins = await Events.of(club).list_won_by(guild_id, user_id)
    visible_names = [name for name, channel_id in wins if can_see(channel_id)]
    return standings.wins_summary(len(wins), visible_names)


async def list_coming_games(
    club: Club, user_id: int, guild_id: int | None
) -> list[Item]:
    """Return the sections of `/skullking games` for leagues that are between games."""
    leagues = await Events.of(club).list_leagues_between_games(user_id)
    return [
        between_games.league_section(league, user_id, guild_id) for league in leagues
    ]


# Taking part


@routes.event_table.handler
async def show_my_table(tap: Tap, event_id: str) -> None:
    event = await load_event_in_server(tap, event_id)
    await _show_callers_status(tap, event)


@routes.attend.handler
async def attend(tap: Tap, event_id: str) -> None:
    """Enter the caller, check them in or let them rejoin, whichever applies."""
    event = await load_event_in_server(tap, event_id)
    # `tap.person()` stores a new user, so anyone who cannot enter is refused before it.
    require_not_barred(tap.club, event.guild_id, tap.caller.user_id)
    entering.require_room(event, tap.caller.user_id)

    person = await tap.person()
    table = await _find_callers_table(tap, event)
    has_dropped_out = table is not None and person.player.id in list_dropouts(table)
    event = await Events.of(tap.club).attend(event, person, has_dropped_out)
    await _show_callers_status(tap, event)

    # An event is a live game night or an async league. A league's clocks count a
    # player's waking hours, which depend on their time zone.
    is_league = not event.is_game_night
    if is_league and not tap.preferences.zone:
        await tap.answer.send_private(ask_for_zone())


@routes.withdraw.handler
async def withdraw(tap: Tap, event_id: str) -> None:
    await load_event_in_server(tap, event_id)  # This refuses those who may not see it.
    event = await Events.of(tap.club).change(
        event_id, lambda latest: entering.withdraw(latest, tap.caller.user_id)
    )
    await _show_callers_status(tap, event)


async def _show_callers_status(tap: Tap, event: Event) -> None:
    has_left_game = await _has_caller_left_game(tap, event)
    status_screen = personal.my_status(event, tap.caller.user_id, has_left_game)
    await tap.answer.edit_or_send(status_screen)


async def _has_caller_left_game(tap: Tap, event: Event) -> bool:
    """Return whether the caller has left their table in the running round."""
    table = await _find_callers_table(tap, event)
    return table is not None and table.seat_of(tap.caller.user_id) is None


async def _find_callers_table(tap: Tap, event: Event) -> Table | None:
    """Return the running table at which the caller was seated, if it can be loaded."""
    game = event.game_of(event.player_of(tap.caller.user_id))
    if game is None:
        return None
    tables = await tap.club.tables.get_many([game.table_id])
    return tables[0] if tables else None
