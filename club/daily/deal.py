"""The daily deal: a private table for each player, with the same cards and opponents for a whole server."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from enum import Enum, auto
from hashlib import sha256
from typing import NamedTuple

from club.changes.commits import Write
from club.clocks.timeline import local_date, midnight
from club.club import Club
from club.daily import sql
from club.daily.sql import DailyDeal, Run
from club.people.players import Caller, Person
from club.refusals import Refused
from club.servers.settings import GuildSettings
from club.tables import lobby
from club.tables.change import Change
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.parts import Terms
from club.tables.table import Table
from game.rules import Rules

KIND = "daily"
RULES = Rules(hand_sizes=(4, 7, 10))
OPPONENTS = 3
ONE_DAY = timedelta(days=1)
ORIGIN = Origin(
    KIND,
    in_channel=False,
    listed=False,
    clocks=False,
    rated=False,
    hints=False,
    draws_seats=False,
)


class DailyReason(Enum):
    PLAYED = auto()
    SECRET = auto()


class DailyBoard(NamedTuple):
    runs: list[Run]
    player_id: int
    streak: int


async def todays_table(
    club: Club, guild_id: int, channel_id: int, person: Person
) -> Table:
    """The one that the person has begun today, or a new one."""
    async with club.locks[f"daily of {guild_id}"]:
        deal = await _todays_deal(club, guild_id)
        if table_id := await sql.table_for(club.db, _ticket(deal.seed, person)):
            table = await club.tables.get(table_id)
            if table.host != person.player.id:
                raise Refused(DailyReason.PLAYED)
            return table
        table = club.tables.draw(guild_id, channel_id, person)
        table.name, table.seed = deal.day, deal.seed
        table.origin = replace(ORIGIN, key=deal.day, ends_at=deal.ends_at)
        table.rules = RULES
        table.terms = Terms(pace=Pace.BY_ROUND, casual=True)
        return await club.tables.open(
            table, lambda change: _set_up(change, Caller(person.player.user_id or 0))
        )


def table_opened(table: Table) -> Iterable[Write]:
    if table.origin.kind == KIND:
        yield from sql.add_run(table, _ticket(table.seed, table.people[table.host]))


async def board(club: Club, table: Table) -> DailyBoard:
    days, streak = await sql.days_finished(club.db, table.guild_id, table.host), 0
    today = date.fromisoformat(table.origin.key)
    for day in (day for day in days if day <= table.origin.key):
        if date.fromisoformat(day) != today - timedelta(days=streak):
            break
        streak += 1
    return DailyBoard(
        await sql.finished_runs(club.db, table.guild_id, table.origin.key),
        table.host,
        streak,
    )


async def _todays_deal(club: Club, guild_id: int) -> DailyDeal:
    now = club.clock()
    while not (deal := await sql.current(club.db, guild_id, now)):
        zone = (await GuildSettings.of(club, guild_id)).zone
        # After a change of zone, today's date may have had its deal, whose seed is public by now.
        latest = await sql.latest_day(club.db, guild_id)
        day = max(
            local_date(now, zone),
            date.fromisoformat(latest) + ONE_DAY if latest else date.min,
        )
        seed = lobby.new_seed(club.world.rng)
        await sql.add(
            club.db,
            guild_id,
            DailyDeal(day.isoformat(), seed, midnight(day + ONE_DAY, zone)),
        )
    return deal


def _set_up(change: Change, host: Caller) -> None:
    for _ in range(OPPONENTS):
        lobby.add_computer(change, host)
    lobby.deal(change)


def _ticket(seed: str, person: Person) -> str:
    return sha256(f"{seed}:{person.player.user_id}".encode()).hexdigest()
