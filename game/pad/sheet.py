"""A whole game's entries: which round is being played, and the totals so far."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.outcomes import Score
from game.pad.checks import Impossible, check
from game.pad.entry import Entry
from game.rules import Rules
from game.scoring import places, totals
from game.seating import opener


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    seats: int
    entries: tuple[Entry, ...] = ()
    """Those past the game's end are kept, and do not count: corrections can undo a tie, and restore it."""

    @cached_property
    def scores(self) -> list[tuple[Score, ...]]:
        """By round, as far as the tricks are in."""
        scores: list[tuple[Score, ...]] = []
        for number, entry in enumerate(self.entries, start=1):
            if not (entry.won and self._goes_on(scores)):
                break
            scores.append(entry.scores(self.rules, self.cards_dealt(number)))
        return scores

    @cached_property
    def open_round(self) -> int | None:
        """None when the last has been scored."""
        return len(self.scores) + 1 if self._goes_on(self.scores) else None

    @property
    def totals(self) -> tuple[int, ...]:
        return totals(self.seats, self.scores)

    @property
    def ranking(self) -> list[tuple[int, int]]:
        """Place and seat, best first."""
        return sorted((place, seat) for seat, place in enumerate(places(self.totals)))

    def bids_made(self, seat: int) -> int:
        return sum(each[seat].exact for each in self.scores)

    def cards_dealt(self, number: int) -> int:
        return self.rules.hand_size(number, self.seats)

    def leader(self, number: int) -> int:
        return opener(number, self.seats)

    def dealer(self, number: int) -> int:
        return (self.leader(number) - 1) % self.seats

    def entry(self, number: int) -> Entry:
        return self.entries[number - 1] if number <= len(self.entries) else Entry((None,) * self.seats)

    def with_entry(self, number: int, entry: Entry) -> "Sheet":
        """Raises `Impossible`."""
        return replace(self, entries=(*self.entries[: number - 1], entry, *self.entries[number:]))._checked()

    def with_rules(self, rules: Rules) -> "Sheet":
        """Raises `Impossible` if a round cannot have been played by them."""
        rules.check_seats(self.seats)
        return replace(self, rules=rules)._checked()

    def _checked(self) -> "Sheet":
        for number, entry in enumerate(self.entries, start=1):
            try:
                check(self.rules, self.cards_dealt(number), entry)
            except Impossible as impossible:
                impossible.round = number
                raise
        return self

    def _goes_on(self, scores: list[tuple[Score, ...]]) -> bool:
        if (added := len(scores) - len(self.rules.hand_sizes)) < 0:
            return True
        return any(each.one_more_round(totals(self.seats, scores), added) for each in self.rules.options)
