"""Who holds a server's title: the winners of the latest closed season that has any."""

from club.changes.commits import StaleChange, Write
from club.changes.sql import erasure_guard
from club.clocks.timers import Timer
from club.club import Club
from club.league import champion_role, standings
from club.league.calendar import LeagueSettings, Season
from club.league.entries import Podium
from club.league.sql import outcomes, seasons
from club.league.upkeep import PODIUM
from club.outbox import OwedMessage
from club.servers import membership
from club.servers import sql as servers
from club.servers.lock import server_lock
from club.servers.membership import IsMember


async def podium_of_members(club: Club, is_member: IsMember, season_id: int) -> Podium:
    """Return a season's podium without anyone who has left. The roll may be a day behind, so this asks."""
    while True:
        podium = await standings.podium(club, season_id)
        user_ids = await club.people.user_ids(
            [entry.player_id for entry in podium.best]
        )
        guild_id = podium.season.guild_id
        gone = [
            await membership.has_left(club, is_member, guild_id, user_id)
            for user_id in user_ids.values()
        ]
        if (
            not any(gone)
            or podium.best == (await standings.podium(club, season_id)).best
        ):
            return podium


async def award(club: Club, is_member: IsMember, key: str) -> float | None:
    """Give the title to whoever holds it, now that a season has closed or its games have changed.

    Return when to try again, if a winner was erased meanwhile.
    """
    podium = await podium_of_members(club, is_member, int(key))
    if not _bears_on_the_title(podium):
        return None
    guild_id = podium.season.guild_id
    reigning = await _reigning_podium(club, is_member, guild_id)
    champions = []
    champions_of = 0.0
    if reigning:
        champions = [entry.player_id for entry in reigning.best if entry.place == 1]
        champions_of = reigning.season.began_at
    async with server_lock(club, guild_id):
        settings = await LeagueSettings.of(club, guild_id)
        champions = list(await club.people.user_ids(champions))
        moves = await champion_role.writes_to_move(
            club, guild_id, settings.champion_role, champions
        )
        saves = servers.save(guild_id, champions_of=champions_of)
        try:
            await club.commit([erasure_guard(champions), *moves, *saves])
        except StaleChange:
            return club.clock()
    return None


async def writes_for_voiding(club: Club, table_id: str) -> list[Write]:
    """Return the writes that correct a closed season's title and podium, when one of its games changes."""
    season_id = await outcomes.season_of(club.db, table_id)
    if season_id is None:
        return []
    season = await seasons.by_id(club.db, season_id)
    if not season.closed:
        return []
    writes: list[Write] = [Timer(season.owner, 0)]
    if await has_posted_podium(club, season):
        writes.append(OwedMessage(season.owner, PODIUM))
    return writes


async def has_posted_podium(club: Club, season: Season) -> bool:
    return await club.outbox.message_id(season.owner, PODIUM.topic) is not None


def _bears_on_the_title(podium: Podium) -> bool:
    if not podium.settings.champion_role:
        return False
    if podium.season.began_at == podium.settings.champions_of:
        return True
    # A later season without a winner leaves the title where it is.
    return podium.season.began_at > podium.settings.champions_of and bool(podium.best)


async def _reigning_podium(
    club: Club, is_member: IsMember, guild_id: int
) -> Podium | None:
    for season in await seasons.all_of(club.db, guild_id):
        if season.closed:
            podium = await podium_of_members(club, is_member, season.id)
            if podium.best:
                return podium
    return None
