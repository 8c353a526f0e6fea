"""The stages of a table's life, and the reasons for which it can end early."""

from enum import StrEnum


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    """The game was played to the last card."""
    CLOSED = "closed"
    """The table ended before the last card, for the reason that an `Ending` gives."""

    @property
    def is_over(self) -> bool:
        return self in (Status.FINISHED, Status.CLOSED)


class Ending(StrEnum):
    """Why a table was closed before the last card."""

    BY_HOST = "by_host"
    BY_PLAYERS = "by_players"
    BY_MANAGER = "by_manager"
    DESERTED = "deserted"
    """All of its people left, or stopped playing."""
    NO_HOST = "no_host"
    """Its host left the lobby, and all the others host as many as they may."""
    EXPIRED = "expired"
    """Its lobby was idle for too long, or it reached its set end."""
    CALLED_OFF = "called_off"
    """The feature that opened it has closed it."""
    ABANDONED = "abandoned"
    """It had no clock, and nobody moved for too long."""
    OUT_OF_REACH = "out_of_reach"
    """The bot could not write in its channel for too long."""
