"""The timer on which a server's games are counted and its seasons are closed."""

from club.clocks.timers import Timer
from club.owners import Owner

KIND = "league"


def timer_due_now(guild_id: int) -> Timer:
    """Return the write that makes the server's league timer go off at once."""
    return Timer(Owner(KIND, str(guild_id)), due=0)
