"""Counting finished games into ratings and statistics, off the way of a tap. A rebuild is the same, again."""

from collections.abc import Iterator

from club.league.calendar import LeagueSettings
from club.league.entries import Participation
from club.league.profiles import ALL_GAMES, ALL_RATED, Profile, rate
from club.league.sql import outcomes, seasons
from club.league.sql.outcomes import ProfileKey
from club.league.summaries import Summary, summarise
from club.outbox import OwedMessage, Purpose
from club.tables.hooks import Write
from club.tables.messages import Topic
from club.tables.service import Club
from club.tables.table import Table

# Small enough that the arithmetic never holds up a tap for long.
BATCH = 25


async def count_some(club: Club, guild_id: int) -> bool:
    """A server's next few games, in one transaction, if it has any."""
    async with club.records:
        if await outcomes.wants_rebuild(club.db, guild_id):
            await outcomes.clear_for_rebuild(club.db, guild_id)
        if batch := await outcomes.uncounted(club.db, guild_id, BATCH):
            await _count_batch(club, guild_id, batch)
    return bool(batch)


async def _count_batch(club: Club, guild_id: int, batch: list[outcomes.Outcome]) -> None:
    fresh = [each for each in batch if each.summary is None]
    # A game that cannot be loaded is passed over, and gets another chance at the next rebuild.
    loaded = {table.id: table for table in await club.those_that_load(each.table_id for each in fresh)}
    tables = {each.id: loaded[each.table_id] for each in fresh if each.table_id in loaded}
    summaries = {each.id: each.summary for each in batch if each.summary}
    summaries |= {key: await _summarise(club, table) for key, table in tables.items()}
    valid = {each.id: summaries[each.id] for each in batch if each.id in summaries and not each.void}
    keys = {(scope, p.player_id) for each in valid.values() for scope in _scopes(each) for p in each.people}
    profiles = await outcomes.profiles(club.db, guild_id, keys)
    participations = [each for key, summary in valid.items() for each in _count(key, summary, profiles)]
    named = await outcomes.named_players(club.db, guild_id, {player_id for _scope, player_id in keys})
    named |= {key for table in tables.values() for key, each in table.people.items() if each.player.user_id}
    writes: list[Write] = [*outcomes.save_count(guild_id, batch, profiles, named, participations)]
    for key, table in tables.items():
        writes += outcomes.save_summary(key, table, summaries[key])
        writes.append(OwedMessage(table.owner, Purpose(Topic.FINAL)))
    await club.commit(writes)


async def _summarise(club: Club, table: Table) -> Summary:
    summary = summarise(table, await outcomes.stand_in_share(club.db, table.id), None)
    if summary.rated and table.started_at is not None:
        settings = await LeagueSettings.of(club, table.guild_id)
        season = await seasons.find_or_add(club.db, table.guild_id, settings, table.started_at)
        summary = Summary(summary.format, True, None if season.closed else season.id, summary.people)
    return summary


def _scopes(summary: Summary) -> list[int]:
    return [ALL_GAMES, *([ALL_RATED] if summary.rated else []), *([summary.season] if summary.season else [])]


def _count(outcome_id: int, summary: Summary, profiles: dict[ProfileKey, Profile]) -> Iterator[Participation]:
    people = summary.people
    before = [profiles[ALL_RATED, each.player_id].rating if summary.rated else 0 for each in people]
    for scope in _scopes(summary):
        scoped = [profiles[scope, each.player_id] for each in people]
        if scope != ALL_GAMES:
            rate(scoped, [each.place for each in people])
        for profile, performance in zip(scoped, people, strict=True):
            profile.add(performance, summary.format)
    for each, old in zip(people, before, strict=True):
        rating = profiles[ALL_RATED, each.player_id].rating if summary.rated else None
        change = None if rating is None else round(rating) - round(old)
        earned = profiles[ALL_GAMES, each.player_id].award(each)
        yield Participation(each.player_id, outcome_id, each.place, rating, change, earned)
