"""A server's title, which the winners of its latest closed season hold.

A season without a winner is passed over. The holders of the title are the champions,
and get a Discord role if the server has chosen one. A `Podium` has a season's top
places, and its `best` has a leaderboard line for each player in them.
"""

from club.changes.commits import StaleChange, Write
from club.changes.sql import erasure_guard
from club.clocks.timers import Timer
from club.club import Club
from club.league import champion_role, standings
from club.league.calendar import LeagueSettings, Season
from club.league.entries import Podium
from club.league.sql import seasons as seasons_sql
from club.league.upkeep import PODIUM
from club.outbox import MessageUpdate
from club.servers import membership
from club.servers import sql as servers_sql
from club.servers.lock import server_lock
from club.servers.membership import IsMember


async def award_title(club: Club, is_member: IsMember, key: str) -> float | None:
    """Move the champion role to the holders of the title.

    This is the handler of a season's timer, whose key is the season's id. The timer is
    set when the season closes, and when one of its games is voided after that. If a
    winner's data is erased while this runs, return when to try again.
    """
    podium = await podium_of_members(club, is_member, int(key))
    if not _may_change_the_title(podium):
        return None

    guild_id = podium.season.guild_id
    reigning = await _find_reigning_podium(club, is_member, guild_id)
    winner_ids = []
    season_began_at = 0.0
    if reigning is not None:
        winner_ids = [line.player_id for line in reigning.best if line.place == 1]
        season_began_at = reigning.season.began_at

    try:
        await _save_champions(club, guild_id, winner_ids, season_began_at)
    except StaleChange:
        return club.clock()  # A winner has just been erased, so start again at once.
    return None


async def podium_of_members(club: Club, is_member: IsMember, season_id: int) -> Podium:
    """Return a season's podium without anyone who has left the server.

    The stored memberships may be a day behind, so Discord is asked about everyone on
    the podium, and then about whoever moves up in the place of a leaver.
    """
    while True:
        podium = await standings.load_podium(club, season_id)
        found_leaver = await _check_memberships(club, is_member, podium)
        if not found_leaver:
            return podium
        # If recording the leavers has changed nothing, asking again would never end.
        new_podium = await standings.load_podium(club, season_id)
        if new_podium.best == podium.best:
            return podium


async def writes_for_voiding(club: Club, season_id: int) -> list[Write]:
    """Return the writes that correct a season's title and podium after a voiding.

    The same writes serve when the voiding is undone. There are none unless the season
    is closed.
    """
    season = await seasons_sql.load_season(club.db, season_id)
    if not season.closed:
        return []

    writes: list[Write] = [Timer(season.owner, due=0)]  # This runs `award_title`.
    if await has_posted_podium(club, season):
        writes.append(MessageUpdate(season.owner, PODIUM))
    return writes


async def has_posted_podium(club: Club, season: Season) -> bool:
    message_id = await club.outbox.message_id(season.owner, PODIUM.topic)
    return message_id is not None


async def _check_memberships(club: Club, is_member: IsMember, podium: Podium) -> bool:
    """Record who on the podium has left the server, and return whether anyone has."""
    guild_id = podium.season.guild_id
    user_ids = await club.people.user_ids([line.player_id for line in podium.best])
    found_leaver = False
    for user_id in user_ids.values():
        has_left = await membership.has_left(club, is_member, guild_id, user_id)
        if has_left:
            found_leaver = True
    return found_leaver


def _may_change_the_title(podium: Podium) -> bool:
    """Return whether this season's result could move the champion role."""
    settings = podium.settings
    if not settings.champion_role:
        return False
    # `champions_of` is the start of the season that the present champions won.
    is_champions_season = podium.season.began_at == settings.champions_of
    if is_champions_season:
        return True  # Voiding one of its games may have changed its winners.
    # A later season without a winner leaves the title where it is.
    return podium.season.began_at > settings.champions_of and bool(podium.best)


async def _find_reigning_podium(
    club: Club, is_member: IsMember, guild_id: int
) -> Podium | None:
    """Return the podium of the latest closed season that has a winner, if any has."""
    for season in await seasons_sql.load_seasons(club.db, guild_id):
        if season.closed:
            podium = await podium_of_members(club, is_member, season.id)
            if podium.best:
                return podium
    return None


async def _save_champions(
    club: Club, guild_id: int, winner_ids: list[int], season_began_at: float
) -> None:
    """Save those winners who have not been erased as the server's champions.

    Raise `StaleChange` if one of them is erased before the commit.
    """
    async with server_lock(club, guild_id):
        settings = await LeagueSettings.load(club, guild_id)
        user_id_by_player = await club.people.user_ids(winner_ids)
        champion_ids = list(user_id_by_player)

        writes: list[Write] = [erasure_guard(champion_ids)]
        writes += await champion_role.writes_to_move_role(
            club, guild_id, settings.champion_role, champion_ids
        )
        writes += servers_sql.save(guild_id, champions_of=season_began_at)
        await club.commit(writes)
