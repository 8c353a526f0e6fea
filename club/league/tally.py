"""Adding a batch of finished games to their players' profiles.

A profile holds one player's rating and totals over one scope. A scope is an id for
a set of games: a season's id, `ALL_RATED_SCOPE` or `ALL_GAMES_SCOPE`. An outcome is the
stored row of one finished game.
"""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace

from club.changes.commits import Write
from club.club import Club
from club.league.calendar import Season
from club.league.departures import find_departures
from club.league.entries import Participation
from club.league.judging import Judgement, judge, judge_by_places
from club.league.profiles import ALL_GAMES_SCOPE, ALL_RATED_SCOPE, Profile
from club.league.returners import find_returners
from club.league.seasons import find_or_open_season_at
from club.league.sql import outcomes as outcomes_sql
from club.league.sql import seasons as seasons_sql
from club.league.sql.outcomes import StoredOutcome
from club.league.sql.profiles import ProfileKey
from club.league.summaries import GameSummary
from club.league.summaries import summarise as summarise_table
from club.league.updates import ALL_TIME, Weighting, update_ratings, weighting_in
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
            elif summary.lacks_departures:
                summary = await self._complete_summary(outcome, summary)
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
        seasons_by_id = {season.id: season for season in seasons}

        participations = []
        for count, (outcome_id, summary) in enumerate(self._summaries.items(), start=1):
            season = seasons_by_id.get(summary.season or 0)
            participations += _count_game(outcome_id, summary, season, profiles)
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
        if summary.lacks_departures:
            summary = await _with_departures(self._club, table, summary)
        self.writes += outcomes_sql.save_summary(outcome.id, table, summary)
        # The message with the final scores also shows new ratings and achievements.
        self.writes.append(MessageUpdate(table.owner, Purpose(TableTopic.FINAL)))
        return summary

    async def _complete_summary(
        self, outcome: StoredOutcome, summary: GameSummary
    ) -> GameSummary:
        """Add the departures to a summary that an earlier version stored without them.

        If the table cannot be loaded, the summary stays as it is.
        """
        tables = await self._club.tables.get_many([outcome.table_id])
        if not tables:
            return summary
        summary = await _with_departures(self._club, tables[0], summary)
        self.writes.append(outcomes_sql.replace_summary(outcome.id, summary))
        return summary


async def _with_departures(
    club: Club, table: Table, summary: GameSummary
) -> GameSummary:
    moves = await outcomes_sql.load_seat_moves(club.db, table.id)
    return replace(summary, departures=find_departures(table, moves))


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
    returners = await find_returners(club, summary, season)
    return replace(summary, season=season.id, returners=returners)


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
    season: Season | None,
    profiles: Mapping[ProfileKey, Profile],
) -> list[Participation]:
    """Add one game to its players' profiles, and return what it brought each."""
    judgements = judge(summary)

    def profiles_in(scope: int) -> dict[int, Profile]:
        return {
            performance.player_id: profiles[scope, performance.player_id]
            for performance in summary.people
        }

    ratings_before = {}
    if summary.rated:
        all_time = profiles_in(ALL_RATED_SCOPE)
        for judgement in judgements:
            if judgement.opponents:
                player_id = judgement.performance.player_id
                ratings_before[player_id] = all_time[player_id].rating
        _add_rated_game(all_time, judgements, summary, ALL_TIME)

    if season:
        in_season = judgements if season.capped else judge_by_places(summary)
        weighting = weighting_in(season)
        _add_rated_game(profiles_in(season.id), in_season, summary, weighting)

    participations = []
    for judgement in judgements:
        player_id = judgement.performance.player_id
        rating = None
        change = None
        if player_id in ratings_before:
            rating = profiles[ALL_RATED_SCOPE, player_id].rating
            change = round(rating) - round(ratings_before[player_id])

        overall_profile = profiles[ALL_GAMES_SCOPE, player_id]
        overall_profile.add(judgement, summary.format)
        # Achievements that an older version of the bot awarded for this game are kept.
        # They are stored as `badges`, with spaces between their names.
        old_achievements = summary.badges.get(player_id, "").split()
        earned = overall_profile.award(judgement, kept=old_achievements)
        participation = Participation(
            player_id=player_id,
            outcome_id=outcome_id,
            place=judgement.performance.place,
            rating=rating,
            change=change,
            achievements=earned,
            is_walkover=judgement.is_walkover,
        )
        participations.append(participation)
    return participations


def _add_rated_game(
    profiles: Mapping[int, Profile],
    judgements: Sequence[Judgement],
    summary: GameSummary,
    weighting: Weighting,
) -> None:
    """Add a game to one scope's ratings and totals, for those whom it is rated for."""
    update_ratings(profiles, judgements, weighting, summary.returners)
    for judgement in judgements:
        if judgement.opponents:
            profiles[judgement.performance.player_id].add(judgement, summary.format)
