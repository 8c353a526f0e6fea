"""The daily deal: a private table for each player, with the same cards and opponents for a whole server."""

from datetime import date, timedelta
from hashlib import sha256

from club.daily import sql as dailies
from club.daily.sql import DailyDeal
from club.league.calendar import end_of_day, local_date
from club.league.entries import DailyBoard
from club.people.players import Caller, Person
from club.refusals import Reason, Refused
from club.servers import sql as guilds
from club.tables import lobby
from club.tables.change import Change
from club.tables.pace import Pace
from club.tables.service import Club
from club.tables.status import Daily
from club.tables.table import Table
from game.rules import Rules

RULES = Rules(hand_sizes=(4, 7, 10))
OPPONENTS = 3


async def todays_table(club: Club, guild_id: int, channel_id: int, person: Person) -> Table:
    """The one that the person has begun today, or a new one."""
    async with club.lock(f"daily of {guild_id}"):
        deal = await _todays_deal(club, guild_id)
        ticket = sha256(f"{deal.seed}:{person.player.user_id}".encode()).hexdigest()
        if table_id := await dailies.table_for(club.db, ticket):
            table = await club.table(table_id)
            if table.host != person.player.id:
                raise Refused(Reason.DAILY_PLAYED)
            return table
        table = club.draw_table(guild_id, channel_id, person)
        table.name, table.seed, table.daily = deal.day, deal.seed, Daily(deal.day, deal.ends_at, ticket)
        table.rules, table.pace, table.casual = RULES, Pace.BY_ROUND, True
        return await club.open(table, lambda change: _set_up(change, Caller(person.player.user_id or 0)))


async def board(club: Club, table: Table) -> DailyBoard:
    assert table.daily
    days, streak = await dailies.days_finished(club.db, table.guild_id, table.host), 0
    today = date.fromisoformat(table.daily.day)
    for day in (day for day in days if day <= table.daily.day):
        if date.fromisoformat(day) != today - timedelta(days=streak):
            break
        streak += 1
    return DailyBoard(
        await dailies.finished_runs(club.db, table.guild_id, table.daily.day), table.host, streak
    )


async def _todays_deal(club: Club, guild_id: int) -> DailyDeal:
    now = club.clock()
    while not (deal := await dailies.current(club.db, guild_id, now)):
        zone = (await guilds.settings(club.db, guild_id)).zone
        day = max(local_date(now, zone).isoformat(), await dailies.latest_day(club.db, guild_id))
        seed = f"{club.world.rng.getrandbits(256):064x}"
        await dailies.add(club.db, guild_id, DailyDeal(day, seed, end_of_day(now, zone)))
    return deal


def _set_up(change: Change, host: Caller) -> None:
    for _ in range(OPPONENTS):
        lobby.add_computer(change, host)
    lobby.deal(change)
