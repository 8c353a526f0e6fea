"""Pinging the role that wants to hear of new tables, at most once in a set time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.clocks.units import MINUTE
from club.club import Club
from club.finding import sql
from club.outbox import OwedMessage, Purpose
from club.owners import Owner
from club.servers.settings import GuildSettings, configure
from club.tables.status import Status
from club.tables.table import Table

KIND = "alert"
# The host has this long to set the table up, or to start a game with computers that nobody need hear of.
DELAY = 30
FEWEST_MINUTES, MOST_MINUTES = 5, 7 * 24 * 60

TakesAPing = Callable[[int], bool]
"""Given a channel, whether a role may be pinged there."""


@dataclass(frozen=True)
class AlertSettings(GuildSettings):
    alert_role: int | None = None
    """The role that is pinged."""
    alert_minutes: int = 60
    own_alert_role: int | None = None
    """The role that the bot made. It is remembered while another is pinged, so that none is made twice."""
    alert_role_was_handed_out: bool = True
    """Earlier versions handed out whichever role a manager picked, and stored no such field."""

    @property
    def may_take(self) -> bool:
        """Whether members may take the pinged role. Nobody can tell us what another role opens."""
        return self.alert_role is not None and self.alert_role == self.own_alert_role

    @property
    def may_drop(self) -> bool:
        """Whether members may drop the pinged role. One that we never gave is not ours to take away."""
        return self.may_take or self.alert_role_was_handed_out


async def pick_role(club: Club, guild_id: int, role_id: int | None) -> None:
    """Ping the role that a manager has picked from now on, or none."""
    settings = await AlertSettings.of(club, guild_id)
    if role_id != settings.alert_role:
        await configure(
            club, guild_id, alert_role=role_id, alert_role_was_handed_out=False
        )


async def use_own_role(club: Club, guild_id: int, role_id: int) -> None:
    """Ping the role that the bot has made from now on, and let members take it."""
    await configure(club, guild_id, alert_role=role_id, own_alert_role=role_id)


def setup(club: Club, takes_a_ping: TakesAPing) -> None:
    club.timers.handlers[KIND] = partial(raise_in_turn, club, takes_a_ping)
    club.tables.hooks.opened.append(partial(table_opened, club))
    club.tables.hooks.started.append(partial(lobby_is_over, club))
    club.tables.hooks.ended.append(partial(lobby_is_over, club))


def table_opened(club: Club, table: Table) -> Iterator[Write]:
    if has_room(table) and sql.has_a_role(club.db, table.guild_id):
        yield Timer(Owner(KIND, table.id), table.times.created_at + DELAY)


def lobby_is_over(club: Club, table: Table) -> Iterator[Write]:
    if (last := sql.alert(club.db, table.guild_id)) and last.table_id == table.id:
        yield OwedMessage(
            Owner(KIND, str(table.guild_id)), Purpose(KIND, last.number), withdrawn=True
        )


def has_room(table: Table) -> bool:
    return table.status is Status.LOBBY and len(table.seats) < table.rules.max_seats


async def raise_in_turn(
    club: Club, takes_a_ping: TakesAPing, table_id: str
) -> float | None:
    """The timer is a table's. The message is its server's, and takes the place of the last."""
    for table in filter(has_room, await club.tables.get_many([table_id])):
        if (due := table.times.created_at + DELAY) > club.clock():
            return due
        if not takes_a_ping(table.place.channel_id):
            return None
        settings, last = (
            await AlertSettings.of(club, table.guild_id),
            sql.alert(club.db, table.guild_id),
        )
        is_too_soon = (
            last and club.clock() - last.pinged_at < settings.alert_minutes * MINUTE
        )
        if (
            settings.alert_role
            and not is_too_soon
            and not (last and last.table_id == table_id)
        ):
            owner, number = (
                Owner(KIND, str(table.guild_id)),
                last.number + 1 if last else 1,
            )
            owed = [
                OwedMessage(owner, Purpose(KIND, each))
                for each in (number, number - 1)
                if each
            ]
            await club.commit(
                [
                    sql.set_alert(
                        table.guild_id, sql.Alert(number, table_id, club.clock())
                    ),
                    *owed,
                ]
            )
    return None


async def table_of(club: Club, guild_id: int, number: int) -> Table | None:
    """None unless that alert is the latest, and its table can still be joined."""
    last = sql.alert(club.db, guild_id)
    tables = await club.tables.get_many(
        [last.table_id] if last and last.number == number else []
    )
    return next(filter(has_room, tables), None)


async def note_the_ping(club: Club, guild_id: int) -> None:
    """The set time counts from when it really goes out, which an outage can make much later."""
    await club.commit([sql.note_ping(guild_id, club.clock())])
