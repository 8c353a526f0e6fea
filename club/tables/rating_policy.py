"""Deciding whether a table's game is rated.

These types are stored as JSON, so a new field needs a default.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from game.rules import MIN_SEATS, SHORT_HANDS, Rules

MIN_CARDS = 25
"""A game is rated only if each seat is dealt at least this many cards in all."""


class RatingVerdict(StrEnum):
    """Whether a game is rated, or the reason that it is not."""

    RATED = "rated"
    CASUAL = "casual"
    TOO_FEW_PEOPLE = "too_few_people"
    TOO_SHORT = "too_short"
    OTHER_RULES = "other_rules"
    """The server rates only its default rules, and the game has others."""
    HURRIED = "hurried"
    """Stand-ins were told to finish the game."""
    HOUSE_POINTS = "house_points"
    NO_CLOCK = "no_clock"
    SEED_SHOWN = "seed_shown"
    """The game had ended, and shown its seed, before a restore opened it again."""


@dataclass(frozen=True)
class RatingPolicy:
    """A server's conditions for rating a game."""

    min_people: int = 2
    rules: dict[str, Any] | None = None
    """The only rules by which games are rated, as JSON, or None if any will do."""
    house_points: bool = False
    """Whether a game is rated even if its points differ from the rulebook's."""
    short_hands: bool = False
    """Whether short hands may take the place of the required rules' schedule."""

    def judge(
        self, rules: Rules, people: int, seats: int, casual: bool
    ) -> RatingVerdict:
        """Return the verdict on a game. `seats` counts computer players too."""
        if casual:
            return RatingVerdict.CASUAL
        if rules.no_clock:
            return RatingVerdict.NO_CLOCK
        has_house_points = bool(rules.points)  # It lists only the changed values.
        if has_house_points and not self.house_points:
            return RatingVerdict.HOUSE_POINTS
        if not self._accepts(rules):
            return RatingVerdict.OTHER_RULES
        seats_at_the_deal = max(seats, MIN_SEATS)  # A lobby may still have too few.
        if rules.cards_per_seat(seats_at_the_deal) < MIN_CARDS:
            return RatingVerdict.TOO_SHORT
        if people < self.min_people:
            return RatingVerdict.TOO_FEW_PEOPLE
        return RatingVerdict.RATED

    def _accepts(self, rules: Rules) -> bool:
        """Return whether these are the required rules, at any pace and revision."""
        if not self.rules:
            return True
        required = Rules.from_json(self.rules)
        if self.short_hands and rules.hand_sizes == SHORT_HANDS:
            required = replace(required, hand_sizes=SHORT_HANDS)
        # `at_once_from` comes from a table's pace, and is never set in required rules.
        comparable = replace(rules, at_once_from=None, revision=self.rules["revision"])
        return comparable == required
