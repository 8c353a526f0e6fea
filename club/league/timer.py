"""A server's one timer, on which its league is tended."""

from club.clocks.timers import Timer
from club.owners import Owner

KIND = "league"


def soon(guild_id: int) -> Timer:
    return Timer(Owner(KIND, str(guild_id)), 0)
