"""Where a table is in its life."""

from enum import StrEnum


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    """Played to the last card."""
    CLOSED = "closed"
    """Ended before that; `Ending` says why."""

    @property
    def over(self) -> bool:
        return self in (Status.FINISHED, Status.CLOSED)


class Ending(StrEnum):
    BY_HOST = "by_host"
    BY_PLAYERS = "by_players"
    BY_MANAGER = "by_manager"
    DESERTED = "deserted"
    EXPIRED = "expired"
    CALLED_OFF = "called_off"
    ABANDONED = "abandoned"
    OUT_OF_REACH = "out_of_reach"
