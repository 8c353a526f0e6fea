"""A server's finished games, as far as one reader may know of them."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import NamedTuple

from club.club import Club
from club.league.entries import PastGame
from club.league.sql import history as sql
from club.people.players import Caller

GAMES_A_STEP = 200

CanSee = Callable[[int], Awaitable[bool]]
"""Says whether the reader can see a channel or thread."""


class HistoryPage(NamedTuple):
    games: list[PastGame]
    has_more: bool


async def page_for(
    club: Club,
    guild_id: int,
    reader: Caller,
    can_see: CanSee,
    player_id: int | None,
    number: int,
    size: int,
) -> HistoryPage:
    """Return a page of all games or of one player's, newest first.

    A game is listed for its players, for managers and for those who can see its channel. No other
    game takes up room on a page or makes another page follow.
    """
    reader_id = await club.people.player_id(reader.user_id)
    start = max(number, 0) * size
    end = start + size
    outcome_ids = []
    sees_channel: dict[int, bool] = {}
    async with aclosing(_newest_first(club, guild_id, player_id, reader_id)) as games:
        async for game in games:
            if not (reader.manager or game.is_readers):
                if game.channel_id not in sees_channel:
                    sees_channel[game.channel_id] = await can_see(game.channel_id)
                if not sees_channel[game.channel_id]:
                    continue
            outcome_ids.append(game.outcome_id)
            if len(outcome_ids) > end:
                break
    shown = await sql.past_games(
        club.db, guild_id, outcome_ids[start:end], player_id or reader_id
    )
    return HistoryPage(shown, has_more=len(outcome_ids) > end)


async def latest_and_void(club: Club, guild_id: int, latest: int) -> list[PastGame]:
    """Return that many of the latest games and every void one, wherever they were played: for a manager."""
    outcome_ids = await sql.latest_and_void(club.db, guild_id, latest)
    return await sql.past_games(club.db, guild_id, outcome_ids, None)


async def _newest_first(
    club: Club, guild_id: int, player_id: int | None, reader_id: int
) -> AsyncGenerator[sql.Whereabouts, None]:
    before = None
    while games := await sql.whereabouts(
        club.db, guild_id, player_id, reader_id, before, GAMES_A_STEP
    ):
        for game in games:
            yield game
        before = games[-1].outcome_id
