"""Opening a lobby: a new one, or a rematch."""

from dataclasses import replace

from club import access
from club.people.players import Person
from club.servers.settings import GuildSettings
from club.tables import lobby
from club.tables.change import Action, Change
from club.tables.messages import TableTopic
from club.tables.pace import Pace
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import view_table
from cogs.core import permissions
from cogs.core.hosting import may_open_thread, public_language, why_no_table
from cogs.core.tap import Tap
from cogs.i18n import _, speaking
from cogs.lobby import routes
from cogs.lobby.screens.lobby import lobby_screen
from cogs.settings import ask_for_zone


async def new(tap: Tap, pace: Pace | None = None) -> None:
    def set_up(change: Change) -> None:
        chosen = pace or change.table.terms.pace
        in_thread = chosen is not Pace.LIVE and may_open_thread(tap)
        lobby.set_pace(change, tap.caller, chosen, in_thread)

    if table := await _draw(tap):
        await _open(tap, table, set_up)


@routes.rematch.handler
async def rematch(tap: Tap, previous: Table) -> None:
    """The first tap by someone who played opens it. Later ones, by anyone, join it."""
    access.require_rematch_allowed(previous)
    in_server = tap.interaction.guild_id is not None
    if not (
        in_server
        or await tap.services.post.open_to(
            previous.guild_id, tap.caller.user_id, [previous.place.channel_id]
        )
    ):
        await tap.answer.send_private(_no_place_for_it())
        return
    problem = await _why_no_rematch(tap, previous)
    async with tap.club.locks[f"rematch of {previous.id}"]:
        previous = await tap.club.tables.get(previous.id)
        table = (
            await tap.club.tables.get(previous.result.rematch)
            if previous.result.rematch
            else None
        )
        opens = table is None or table.status.over
        if opens:
            table = None if problem else await _open_rematch(tap, previous)
    if table is None:
        await tap.answer.send_private(problem or _no_place_for_it())
        return
    if not await _may_know_of(tap, table):
        await tap.answer.send_private(
            _("The rematch is in a channel that you cannot see.")
        )
        return
    joins = table.status is Status.LOBBY and table.seat_of(tap.caller.user_id) is None
    if joins:
        async with access.room_for(tap.club, tap.caller.user_id):
            person = await _as_known(tap, previous)
            await tap.tables.change(table, lambda change: lobby.join(change, person))
    lobby_is_in_view = (
        not tap.source.is_private_message
        and tap.interaction.channel_id == table.place.channel_id
    )
    if (opens or joins) and lobby_is_in_view:
        await tap.answer.acknowledge()
    else:
        await tap.answer.send_private(
            _(
                "The rematch is **{table}**, in {place}.",
                table=table.name,
                place=f"<#{table.place.id}>",
            )
        )


async def _may_know_of(tap: Tap, rematch: Table) -> bool:
    """A rematch can be opened in another channel than the game that it follows."""
    if await access.may_see(tap.tables.asker, rematch):
        return True
    if tap.interaction.guild_id is not None:
        return False
    return bool(
        await tap.services.post.open_to(
            rematch.guild_id, tap.caller.user_id, [rematch.place.channel_id]
        )
    )


def _no_place_for_it() -> str:
    return _(
        "I cannot open a table there now. Use `/skullking new` in a channel that takes one."
    )


async def _why_no_rematch(tap: Tap, previous: Table) -> str | None:
    if tap.interaction.guild_id:
        return await why_no_table(tap)
    settings, channel_id = (
        await tap.services.mended_settings(previous.guild_id),
        previous.place.channel_id,
    )
    is_fit = tap.services.post.may_write(channel_id) and settings.allows(
        channel_id, None
    )
    return None if is_fit else _no_place_for_it()


async def _open_rematch(tap: Tap, previous: Table) -> Table:
    """Where the tap was, or from a DM, where the last game began."""
    access.require_own_game(tap.tables.asker, previous)
    settings = await GuildSettings.of(tap.club, previous.guild_id)
    channel_id = (
        tap.channel_id if tap.interaction.guild_id else previous.place.channel_id
    )
    async with access.room_for(tap.club, tap.caller.user_id, previous.guild_id):
        table = tap.club.tables.draw(
            previous.guild_id, channel_id, await _as_known(tap, previous)
        )
        table.terms.policy = settings.policy
        table.place.language = settings.language or previous.place.language
        table = await tap.club.tables.open(
            table, lambda change: lobby.copy_setup(change, previous)
        )
    await tap.club.tables.change(
        previous.id, lambda change: setattr(change.table.result, "rematch", table.id)
    )
    return table


async def _as_known(tap: Tap, previous: Table) -> Person:
    """A DM does not tell the name that they have in the server."""
    person = await tap.person()
    known = None if tap.caller.name else previous.people.get(person.player.id)
    return replace(person, name=known.name) if known else person


async def _draw(tap: Tap) -> Table | None:
    """A lobby with the server's defaults, unless there is a reason against one here."""
    if problem := await why_no_table(tap):
        await tap.answer.send_private(problem)
        return None
    settings = await tap.settings()
    table = tap.club.tables.draw(tap.guild_id, tap.channel_id, await tap.person())
    table.rules = await settings.rules_for_host(tap.club, tap.guild_id, table.host)
    table.terms.pace, table.terms.policy = settings.pace, settings.policy
    table.place.language = await public_language(tap, tap.interaction.locale)
    return table


async def _open(tap: Tap, table: Table, set_up: Action) -> None:
    """The lobby is the command's own answer. If that fails, delivery posts it."""
    outbox = tap.club.outbox
    delivery = tap.services.delivery
    with delivery.holding(table.owner):
        async with access.room_for(tap.club, tap.caller.user_id, table.guild_id):
            table = await tap.club.tables.open(table, set_up)
        pending = next(
            each
            for each in await outbox.pending_messages(table.owner)
            if each.purpose.topic == TableTopic.LOBBY
        )
        with speaking(table.place.language):
            shown = lobby_screen(view_table(table))
        was_sent = await delivery.send_and_record(
            pending, table.place.channel_id, tap.answer.send_public(shown)
        )
        if not was_sent:
            await tap.answer.send_private(_("Your lobby is open."))
    if names := permissions.missing(tap.interaction):
        await tap.answer.send_private(permissions.missing_permissions(names))
    if not table.live and not table.people[table.host].player.preferences.zone:
        await tap.answer.send_private(ask_for_zone())
