"""What opened a table, and how that makes the table behave.

An origin is stored as JSON, so give a new field a default, and rename none.
"""

from dataclasses import dataclass

FROM_A_LOBBY = "lobby"


@dataclass(frozen=True)
class Origin:
    """The settings with which a feature, such as events, makes its tables differ.

    The defaults are those of an ordinary table, which a person opens as a lobby.
    """

    kind: str = FROM_A_LOBBY
    key: str = ""
    """An id within that kind, by which the feature finds its own rows."""
    in_channel: bool = True
    """Whether the table is played in a channel.

    If so, it has messages there, others can watch it, and it is one of its server's
    tables. If not, it has no messages, and only its own people can reach it.
    """
    listed: bool = True
    """Whether the table is among its people's games, and counts towards their limits.

    An unlisted table is found only by code that asks for such tables too.
    """
    steps_aside: bool = False
    """Whether the table may lie untouched for weeks, with nobody waiting for it.

    If so, commands prefer its person's other tables, unless they are playing it now.
    """
    clocks: bool = True
    """Whether the table has clocks, pings, news, standing orders and votes."""
    rated: bool = True
    """Whether the game can be part of ratings, statistics and history."""
    hints: bool = True
    """Whether players may ask for hints, provided that the game is casual."""
    draws_seats: bool = True
    """Whether the order of the seats is drawn at the deal."""
    has_lobby: bool = True
    """Whether the table waits in a lobby.

    If not, it is dealt at once, and has no message in its channel from which a thread
    could be started.
    """
    may_change_pace: bool = True
    """Whether a live game may turn async, or stop and wait if it seems abandoned."""
    refereed: bool = False
    """Whether others are waiting for the table's result.

    If so, nobody may change its limits, vote to end it or take over a seat. Whoever is
    gone when the game ends forfeits it, however few moves they have missed.
    """
    ends_at: float | None = None
    """When the table closes, if it has a set end.

    Others may play the same deal until then, so the cards stay secret until then too.
    """
