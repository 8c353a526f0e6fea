"""Alerts, which ping a role when a new lobby has room.

Each new lobby sets a timer of its own, but the alert's message belongs to the server.
A server's alerts are numbered, and each takes the place of the one before. The server's
managers (members with the Manage Server permission) pick the role, and set the shortest
time between two alerts.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.clocks.units import MINUTE
from club.club import Club
from club.finding import sql
from club.finding.sql import Alert
from club.outbox import MessageUpdate, Purpose
from club.owners import Owner
from club.servers.settings import GuildSettings, configure
from club.tables.status import Status
from club.tables.table import Table

KIND = "alert"
DELAY_SECONDS = 30
"""The time from a lobby's opening to its alert.

It lets the host set the table up, or start a game against computers that nobody needs
to hear of.
"""

# These are the limits on the time that a manager may set between two alerts.
MIN_MINUTES_APART = 5
MAX_MINUTES_APART = 7 * 24 * 60

MayPingIn = Callable[[int], bool]
"""A function that takes a channel's id, and returns whether a role may be pinged."""


@dataclass(frozen=True)
class AlertSettings(GuildSettings):
    alert_role: int | None = None
    """The role that is pinged, or None if alerts are off."""
    alert_minutes: int = 60
    """The shortest time between two alerts."""
    own_alert_role: int | None = None
    """The role that the bot made for alerts.

    It is remembered while another role is pinged, so that the bot makes no second one.
    """
    alert_role_was_handed_out: bool = True
    """Whether the bot may have given members a pinged role that it did not make.

    The default is for settings that were saved by older releases of the bot. Those
    handed out whichever role a manager picked, and did not store this field.
    """

    @property
    def may_take(self) -> bool:
        """Whether members may give themselves the pinged role.

        Only the bot's own role is safe, since another role may grant access to more.
        """
        return self.alert_role is not None and self.alert_role == self.own_alert_role

    @property
    def may_drop(self) -> bool:
        """Whether members may drop the pinged role.

        The bot does not take away a role that it never gave.
        """
        return self.may_take or self.alert_role_was_handed_out


def setup(club: Club, may_ping_in: MayPingIn) -> None:
    club.timers.handlers[KIND] = partial(_alert_if_due, club, may_ping_in)
    club.tables.hooks.opened.append(partial(_writes_for_new_table, club))
    club.tables.hooks.started.append(partial(_writes_for_closed_lobby, club))
    club.tables.hooks.ended.append(partial(_writes_for_closed_lobby, club))


async def pick_role(club: Club, guild_id: int, role_id: int | None) -> None:
    """Have alerts ping a role that a manager has picked. None turns them off."""
    settings = await AlertSettings.load(club, guild_id)
    if role_id != settings.alert_role:
        await configure(
            club, guild_id, alert_role=role_id, alert_role_was_handed_out=False
        )


async def use_own_role(club: Club, guild_id: int, role_id: int) -> None:
    """Have alerts ping the role that the bot has made, and let members take it."""
    await configure(club, guild_id, alert_role=role_id, own_alert_role=role_id)


async def find_alerted_table(club: Club, guild_id: int, number: int) -> Table | None:
    """Return the table that the alert with this number is about.

    Return None if there has been a later alert, or if the table cannot be joined.
    """
    latest = sql.find_latest_alert(club.db, guild_id)
    if latest is None or latest.number != number:
        return None
    return await _find_lobby_with_room(club, latest.table_id)


async def note_the_ping(club: Club, guild_id: int) -> None:
    """Record that the server's latest alert is going out now.

    The wait for the next alert counts from here, because an outage can make an alert
    go out much later than it was due.
    """
    await club.commit([sql.set_ping_time(guild_id, club.clock())])


def _writes_for_new_table(club: Club, table: Table) -> Iterator[Write]:
    """Yield the timer of a lobby's alert, if it has room and alerts are on."""
    if _is_lobby_with_room(table) and sql.has_alert_role(club.db, table.guild_id):
        yield Timer(Owner(KIND, table.id), table.times.created_at + DELAY_SECONDS)


def _writes_for_closed_lobby(club: Club, table: Table) -> Iterator[Write]:
    """Yield the withdrawal of the server's latest alert, if it is about this table."""
    latest = sql.find_latest_alert(club.db, table.guild_id)
    if latest is not None and latest.table_id == table.id:
        message_owner = Owner(KIND, str(table.guild_id))
        yield MessageUpdate(message_owner, Purpose(KIND, latest.number), withdrawn=True)


async def _alert_if_due(
    club: Club, may_ping_in: MayPingIn, table_id: str
) -> float | None:
    """Handle a lobby's alert timer, and send the alert if one is wanted.

    If the timer went off early, return the time at which it should go off again.
    """
    table = await _find_lobby_with_room(club, table_id)
    if table is None:
        return None
    due_at = table.times.created_at + DELAY_SECONDS
    if due_at > club.clock():
        return due_at
    if not may_ping_in(table.place.channel_id):
        return None

    settings = await AlertSettings.load(club, table.guild_id)
    if not settings.alert_role:
        return None
    latest = sql.find_latest_alert(club.db, table.guild_id)
    if latest is not None:
        is_too_soon = club.clock() - latest.pinged_at < settings.alert_minutes * MINUTE
        has_had_its_alert = latest.table_id == table_id
        if is_too_soon or has_had_its_alert:
            return None

    await _replace_alert(club, table, previous=latest)
    return None


async def _replace_alert(club: Club, table: Table, previous: Alert | None) -> None:
    """Save an alert for the table, and have the previous alert's message deleted."""
    message_owner = Owner(KIND, str(table.guild_id))
    number = previous.number + 1 if previous else 1
    alert = Alert(number=number, table_id=table.id, pinged_at=club.clock())

    writes: list[Write] = [
        sql.set_latest_alert(table.guild_id, alert),
        MessageUpdate(message_owner, Purpose(KIND, number)),
    ]
    if previous is not None:
        # This update deletes the old message, because `find_alerted_table` no longer
        # finds a table for its number.
        writes.append(MessageUpdate(message_owner, Purpose(KIND, previous.number)))
    await club.commit(writes)


async def _find_lobby_with_room(club: Club, table_id: str) -> Table | None:
    """Return the table if it can be loaded and is a lobby with room, or else None."""
    tables = await club.tables.get_many([table_id])
    if tables and _is_lobby_with_room(tables[0]):
        return tables[0]
    return None


def _is_lobby_with_room(table: Table) -> bool:
    return table.status is Status.LOBBY and len(table.seats) < table.rules.max_seats
