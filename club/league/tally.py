"""Adding a batch of finished games to their players' profiles.

A profile holds one player's rating and totals over one scope. A scope is an id for
a set of games: a season's id, `ALL_RATED_SCOPE` or `ALL_GAMES_SCOPE`. An outcome is the
stored row of one finished game.
"""

import asyncio
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from club.changes.commits import Write
from club.club import Club
from club.league.entries import Participation
from club.league.profiles import (
    ALL_GAMES_SCOPE,
    ALL_RATED_SCOPE,
    Profile,
    update_ratings,
)
from club.league.seasons import find_or_open_season_at
from club.league.sql import outcomes as outcomes_sql
from club.league.sql import seasons as seasons_sql
from club.league.sql.outcomes import StoredOutcome
from club.league.sql.profiles import ProfileKey
from club.league.summaries import GameSummary
from club.league.summaries import summarise as summarise_table
from club.outbox import MessageUpdate, Purpose
from club.tables.messages import TableTopic
from club.tables.table import Table

GAMES_BETWEEN_PAUSES = 10
"""Other tasks get a turn this often, so that the arithmetic keeps no player waiting."""


class BatchCounter:
    """The counting of one batch of a server's games.

    Call `summarise`, then `add_to`, and then commit `writes`. The caller holds the
    server's lock, and saves the profiles.
    """

    def __init__(
        self, club: Club, guild_id: int, batch: Sequence[StoredOutcome]
    ) -> None:
        self._club = club
        self._guild_id = guild_id
        self._batch = batch
        self._summaries: dict[int, GameSummary] = {}
        """The summary of each game that counts, by the id of its outcome."""
        self.writes: list[Write] = []
        """The writes that save the count, except for the profiles and leaderboards."""

    async def summarise(self) -> set[ProfileKey]:
        """Get each game's summary, and return the keys of the profiles they change."""
        for outcome in self._batch:
            summary = outcome.summary
            if summary is None:
                summary = await self._make_summary(outcome)
            if summary is not None and not outcome.void:
                self._summaries[outcome.id] = summary

        profile_keys = set()
        for summary in self._summaries.values():
            for scope in _list_scopes(summary):
                for performance in summary.people:
                    profile_keys.add((scope, performance.player_id))
        return profile_keys

    async def add_to(self, profiles: Mapping[ProfileKey, Profile]) -> None:
        """Add the games to these profiles, in the order in which they finished."""
        seasons = await seasons_sql.load_seasons(self._club.db, self._guild_id)
        # Some old seasons keep ratings that were not adjusted for the size of a table.
        unweighed_scopes = {season.id for season in seasons if not season.weighed}

        participations = []
        for count, (outcome_id, summary) in enumerate(self._summaries.items(), start=1):
            participations += _count_game(
                outcome_id, summary, profiles, unweighed_scopes
            )
            if count % GAMES_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
        self.writes += outcomes_sql.save_count(
            self._guild_id, self._batch, participations
        )

    async def _make_summary(self, outcome: StoredOutcome) -> GameSummary | None:
        """Summarise a game from its table, and add the writes that save the summary.

        Return None if the table cannot be loaded. The game then gets another chance at
        the next rebuild.
        """
        tables = await self._club.tables.get_many([outcome.table_id])
        if not tables:
            return None
        table = tables[0]
        summary = await _summarise_with_season(self._club, table)
        self.writes += outcomes_sql.save_summary(outcome.id, table, summary)
        # The message with the final scores also shows new ratings and achievements.
        self.writes.append(MessageUpdate(table.owner, Purpose(TableTopic.FINAL)))
        return summary


async def _summarise_with_season(club: Club, table: Table) -> GameSummary:
    """Summarise a game, and give a rated game the season in which it started.

    If that season has closed, the game counts in no season.
    """
    summary = summarise_table(table)
    if not summary.rated or table.times.started_at is None:
        return summary
    season = await find_or_open_season_at(club, table.guild_id, table.times.started_at)
    if season.closed:
        return summary
    return replace(summary, season=season.id)


def _list_scopes(summary: GameSummary) -> list[int]:
    """Return every scope in which a game counts."""
    scopes = [ALL_GAMES_SCOPE]
    if summary.rated:
        scopes.append(ALL_RATED_SCOPE)
    if summary.season:
        scopes.append(summary.season)
    return scopes


def _count_game(
    outcome_id: int,
    summary: GameSummary,
    profiles: Mapping[ProfileKey, Profile],
    unweighed_scopes: Container[int],
) -> list[Participation]:
    """Add one game to its players' profiles, and return what it brought each."""
    ratings_before = {}
    if summary.rated:
        for performance in summary.people:
            player_id = performance.player_id
            ratings_before[player_id] = profiles[ALL_RATED_SCOPE, player_id].rating

    for scope in _list_scopes(summary):
        _add_to_scope(summary, profiles, scope, weighed=scope not in unweighed_scopes)

    participations = []
    for performance in summary.people:
        player_id = performance.player_id
        rating = None
        change = None
        if summary.rated:
            rating = profiles[ALL_RATED_SCOPE, player_id].rating
            change = round(rating) - round(ratings_before[player_id])

        # Achievements that an older version of the bot awarded for this game are kept.
        # They are stored as `badges`, with spaces between their names.
        old_achievements = summary.badges.get(player_id, "").split()
        overall_profile = profiles[ALL_GAMES_SCOPE, player_id]
        earned = overall_profile.award(performance, kept=old_achievements)
        participation = Participation(
            player_id=player_id,
            outcome_id=outcome_id,
            place=performance.place,
            rating=rating,
            change=change,
            achievements=earned,
        )
        participations.append(participation)
    return participations


def _add_to_scope(
    summary: GameSummary,
    profiles: Mapping[ProfileKey, Profile],
    scope: int,
    *,
    weighed: bool,
) -> None:
    """Add one game to the totals and the ratings of its players in one scope."""
    performances = summary.people
    scoped = [profiles[scope, performance.player_id] for performance in performances]
    if scope != ALL_GAMES_SCOPE:
        places = [performance.place for performance in performances]
        update_ratings(scoped, places, weighed=weighed)
    for profile, performance in zip(scoped, performances, strict=True):
        profile.add(performance, summary.format)
