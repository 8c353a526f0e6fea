"""Who opened a table, and what follows from that. Stored as JSON: add fields with defaults; rename none."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    kind: str = "lobby"
    key: str = ""
    """Which one of that kind, for the feature to find its own rows by."""
    public: bool = True
    """Otherwise it has no messages, is in no list or limit, and only its own people can reach it."""
    clocks: bool = True
    """Otherwise nobody is timed, pinged or told news, and there are no orders or votes."""
    rated: bool = True
    """Otherwise it is left out of ratings, statistics and history."""
    hints: bool = True
    """If it is casual."""
    draws_seats: bool = True
    ends_at: float | None = None
    """It closes then. Others may play the same deal until then, so that stays secret."""
