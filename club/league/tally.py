"""Adding a batch of finished games to their players' profiles."""

import asyncio
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from club.changes.commits import Write
from club.club import Club
from club.league.entries import Participation
from club.league.profiles import ALL_GAMES, ALL_RATED, Profile, rate
from club.league.seasons import season_at
from club.league.sql import outcomes, seasons
from club.league.sql.outcomes import ProfileKey, StoredOutcome
from club.league.summaries import Summary, summarise
from club.outbox import OwedMessage, Purpose
from club.tables.messages import TableTopic
from club.tables.table import Table

# Few enough that the arithmetic never holds up a tap for long.
GAMES_A_BREATH = 10


class BatchCounter:
    def __init__(
        self, club: Club, guild_id: int, batch: Sequence[StoredOutcome]
    ) -> None:
        self._club, self._guild_id, self._batch = club, guild_id, batch
        self._valid: dict[int, Summary] = {}
        self.writes: list[Write] = []
        """All but the profiles and boards."""

    async def summarise(self) -> set[ProfileKey]:
        """First. Returns the profiles that these games change."""
        for each in self._batch:
            summary = each.summary or await self._from_its_table(each)
            if summary and not each.void:
                self._valid[each.id] = summary
        return {
            (scope, p.player_id)
            for it in self._valid.values()
            for scope in _scopes(it)
            for p in it.people
        }

    async def add_to(self, profiles: Mapping[ProfileKey, Profile]) -> None:
        took_part: list[Participation] = []
        unweighed = {
            each.id
            for each in await seasons.all_of(self._club.db, self._guild_id)
            if not each.weighed
        }
        for index, (outcome_id, summary) in enumerate(self._valid.items(), start=1):
            took_part += _count(outcome_id, summary, profiles, unweighed)
            if not index % GAMES_A_BREATH:
                await asyncio.sleep(0)
        self.writes += outcomes.save_count(self._guild_id, self._batch, took_part)

    async def _from_its_table(self, outcome: StoredOutcome) -> Summary | None:
        """A game that cannot be loaded is passed over, and gets another chance at the next rebuild."""
        for table in await self._club.tables.get_many([outcome.table_id]):
            summary = await _summarise(self._club, table)
            self.writes += outcomes.save_summary(outcome.id, table, summary)
            self.writes.append(OwedMessage(table.owner, Purpose(TableTopic.FINAL)))
            return summary
        return None


async def _summarise(club: Club, table: Table) -> Summary:
    summary = summarise(table)
    if not summary.rated or table.times.started_at is None:
        return summary
    season = await season_at(club, table.guild_id, table.times.started_at)
    return replace(summary, season=None if season.closed else season.id)


def _scopes(summary: Summary) -> list[int]:
    return [
        ALL_GAMES,
        *([ALL_RATED] if summary.rated else []),
        *([summary.season] if summary.season else []),
    ]


def _count(
    outcome_id: int,
    summary: Summary,
    profiles: Mapping[ProfileKey, Profile],
    unweighed: Container[int],
) -> Iterator[Participation]:
    people = summary.people
    before = [
        profiles[ALL_RATED, each.player_id].rating if summary.rated else 0
        for each in people
    ]
    for scope in _scopes(summary):
        scoped = [profiles[scope, each.player_id] for each in people]
        if scope != ALL_GAMES:
            rate(
                scoped, [each.place for each in people], weighed=scope not in unweighed
            )
        for profile, performance in zip(scoped, people, strict=True):
            profile.add(performance, summary.format)
    for each, old in zip(people, before, strict=True):
        rating = profiles[ALL_RATED, each.player_id].rating if summary.rated else None
        change = None if rating is None else round(rating) - round(old)
        earned = profiles[ALL_GAMES, each.player_id].award(
            each, summary.badges.get(each.player_id, "").split()
        )
        yield Participation(
            each.player_id, outcome_id, each.place, rating, change, earned
        )
