"""What an event's channel is good for, and the language that is spoken there."""

from club.club import Club
from club.events.event import Event, Trouble
from club.events.upkeep import Venue
from club.servers.settings import GuildSettings
from club.tables.reach_problems import Location, ReachProblem
from cogs.core.services import Services


def look_at_venue(services: Services, guild_id: int, channel_id: int) -> Venue:
    post = services.post
    reach_problem = services.club.world.find_reach_problem(
        Location(guild_id, channel_id)
    )
    if reach_problem is ReachProblem.SERVER_DOWN:
        return Venue(is_known=False)
    if post.has_lost(guild_id, channel_id):
        return Venue(Trouble.NO_CHANNEL)
    if reach_problem:
        return Venue(Trouble.NO_PERMISSION)
    return Venue(
        takes_threads=services.runtime.threads and post.may_open_thread(channel_id)
    )


async def language_of(club: Club, event: Event) -> str:
    return (await GuildSettings.of(club, event.guild_id)).language or event.language
