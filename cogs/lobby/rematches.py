"""The Rematch button under a game's result.

The first tap by someone who played opens a new lobby. Later taps, by anyone, join it.
The button can also be tapped in a DM, where Discord says nothing about the server.
"""

from dataclasses import replace
from functools import partial

from club import access
from club.people.players import Person
from club.servers.settings import GuildSettings
from club.tables import lobby
from club.tables.change import Change
from club.tables.status import Status
from club.tables.table import Table
from cogs.core.hosting import why_no_table
from cogs.core.tap import Tap
from cogs.lobby import routes
from presentation.i18n import _


@routes.rematch.handler
async def open_or_join_rematch(tap: Tap, previous: Table) -> None:
    access.require_rematch_allowed(previous)
    if _is_from_dm(tap) and not await _may_write_in_channel_of(tap, previous):
        await tap.answer.send_private(_cannot_open_there())
        return

    # A problem here only stops a rematch from opening. An open one can still be joined.
    problem = await _why_rematch_cannot_open(tap, previous)
    is_new = False
    async with tap.club.locks[f"rematch of {previous.id}"]:
        # Load it again, since another tap may have opened a rematch in the meantime.
        previous = await tap.club.tables.get(previous.id)
        rematch = await _find_open_rematch(tap, previous)
        if rematch is None and not problem:
            rematch = await _open_rematch(tap, previous)
            is_new = True

    if rematch is None:
        await tap.answer.send_private(problem or _cannot_open_there())
        return
    if not await _may_know_of(tap, rematch):
        await tap.answer.send_private(
            _("The rematch is in a channel that you cannot see.")
        )
        return

    has_joined = await _join_if_possible(tap, rematch, previous)
    if (is_new or has_joined) and _is_lobby_in_view(tap, rematch):
        await tap.answer.acknowledge()  # The caller can see their seat in the lobby.
        return
    directions = _(
        "The rematch is **{table}**, in {place}.",
        table=rematch.name,
        place=f"<#{rematch.place.id}>",
    )
    await tap.answer.send_private(directions)


def _is_from_dm(tap: Tap) -> bool:
    return tap.interaction.guild_id is None


async def _may_write_in_channel_of(tap: Tap, table: Table) -> bool:
    """Ask Discord whether the caller may write in a table's channel."""
    writable_channels = await tap.services.api.channels_writable_by(
        table.guild_id, tap.caller.user_id, [table.place.channel_id]
    )
    return bool(writable_channels)


async def _why_rematch_cannot_open(tap: Tap, previous: Table) -> str | None:
    """Explain why the rematch's channel cannot take a new table, or return None."""
    if not _is_from_dm(tap):
        return await why_no_table(tap)

    settings = await tap.services.load_usable_settings(previous.guild_id)
    channel_id = previous.place.channel_id
    bot_may_write = tap.services.api.may_write(channel_id)
    if bot_may_write and settings.allows(channel_id, parent_id=None):
        return None
    return _cannot_open_there()


def _cannot_open_there() -> str:
    return _(
        "I cannot open a table there now. "
        "Use `/skullking new` in a channel that takes one."
    )


async def _find_open_rematch(tap: Tap, previous: Table) -> Table | None:
    """Return the game's rematch, if it has one that is not over."""
    if not previous.result.rematch:
        return None
    rematch = await tap.club.tables.get(previous.result.rematch)
    return None if rematch.status.is_over else rematch


async def _open_rematch(tap: Tap, previous: Table) -> Table:
    """Open a lobby like the previous game's, and record it as that game's rematch.

    It opens in the channel of the tap or, from a DM, in the previous game's channel.
    """
    access.require_own_game(tap.tables.asker, previous)
    guild_id = previous.guild_id
    settings = await GuildSettings.load(tap.club, guild_id)
    channel_id = previous.place.channel_id if _is_from_dm(tap) else tap.channel_id

    async with access.admitting_host(tap.club, tap.caller.user_id, guild_id):
        host = await _load_caller_with_server_name(tap, previous)
        unsaved_table = tap.club.tables.new_lobby(guild_id, channel_id, host)
        unsaved_table.terms.policy = settings.policy
        unsaved_table.place.language = settings.language or previous.place.language
        set_up = partial(lobby.copy_setup, previous=previous)
        kept_out = await access.find_guests_kept_out(tap.club, unsaved_table, set_up)
        rematch = await tap.club.tables.open(
            unsaved_table, partial(set_up, kept_out=kept_out)
        )

    def record_rematch(change: Change) -> None:
        change.table.result.rematch = rematch.id

    await tap.club.tables.change(previous.id, record_rematch)
    return rematch


async def _may_know_of(tap: Tap, rematch: Table) -> bool:
    """Return whether the caller may be told of the rematch.

    The rematch may be in a different channel from the previous game.
    """
    if await access.may_see(tap.tables.asker, rematch):
        return True
    return _is_from_dm(tap) and await _may_write_in_channel_of(tap, rematch)


async def _join_if_possible(tap: Tap, rematch: Table, previous: Table) -> bool:
    """Seat the caller in the rematch's lobby, and return whether they have joined now.

    Nothing happens if they have a seat already, or if the game has begun.
    """
    is_seated = rematch.seat_of(tap.caller.user_id) is not None
    if is_seated or rematch.status is not Status.LOBBY:
        return False
    load_person = partial(_load_caller_with_server_name, tap, previous)
    await access.sit_down(
        tap.club, rematch, tap.caller.user_id, load_person, lobby.join
    )
    return True


async def _load_caller_with_server_name(tap: Tap, previous: Table) -> Person:
    """Return the caller as a person, under the name that they have in the server.

    A tap from a DM does not tell that name, so it is taken from the previous game.
    """
    person = await tap.person()
    if tap.caller.name:  # This is None in a DM.
        return person
    in_previous_game = previous.people.get(person.player.id)
    if in_previous_game is None:
        return person
    return replace(person, name=in_previous_game.name)


def _is_lobby_in_view(tap: Tap, rematch: Table) -> bool:
    """Return whether the caller tapped a public message in the rematch's channel."""
    if tap.source.is_ephemeral:
        return False
    return tap.interaction.channel_id == rematch.place.channel_id
