"""Announcing a closed season: the podium, and the champion's role."""

import logging
from dataclasses import replace

import discord

from club.league import management
from club.league.calendar import Season
from club.league.entries import Entry
from club.league.profiles import Metric
from club.league.sql import boards, outcomes, seasons
from club.league.sql.boards import Board
from club.people import sql as players
from club.servers import sql as guilds
from club.tables.service import Club
from cogs.delivery.post import NETWORK_ERRORS, Post, is_refusal
from cogs.i18n import speaking
from cogs.league.screens.boards import podium
from cogs.runtime import Background
from cogs.table.letters import Letter

log = logging.getLogger(__name__)

PODIUM = 3
# Ties can put more than three on it.
MOST_ON_PODIUM = 10


class Herald:
    def __init__(self, client: discord.Client, club: Club, post: Post, background: Background) -> None:
        self._client, self._club, self._post, self._background = client, club, post, background

    def announce(self, season: Season) -> None:
        self._background.run(self._announce(season), f"The podium of season {season.id}")

    async def _announce(self, season: Season) -> None:
        """If Discord cannot be reached, the steward comes back to it. A refusal is final."""
        db, guild_id = self._club.db, season.guild_id
        settings = await guilds.settings(db, guild_id)
        board = Board(guild_id, season.id, Metric.RATING)
        best = [
            each
            for each in await boards.page(db, board, 0, MOST_ON_PODIUM, settings.title_games)
            if each.place <= PODIUM
        ]
        channel_id = settings.podium_channel or await outcomes.last_channel(db, guild_id)
        try:
            if channel_id and not season.posted and await boards.page(db, board, 0, 1):
                guild = self._client.get_guild(guild_id)
                with speaking(settings.language or (guild and guild.preferred_locale)):
                    await self._send(channel_id, Letter(podium(season, best, settings)), season)
            season = replace(season, posted=True)
            if best:
                await self._move_role(guild_id, best)
        except NETWORK_ERRORS as error:
            log.warning("Server %s: cannot announce its season yet (%s)", guild_id, error)
            await seasons.progress(db, season, self._club.clock() + 300)
        else:
            await seasons.progress(db, season, None)

    async def _send(self, channel_id: int, letter: Letter, season: Season) -> None:
        await self._post.pacer.wait()
        try:
            await self._post.send(channel_id, letter, season.nonce)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.warning("Server %s: the podium could not be posted (%s)", season.guild_id, error)

    async def _move_role(self, guild_id: int, best: list[Entry]) -> None:
        settings = await guilds.settings(self._club.db, guild_id)
        if not settings.champion_role:
            return
        champions = tuple(each.player_id for each in best if each.place == 1)
        users = await players.user_ids(self._club.db, {*settings.champions, *champions})
        for player_id, user_id in users.items():
            await self._post.set_role(guild_id, user_id, settings.champion_role, player_id in champions)
        await management.configure(self._club, guild_id, champions=champions)
