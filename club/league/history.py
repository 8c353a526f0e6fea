"""A server's finished games, as far as one reader may know of them."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import NamedTuple

from club.club import Club
from club.league.entries import PastGame
from club.league.sql import history as history_sql
from club.league.sql.history import GameVisibility
from club.people.players import Caller

GAMES_PER_STEP = 200
"""How many games are read from the database at a time."""

CanSee = Callable[[int], Awaitable[bool]]
"""A function that returns whether the reader can see a channel or a thread."""


class HistoryPage(NamedTuple):
    games: list[PastGame]
    has_more: bool


async def load_history_page(
    club: Club,
    guild_id: int,
    reader: Caller,
    can_see: CanSee,
    player_id: int | None,
    number: int,
    size: int,
) -> HistoryPage:
    """Return a page of a server's games, or of one player's, newest first.

    `number` is the page's number, from 0. A game is listed for its players, for the
    server's managers and for those who can see its channel. A game that is hidden from
    the reader takes up no room on a page, and does not count towards `has_more`.
    """
    reader_id = await club.people.player_id(reader.user_id)
    start = max(number, 0) * size
    end = start + size
    sees_channel: dict[int, bool] = {}

    async def is_listed(game: GameVisibility) -> bool:
        if reader.manager or game.reader_played:
            return True
        if game.channel_id not in sees_channel:
            sees_channel[game.channel_id] = await can_see(game.channel_id)
        return sees_channel[game.channel_id]

    # One game beyond the page is enough to show that another page follows.
    outcome_ids = []
    async with aclosing(_iterate_games(club, guild_id, player_id, reader_id)) as games:
        async for game in games:
            if await is_listed(game):
                outcome_ids.append(game.outcome_id)
                if len(outcome_ids) > end:
                    break

    player_to_mark = player_id or reader_id
    page = await history_sql.load_past_games(
        club.db, guild_id, outcome_ids[start:end], asked_about=player_to_mark
    )
    return HistoryPage(page, has_more=len(outcome_ids) > end)


async def load_latest_and_void(club: Club, guild_id: int, count: int) -> list[PastGame]:
    """Return that many of a server's latest games, and also every voided game.

    This is only for the server's managers, since it hides no game from the reader.
    """
    outcome_ids = await history_sql.find_latest_and_void(club.db, guild_id, count)
    return await history_sql.load_past_games(
        club.db, guild_id, outcome_ids, asked_about=None
    )


async def _iterate_games(
    club: Club, guild_id: int, player_id: int | None, reader_id: int
) -> AsyncGenerator[GameVisibility, None]:
    """Yield all of a server's games, or all of one player's, newest first."""
    before_id = None
    while True:
        games = await history_sql.load_visibilities(
            club.db, guild_id, player_id, reader_id, before_id, limit=GAMES_PER_STEP
        )
        if not games:
            return
        for game in games:
            yield game
        before_id = games[-1].outcome_id
