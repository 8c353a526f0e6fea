"""A closed season: its podium, and the champion's role."""

import logging

import discord

from club.clocks.timers import RETRY
from club.league import standings
from club.league.entries import Podium
from club.outbox import Debt, Purpose
from club.servers import roll
from club.servers.settings import configure
from club.tables.service import Club
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.delivery.lanes import Sender
from cogs.delivery.post import Letter, Post
from cogs.i18n import own_locale, speaking
from cogs.league.screens import boards

log = logging.getLogger(__name__)


async def _of_those_still_here(post: Post, club: Club, season_id: int) -> Podium:
    """The roll may be a day behind, and a podium is for good."""
    while True:
        podium = await standings.podium(club, season_id)
        user_ids = await club.user_ids([each.player_id for each in podium.best])
        guild_id = podium.season.guild_id
        gone = [await roll.has_left(club, post.is_member, guild_id, each) for each in user_ids.values()]
        if not any(gone) or podium.best == (await standings.podium(club, season_id)).best:
            return podium


class PodiumSender(Sender):
    def __init__(self, post: Post, club: Club, season_id: str) -> None:
        self._post, self._club, self._season_id = post, club, int(season_id)

    async def prepare(self) -> bool:
        await self._post.client.wait_until_ready()  # For the server's language.
        self._podium = await _of_those_still_here(self._post, self._club, self._season_id)
        self.guild_id = guild_id = self._podium.season.guild_id
        chosen, places = self._podium.settings.podium_channel, self._podium.channel_ids
        # The channel that a manager chose may have been deleted since.
        self._place = next(
            (it for it in places if it != chosen or not self._post.has_lost(guild_id, it)), None
        )
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        season, settings, best, _places = self._podium
        guild = self._post.client.get_guild(self.guild_id)
        servers = own_locale(guild, guild.preferred_locale) if guild else None
        with speaking(settings.language or servers or await standings.last_language(self._club, season)):
            return Letter(boards.podium(season, best, settings)) if self._place else None

    async def channel(self, purpose: Purpose) -> int:
        return self._place or 0

    async def find_another_way(self, debt: Debt, error: discord.HTTPException) -> bool:
        """A refusal is final."""
        if is_refusal(error):
            log.warning("Server %s: the podium could not be posted (%s)", self.guild_id, error)
            await self._club.outbox.drop(debt)
        return is_refusal(error)


async def move_role(post: Post, club: Club, season_id: str) -> float | None:
    season, settings, best, _places = await _of_those_still_here(post, club, int(season_id))
    # A retry may come after a later season has crowned its own.
    if not (best and settings.champion_role) or settings.champions_of > season.began_at:
        return None
    champions = tuple(each.player_id for each in best if each.place == 1)
    try:
        for player_id, user_id in (await club.user_ids({*settings.champions, *champions})).items():
            await post.set_role(season.guild_id, user_id, settings.champion_role, player_id in champions)
    except NETWORK_ERRORS as error:
        log.warning("Server %s: cannot move the champion role yet (%s)", season.guild_id, error)
        return club.clock() + RETRY
    await configure(club, season.guild_id, champions=champions, champions_of=season.began_at)
    return None
