"""The one post a day that names yesterday's winners, and offers today's deal.

A manager switches it on by choosing a channel. The server's timer then goes off as each
deal ends, and asks for the next day's post. Each post is a message in the outbox, whose
number is its day, so a restart cannot post a day twice. A post that has not gone out by
the end of its day is given up, so an outage leaves no backlog.
"""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.daily import deal, sql
from club.daily.sql import DailyRun, PostState
from club.outbox import MessageUpdate, Purpose
from club.owners import Owner
from club.servers import sql as servers_sql
from club.servers.settings import GuildSettings

KIND = sql.POST_KIND
"""The kind of a server's timer and of its posts. Their key is the server's id."""


@dataclass(frozen=True)
class PostSettings(GuildSettings):
    daily_channel: int | None = None
    """The channel that gets the posts, or None if they are switched off."""
    daily_language: str = "en"
    """The language of the posts, unless one is set for all public messages."""
    daily_last_day: str = ""
    """The ISO date of the latest post that was asked for."""


class DailyPost(NamedTuple):
    day: date
    """The day whose deal the post offers."""
    yesterdays_runs: list[DailyRun]
    """The finished games of the day before, best first."""


async def set_channel(
    club: Club, guild_id: int, channel_id: int | None, language: str
) -> None:
    """Send the posts to this channel, starting today if today has had none.

    With None, switch them off.
    """
    writes: list[Write] = list(
        servers_sql.save(guild_id, daily_channel=channel_id, daily_language=language)
    )
    writes.append(Timer(owner_of_posts(guild_id), due=club.clock()))
    await club.commit(writes)


def owner_of_posts(guild_id: int) -> Owner:
    return Owner(KIND, str(guild_id))


async def post_if_due(club: Club, timer_key: str) -> float | None:
    """Ask for today's post unless that has been done, and return when the day ends."""
    guild_id = int(timer_key)
    settings = await PostSettings.load(club, guild_id)
    if settings.daily_channel is None:
        return None

    todays_deal = await deal.find_or_add_todays_deal(club, guild_id)
    if todays_deal.day > settings.daily_last_day:
        today = date.fromisoformat(todays_deal.day)
        writes: list[Write] = list(
            servers_sql.save(guild_id, daily_last_day=todays_deal.day)
        )
        writes.append(MessageUpdate(owner_of_posts(guild_id), _purpose_for(today)))
        await club.commit(writes)
    return todays_deal.ends_at


def _purpose_for(day: date) -> Purpose:
    return Purpose(KIND, number=day.toordinal())


async def find_wanted_post(
    club: Club, guild_id: int, purpose: Purpose
) -> DailyPost | None:
    """Return what a post says, or None if it is unposted and should stay so."""
    day = date.fromordinal(purpose.number)
    state = await sql.find_post_state(club.db, guild_id, purpose.number)
    if state is PostState.ABSENT:
        return None
    if state is PostState.UNSENT and not await _may_go_out(club, guild_id, day):
        return None

    yesterday = day - deal.ONE_DAY
    runs = await sql.load_finished_runs(club.db, guild_id, yesterday.isoformat())
    return DailyPost(day, runs)


async def _may_go_out(club: Club, guild_id: int, day: date) -> bool:
    """Return whether it is still that day, and the server still wants the posts."""
    settings = await PostSettings.load(club, guild_id)
    removed_at = await servers_sql.removal_date(club.db, guild_id)
    if settings.daily_channel is None or removed_at is not None:
        return False
    current_deal = await sql.find_current_deal(club.db, guild_id, club.clock())
    return current_deal is not None and current_deal.day == day.isoformat()


async def redraw_without(club: Club, player_id: int, _user_id: int) -> None:
    """Have every post redrawn that may name a player who is being erased."""
    updates = []
    for guild_id, day_played in await sql.load_days_played(club.db, player_id):
        purpose = _purpose_for(date.fromisoformat(day_played) + deal.ONE_DAY)
        state = await sql.find_post_state(club.db, guild_id, purpose.number)
        # An unsent post counts too, since it may have been drawn and be on its way.
        if state is not PostState.ABSENT:
            updates.append(MessageUpdate(owner_of_posts(guild_id), purpose))
    await club.commit(updates)
