"""Alerts, which ping a role when a new lobby has room, or people wait in a queue.

Each new lobby, and each queue with a newcomer, sets a timer of its own. But the alert's
message belongs to the server. A server's alerts are numbered, and each takes the place
of the one before. The server's managers (members with the Manage Server permission)
pick the role, and set the shortest time between two alerts.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.clocks.units import MINUTE
from club.club import Club
from club.finding import sql
from club.finding.queue import Queue, Waiter
from club.finding.seats import find_lobby_with_room
from club.finding.sql import Alert
from club.outbox import MessageUpdate, Purpose
from club.owners import Owner
from club.servers.settings import GuildSettings, configure
from club.tables.pace import Pace
from club.tables.table import Table

KIND = "alert"
QUEUE_TIMER_KIND = "queue alert"
DELAY_SECONDS = 30
"""The time from a lobby's opening, or a newcomer's joining a queue, to its alert.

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
    club.timers.handlers[KIND] = partial(_alert_about_lobby, club, may_ping_in)
    club.timers.handlers[QUEUE_TIMER_KIND] = partial(
        _alert_about_queue, club, may_ping_in
    )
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


async def find_alert_subject(
    club: Club, guild_id: int, number: int
) -> Table | list[Waiter] | None:
    """Return the lobby, or the waiting people, that this numbered alert is about.

    Return None if there has been a later alert, or if there is nothing left to join.
    """
    latest = sql.find_latest_alert(club.db, guild_id)
    if latest is None or latest.number != number:
        return None
    if latest.table_id:
        return await find_lobby_with_room(club, latest.table_id)
    if latest.queue_pace:
        queue = await sql.load_queue(club.db, guild_id)
        return queue.waiting_at(Pace(latest.queue_pace)) or None
    return None


async def note_the_ping(club: Club, guild_id: int) -> None:
    """Record that the server's latest alert is going out now.

    The wait for the next alert counts from here, because an outage can make an alert
    go out much later than it was due.
    """
    await club.commit([sql.set_ping_time(guild_id, club.clock())])


async def note_deletion(club: Club, owner_key: str, purpose: Purpose) -> None:
    """Stop updating an alert that somebody has deleted, since that would ping again."""
    await club.commit([sql.end_queue_alert(int(owner_key), purpose.number)])


# Alerts about lobbies


def _writes_for_new_table(club: Club, table: Table) -> Iterator[Write]:
    """Yield the timer of a lobby's alert, if it has room and alerts are on."""
    if table.is_lobby_with_room and sql.has_alert_role(club.db, table.guild_id):
        yield Timer(Owner(KIND, table.id), table.times.created_at + DELAY_SECONDS)


def _writes_for_closed_lobby(club: Club, table: Table) -> Iterator[Write]:
    """Yield the withdrawal of the server's latest alert, if it is about this table."""
    latest = sql.find_latest_alert(club.db, table.guild_id)
    if latest is not None and latest.table_id == table.id:
        yield _update_message(table.guild_id, latest.number, withdrawn=True)


async def _alert_about_lobby(
    club: Club, may_ping_in: MayPingIn, table_id: str
) -> float | None:
    """Handle a lobby's alert timer, and send the alert if one is wanted.

    If the timer went off early, return the time at which it should go off again.
    """
    table = await find_lobby_with_room(club, table_id)
    if table is None:
        return None
    due_at = table.times.created_at + DELAY_SECONDS
    if due_at > club.clock():
        return due_at
    if may_ping_in(table.place.channel_id):
        await _alert_unless_too_soon(club, table.guild_id, table_id=table_id)
    return None


# Alerts about waiting people


def writes_for_changed_queue(
    club: Club, guild_id: int, before: Queue, queue: Queue
) -> Iterator[Write]:
    """Yield a timer for each queue with a newcomer, and update an alert about one."""
    keys_before = {waiter.key for waiter in before.waiters}
    for waiter in queue.waiters:
        if waiter.key not in keys_before and sql.has_alert_role(club.db, guild_id):
            owner = Owner(QUEUE_TIMER_KIND, f"{guild_id}:{waiter.pace}")
            yield Timer(owner, waiter.since + DELAY_SECONDS)

    latest = sql.find_latest_alert(club.db, guild_id)
    if latest is None or latest.queue_pace is None:
        return
    pace = Pace(latest.queue_pace)
    waiting_count = len(queue.waiting_at(pace))
    if waiting_count == 0:
        # Otherwise the next person to wait would bring the alert back, with its ping.
        yield sql.end_queue_alert(guild_id, latest.number)
    if waiting_count != len(before.waiting_at(pace)):
        yield _update_message(guild_id, latest.number)


def pick_waiter_for_alert(
    waiters: list[Waiter], may_ping_in: MayPingIn
) -> Waiter | None:
    """Return the newest waiter in whose channel a role may be pinged, if any."""
    for waiter in reversed(waiters):
        if may_ping_in(waiter.channel_id):
            return waiter
    return None


async def _alert_about_queue(
    club: Club, may_ping_in: MayPingIn, timer_key: str
) -> float | None:
    """Handle a queue's alert timer, and send the alert if people still need others."""
    guild_text, pace_text = timer_key.split(":")
    guild_id = int(guild_text)
    pace = Pace(pace_text)

    queue = await sql.load_queue(club.db, guild_id)
    unmatched = [waiter for waiter in queue.waiting_at(pace) if not waiter.call]
    if pick_waiter_for_alert(unmatched, may_ping_in):
        await _alert_unless_too_soon(club, guild_id, queue_pace=pace)
    return None


# Sending an alert of either sort


async def _alert_unless_too_soon(
    club: Club, guild_id: int, table_id: str = "", queue_pace: Pace | None = None
) -> None:
    """Save an alert about a lobby or a queue, in place of the server's previous one."""
    # The two kinds of timer run side by side, and only one of them may ping.
    async with club.locks[f"alerts of {guild_id}"]:
        settings = await AlertSettings.load(club, guild_id)
        if not settings.alert_role:
            return
        previous = sql.find_latest_alert(club.db, guild_id)
        if previous is not None:
            seconds_since = club.clock() - previous.pinged_at
            if seconds_since < settings.alert_minutes * MINUTE:
                return
            if table_id and previous.table_id == table_id:
                return  # A lobby gets only one alert.

        number = previous.number + 1 if previous else 1
        alert = Alert(number, table_id, pinged_at=club.clock(), queue_pace=queue_pace)
        writes: list[Write] = [
            sql.set_latest_alert(guild_id, alert),
            _update_message(guild_id, number),
        ]
        if previous is not None:
            # This update deletes the old message, because `find_alert_subject` no
            # longer finds anything for its number.
            writes.append(_update_message(guild_id, previous.number))
        await club.commit(writes)


def _update_message(
    guild_id: int, number: int, *, withdrawn: bool = False
) -> MessageUpdate:
    owner = Owner(KIND, str(guild_id))
    return MessageUpdate(owner, Purpose(KIND, number), withdrawn=withdrawn)
