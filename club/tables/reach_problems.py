"""The problems that can keep the bot from the place where a table is played."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple


class ReachProblem(StrEnum):
    SERVER_DOWN = "server_down"
    BOT_REMOVED = "bot_removed"
    NO_PERMISSION = "no_permission"
    CHANNEL_GONE = "channel_gone"
    REFUSED = "refused"
    """A message was refused, although the bot seems to have its permissions."""
    NO_ANSWER = "no_answer"
    """Messages to the channel keep failing."""

    @property
    def is_found_by_sending(self) -> bool:
        """Whether this shows only when sending fails, and ends when sending works."""
        return self in (
            ReachProblem.CHANNEL_GONE,
            ReachProblem.REFUSED,
            ReachProblem.NO_ANSWER,
        )

    @property
    def bars_the_whole_server(self) -> bool:
        return self in (ReachProblem.SERVER_DOWN, ReachProblem.BOT_REMOVED)


class Location(NamedTuple):
    """A place in which the bot needs to be able to write."""

    guild_id: int
    channel_id: int
    thread_will_do: bool = False
    """Whether it is enough for the bot to write in the channel's threads."""

    @classmethod
    def of_a_table(
        cls, guild_id: int, channel_id: int, thread_id: int | None, refereed: bool
    ) -> "Location":
        """Return the location that a table needs.

        A refereed game, such as an event's, needs its channel as well as its thread.
        The feature that runs the game pings people in the channel.
        """
        thread_will_do = thread_id is not None and not refereed
        return cls(guild_id, channel_id, thread_will_do)


FindReachProblem = Callable[[Location], ReachProblem | None]
"""A function that returns what keeps the bot from a location, if anything does.

It answers at once, from what the front end already knows.
"""
