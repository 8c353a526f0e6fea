"""Why the club says no. A refused request changes nothing; `cogs` puts the reason into words."""

from enum import Enum, auto


class Reason(Enum):
    NO_SUCH_TABLE = auto()
    TABLE_BROKEN = auto()
    TOO_MANY_SEATS = auto()
    TOO_MANY_TABLES = auto()
    TOO_FAST = auto()
    TOO_MANY_REPOSTS = auto()
    TOO_MANY_CHANGES = auto()
    TOO_LONG = auto()
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    IN_A_LIVE_GAME = auto()
    HOST_ONLY = auto()
    MANAGERS_ONLY = auto()
    TABLE_FULL = auto()
    NO_SUCH_SEAT = auto()
    ALREADY_THAT_MANY = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    TABLE_CLOSED = auto()
    NOT_FINISHED = auto()
    NOT_YOUR_GAME = auto()
    NO_GAME_RUNNING = auto()
    SERVER_ONLY = auto()
    TRICK_IS_OVER = auto()
    ALREADY_PLAYED = auto()
    SEEN_ANOTHER_HAND = auto()
    SENT_AWAY = auto()
    NOT_A_MEMBER = auto()
    LAST_PERSON = auto()
    LIVE_ONLY = auto()
    NEEDS_A_CLOCK = auto()
    HAS_NO_CLOCK = auto()
    STAYS_LIVE = auto()
    REFEREED = auto()
    ASYNC_ONLY = auto()
    PAUSE_USED = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    NOT_YOUR_PAUSE = auto()
    AWAY_USED = auto()
    NO_ORDER_NOW = auto()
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
    def __init__(self, reason: Enum, typed: str = "") -> None:
        """A feature may have reasons of its own."""
        super().__init__(reason.name)
        self.reason = reason
        self.typed = typed
        """What the person typed, or the limit, when that is the cause."""


class Unavailable(Refused):
    """What was asked for does not exist, or cannot be loaded. Work on many things passes over such a one."""
