"""The club's refusals of requests, and their reasons.

A refused request changes nothing. The front end puts the reason into words.
"""

from enum import Enum, auto


class Reason(Enum):
    NO_SUCH_TABLE = auto()
    TABLE_BROKEN = auto()
    """The table is stored, but cannot be loaded."""

    TOO_MANY_SEATS = auto()
    """The person sits at too many tables."""
    TOO_MANY_TABLES = auto()
    """The server has too many open tables."""
    TOO_MANY_LOBBIES = auto()
    """The person hosts as many lobbies in the server as they may."""
    TOO_FAST = auto()
    TOO_MANY_REPOSTS = auto()
    """The person has had the bot post too many messages in a short time."""
    TOO_MANY_CHANGES = auto()
    """The seat has changed its bids and other answers too often."""
    TOO_LONG = auto()
    """A typed text is too long."""

    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    IN_A_LIVE_GAME = auto()
    HOST_ONLY = auto()
    MANAGERS_ONLY = auto()
    TABLE_FULL = auto()
    NO_SUCH_SEAT = auto()
    ALREADY_THAT_MANY = auto()
    """The lobby already has the number of players with which it was to start."""
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    TABLE_CLOSED = auto()
    NOT_FINISHED = auto()
    NOT_YOUR_GAME = auto()
    NO_REPLAY_YET = auto()
    NO_GAME_RUNNING = auto()
    SERVER_ONLY = auto()
    TRICK_IS_OVER = auto()
    CHANGED_MEANWHILE = auto()
    ALREADY_PLAYED = auto()
    SEEN_ANOTHER_HAND = auto()
    """The person has held another seat in this game."""
    SENT_AWAY = auto()
    """The host has removed the person from this table."""
    SEAT_TAKEN_AWAY = auto()
    """A manager has handed the person's seat in this game to a stand-in."""
    NOT_ADMITTED = auto()
    """The person is kept from this table, for a cause that they must not learn."""
    NOT_A_MEMBER = auto()
    BARRED = auto()
    """A manager has barred the person for a time. This comes as a `Barred`."""
    LAST_PERSON = auto()
    """Nobody else would be left playing."""

    LIVE_ONLY = auto()
    NEEDS_A_CLOCK = auto()
    HAS_NO_CLOCK = auto()
    STAYS_LIVE = auto()
    """The table is of a kind that cannot turn async."""
    REFEREED = auto()
    """Others wait on this game's result, so its players may not do that."""
    ASYNC_ONLY = auto()
    PAUSE_USED = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    NOT_YOUR_PAUSE = auto()
    AWAY_USED = auto()
    """The seat has used up its time away."""
    NO_ORDER_NOW = auto()
    """It is not the time for that standing order, as when play has moved on."""

    BAD_MOVE_LIMIT = auto()
    BAD_TURN_LIMIT = auto()
    BAD_RESERVE = auto()
    ZONE_UNKNOWN = auto()
    ZONE_NEEDED = auto()
    QUIET_UNREADABLE = auto()
    QUIET_TOO_LONG = auto()
    START_UNREADABLE = auto()
    START_OUT_OF_RANGE = auto()
    START_UNCLEAR = auto()
    START_HAS_PASSED = auto()


class Refused(Exception):
    """A request was refused, for a `Reason` or for one from a feature's own enum."""

    def __init__(self, reason: Enum, detail: str = "") -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.detail = detail
        """A detail for the wording, such as what was typed or the limit reached."""


class Unavailable(Refused):
    """What was asked for does not exist, or cannot be loaded.

    Code that goes through many things, such as tables, skips any that raises this.
    """


class Barred(Refused):
    """The person may not play in a server for now. `detail` is the manager's reason."""

    def __init__(self, why: str, until: float) -> None:
        super().__init__(Reason.BARRED, why)
        self.until = until
