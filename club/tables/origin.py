"""Who opened a table, and what follows from that. Stored as JSON: add fields with defaults; rename none."""

from dataclasses import dataclass

FROM_A_LOBBY = "lobby"


@dataclass(frozen=True)
class Origin:
    kind: str = FROM_A_LOBBY
    key: str = ""
    """Which one of that kind, for the feature to find its own rows by."""
    in_channel: bool = True
    """Whether it is played in a channel. If so, it has messages there, others can watch it, and it is
    one of its server's tables. If not, it has no messages, and only its own people can reach it."""
    listed: bool = True
    """Whether it is listed among its people's games, where it counts towards their limits. An unlisted
    table is found only by whoever asks for such tables too."""
    clocks: bool = True
    """Otherwise nobody is timed, pinged or told news, and there are no orders or votes."""
    rated: bool = True
    """Otherwise it is left out of ratings, statistics and history."""
    hints: bool = True
    """If it is casual."""
    draws_seats: bool = True
    has_lobby: bool = True
    """Otherwise it is dealt at once, and has no message in its channel for a thread to grow from."""
    may_change_pace: bool = True
    """Otherwise a live game stays live, and does not pause for people who seem to have gone."""
    refereed: bool = False
    """Others wait on its result: nobody changes its limits, votes it away or takes over a seat, and
    whoever has vanished by its end forfeits, however late that was."""
    ends_at: float | None = None
    """It closes then. Others may play the same deal until then, so that stays secret."""
