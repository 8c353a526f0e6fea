"""Whether a table's game is rated. Stored as JSON: add fields with defaults."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from game.rules import Rules

MIN_CARDS = 25


class Counts(StrEnum):
    """Whether a game is rated, or the reason that it is not."""

    RATED = "rated"
    CASUAL = "casual"
    TOO_FEW_PEOPLE = "too_few_people"
    TOO_SHORT = "too_short"
    OTHER_RULES = "other_rules"
    HURRIED = "hurried"
    """Stand-ins were made to finish it."""
    HOUSE_POINTS = "house_points"
    NO_CLOCK = "no_clock"
    SEED_SHOWN = "seed_shown"
    """It had ended, and shown its seed, before a restore opened it again."""


@dataclass(frozen=True)
class Policy:
    min_people: int = 2
    rules: dict[str, Any] | None = None
    """If set, only games by these rules are rated."""
    house_points: bool = False

    def judge(self, rules: Rules, people: int, seats: int, casual: bool) -> Counts:
        if casual:
            return Counts.CASUAL
        if rules.no_clock:
            return Counts.NO_CLOCK
        if rules.points and not self.house_points:
            return Counts.HOUSE_POINTS
        if self.rules and replace(
            rules, at_once_from=None, revision=self.rules["revision"]
        ) != Rules.from_json(self.rules):
            return Counts.OTHER_RULES
        if rules.cards_per_seat(max(seats, 2)) < MIN_CARDS:
            return Counts.TOO_SHORT
        return Counts.TOO_FEW_PEOPLE if people < self.min_people else Counts.RATED
