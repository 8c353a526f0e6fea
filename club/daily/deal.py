"""Opening a player's table for the daily deal, and reading the day's leaderboard.

A player gets one try a day. The try is recorded under a ticket, which is a hash of the
deal's seed and their Discord id. The ticket outlasts an erasure of their data, so an
erasure does not buy a second try.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from enum import Enum, auto
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from club import bars
from club.changes.commits import Write
from club.clocks.timeline import local_date, midnight
from club.club import Club
from club.daily import sql
from club.daily.sql import DailyDeal
from club.daily.sql import DailyRun as DailyRun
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
"""How these tables differ from those that people open in a lobby.

Each table gets a copy, with its day as the `key` and that day's end as `ends_at`.
"""


class DailyReason(Enum):
    """The reasons for which a request about the daily deal is refused."""

    PLAYED = auto()
    SECRET = auto()
    """The cards cannot be shown until the day is over."""


class DailyBoard(NamedTuple):
    """One day's leaderboard, as one player sees it."""

    runs: list[DailyRun]
    """The day's finished games, best first."""
    player_id: int
    """The player who is looking."""
    streak: int
    """The number of days in a row, up to this one, whose deal that player finished."""


async def find_or_open_todays_table(
    club: Club, guild_id: int, channel_id: int, person: Person
) -> Table:
    """Return the person's table for today's deal, and open one if they have none.

    Raise `Refused` if they are barred, or had their try today and have erased their
    data since.
    """
    bars.require_not_barred(club, guild_id, person.player.user_id_or_zero)
    async with club.locks[_lock_name(guild_id)]:
        deal = await _find_or_add_todays_deal(club, guild_id)
        table_id = await sql.find_table_id(club.db, _make_ticket(deal.seed, person))
        if not table_id:
            return await _open_table(club, guild_id, channel_id, person, deal)

        table = await club.tables.get(table_id)
        # Someone who comes back after an erasure has a new player id.
        if table.host != person.player.id:
            raise Refused(DailyReason.PLAYED)
        return table


async def find_or_add_todays_deal(club: Club, guild_id: int) -> DailyDeal:
    async with club.locks[_lock_name(guild_id)]:
        return await _find_or_add_todays_deal(club, guild_id)


def _lock_name(guild_id: int) -> str:
    return f"daily of {guild_id}"


async def load_daily_board(club: Club, table: Table) -> DailyBoard:
    """Return the leaderboard of the table's day, with the streak of its player."""
    day = table.origin.key
    finished_days = await sql.load_finished_days(club.db, table.guild_id, table.host)
    streak = _count_streak(finished_days, last_day=day)
    runs = await sql.load_finished_runs(club.db, table.guild_id, day)
    return DailyBoard(runs=runs, player_id=table.host, streak=streak)


def writes_for_new_table(table: Table) -> Iterable[Write]:
    """Yield the write that uses up a player's try, if the table is for a daily deal."""
    if table.origin.kind == KIND:
        ticket = _make_ticket(table.seed, table.people[table.host])
        yield from sql.add_run(table, ticket)


async def _find_or_add_todays_deal(club: Club, guild_id: int) -> DailyDeal:
    now = club.clock()
    while True:  # If a deal has to be added, the next pass reads it back.
        deal = await sql.find_current_deal(club.db, guild_id, now)
        if deal is not None:
            return deal
        await _add_next_deal(club, guild_id, now)


async def _add_next_deal(club: Club, guild_id: int, now: float) -> None:
    settings = await GuildSettings.load(club, guild_id)
    latest_day = await sql.find_latest_day(club.db, guild_id)
    day = local_date(now, settings.zone)
    if latest_day:
        # After a change of time zone, today's date may have had its deal already, and
        # the seed of that deal is public.
        day = max(day, date.fromisoformat(latest_day) + ONE_DAY)

    deal = DailyDeal(
        day=day.isoformat(),
        seed=lobby.new_seed(club.world.rng),
        ends_at=midnight(day + ONE_DAY, settings.zone),
    )
    await sql.add_deal(club.db, guild_id, deal)


async def _open_table(
    club: Club, guild_id: int, channel_id: int, person: Person, deal: DailyDeal
) -> Table:
    table = club.tables.new_lobby(guild_id, channel_id, person)
    table.name = deal.day
    table.seed = deal.seed
    table.origin = replace(ORIGIN, key=deal.day, ends_at=deal.ends_at)
    table.rules = RULES
    table.terms = Terms(pace=Pace.BY_ROUND, casual=True)

    host = Caller(person.player.user_id_or_zero)
    return await club.tables.open(table, partial(_add_opponents_and_deal, host=host))


def _add_opponents_and_deal(change: Change, host: Caller) -> None:
    for _ in range(OPPONENTS):
        lobby.add_computer(change, host)
    lobby.deal(change)


def _count_streak(finished_days: list[str], last_day: str) -> int:
    """Return how many days in a row were finished, counting back from `last_day`.

    The days are ISO dates, latest first.
    """
    streak = 0
    expected_day = date.fromisoformat(last_day)
    for day in finished_days:
        if day > last_day:
            continue  # This board is of an earlier day, so later days do not count.
        if date.fromisoformat(day) != expected_day:
            break
        streak += 1
        expected_day -= ONE_DAY
    return streak


def _make_ticket(seed: str, person: Person) -> str:
    return sha256(f"{seed}:{person.player.user_id}".encode()).hexdigest()
