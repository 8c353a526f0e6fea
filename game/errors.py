"""What the rules refuse, and why. Callers put the reasons into words."""

from enum import Enum, auto


class Violation(Enum):
    """The rule that a move breaks."""

    NO_SUCH_SEAT = auto()
    ROUND_NOT_OPEN = auto()
    BIDS_ARE_CLOSED = auto()
    BID_OUT_OF_RANGE = auto()
    STILL_BIDDING = auto()
    NOT_YOUR_TURN = auto()
    CARD_NOT_HELD = auto()
    MUST_FOLLOW_SUIT = auto()
    TIGRESS_UNDECLARED = auto()
    DECISION_FIRST = auto()
    """A decision such as a Pirate's power has to be made before the next card."""
    NOT_ASKED = auto()
    """The seat does not owe this decision."""
    NOT_AN_OPTION = auto()
    """The seat owes this decision, but cannot give this answer."""
    RANK_UNDECLARED = auto()
    """A "0/14" card is played without saying whether it is a 0 or a 14."""
    SUIT_UNDECLARED = auto()
    """The Wild 15 is played without saying which colour it is."""
    WILD_JOINS_THE_SUIT = auto()
    """The Wild 15 is given a colour, although it must join the suit that was led."""
    MUST_PLAY_DRAWN_CARD = auto()
    """Mary's power has drawn a card from the hand, and no other may be played."""


class IllegalMove(Exception):
    """A well-formed move that the rules do not allow now."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation.name)
        self.violation = violation


class Conflict(Enum):
    """The reason why a set of rules cannot be played."""

    CLASSIC_HAS_NO_OPTIONS = auto()
    CANNONBALL_NEEDS_RASCAL = auto()
    GRAYBEARD_HAS_NO_LOOT = auto()
    GRAYBEARD_IS_FOR_TWO = auto()
    TOO_FEW_SEATS = auto()
    TOO_MANY_SEATS = auto()
    BAD_SCHEDULE = auto()
    """The number of rounds, or the hand size of a round, is out of bounds."""
    NEWER_REVISION = auto()
    """The rules come from a newer version of the bot."""
    UNKNOWN_RULE = auto()
    PART_OF_THE_PACK = auto()
    """A card of the Expansion Pack is switched on without the pack itself."""
    GRAYBEARD_HAS_NO_PLANK = auto()
    RASCAL_HAS_ITS_OWN_POINTS = auto()
    POINTS_OUT_OF_BOUNDS = auto()


class UnplayableRules(Exception):
    """The rules cannot work together, or not with this many seats.

    `rule` names the unknown rule, or the `Point` whose value is out of bounds. It is
    empty for the other conflicts.
    """

    def __init__(self, conflict: Conflict, rule: str = "") -> None:
        super().__init__(conflict.name)
        self.conflict = conflict
        self.rule = rule
