"""The notes on a score pad that say who changed what was already written, and how."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.pad.entry import RoundEntry
from game.pad.sheet import Sheet

MAX_CORRECTIONS = 4
"""How many of its latest corrections a pad keeps."""
THE_RULES = 0
"""The number that stands for the rules where a corrected round is expected."""


class MovedTotal(NamedTuple):
    seat: int
    before: int
    after: int


class Correction(NamedTuple):
    """One change to a round or to the rules. It is stored: add fields at the end."""

    round: int
    """The round that was changed, or `THE_RULES`."""
    by: int
    """The seat of whoever made the change, or `KEEPER`, which is negative."""
    entries: tuple[RoundEntry, RoundEntry] | None = None
    """The round before and after the change."""
    rules: tuple[dict[str, Any], dict[str, Any]] | None = None
    """The rules before and after the change, as JSON."""
    totals: tuple[MovedTotal, ...] = ()

    def reseated(self, old_seats: Sequence[int | None]) -> "Correction":
        """Return the note for a new seating, which is given as to `Sheet.reseated`."""
        by = old_seats.index(self.by) if self.by >= 0 else self.by
        entries = None
        if self.entries:
            before, after = self.entries
            entries = (before.reseated(old_seats), after.reseated(old_seats))
        totals = tuple(
            moved._replace(seat=old_seats.index(moved.seat)) for moved in self.totals
        )
        return self._replace(by=by, entries=entries, totals=totals)


def of_round(number: int, by: int, before: Sheet, after: Sheet) -> Correction:
    """Return the note of a change to one round."""
    entries = (before.entry(number), after.entry(number))
    return Correction(number, by, entries=entries, totals=_moved_totals(before, after))


def of_rules(by: int, before: Sheet, after: Sheet) -> Correction:
    """Return the note of a change of rules."""
    rules = (before.rules.to_json(), after.rules.to_json())
    return Correction(THE_RULES, by, rules=rules, totals=_moved_totals(before, after))


def _moved_totals(before: Sheet, after: Sheet) -> tuple[MovedTotal, ...]:
    pairs = zip(before.totals, after.totals, strict=True)
    return tuple(
        MovedTotal(seat, old_total, new_total)
        for seat, (old_total, new_total) in enumerate(pairs)
        if old_total != new_total
    )
