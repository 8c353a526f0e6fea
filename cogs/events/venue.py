"""What the bot can do in an event's channel, and which language it uses there."""

from club.club import Club
from club.events.event import Event, Trouble
from club.events.upkeep import Venue
from club.servers.settings import GuildSettings
from club.tables.reach_problems import Location, ReachProblem
from cogs.core.services import Services


def look_at_venue(services: Services, guild_id: int, channel_id: int) -> Venue:
    """Return what discord.py's cache says about holding an event in this channel."""
    api = services.api
    location = Location(guild_id, channel_id)
    reach_problem = services.club.world.find_reach_problem(location)
    if reach_problem is ReachProblem.SERVER_DOWN:
        return Venue(is_known=False)
    if api.is_channel_deleted(guild_id, channel_id):
        return Venue(trouble=Trouble.NO_CHANNEL)
    if reach_problem:
        return Venue(trouble=Trouble.NO_PERMISSION)
    takes_threads = services.runtime.threads and api.may_open_thread(channel_id)
    return Venue(takes_threads=takes_threads)


async def load_public_language(club: Club, event: Event) -> str:
    """Return the language that is set for the server, or else the event's own."""
    settings = await GuildSettings.load(club, event.guild_id)
    return settings.language or event.language
