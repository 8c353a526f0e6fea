"""A whole game's entries: which round is being played, and the totals so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.outcomes import Score
from game.pad.checks import Impossible, check
from game.pad.entry import RoundEntry
from game.rules import Rules
from game.scoring import places, totals


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    seats: int
    entries: tuple[RoundEntry, ...] = ()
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
        """Return place and seat, best first. Someone who has played no round has no place."""
        seats = self._seats_that_played(len(self.scores))
        by_seat = self.totals
        return sorted(
            zip(places([by_seat[seat] for seat in seats]), seats, strict=True)
        )

    @property
    def unplaced(self) -> list[int]:
        """Return the seats that have played no round."""
        return [seat for seat in range(self.seats) if not self.played(seat)]

    def played(self, seat: int) -> list[Score]:
        """Its scores in the rounds that it did not sit out."""
        rounds = zip(self.entries, self.scores, strict=False)
        return [scores[seat] for entry, scores in rounds if seat not in entry.out]

    def bids_made(self, seat: int) -> int:
        return sum(each.exact for each in self.played(seat))

    def cards_dealt(self, number: int) -> int:
        return self.rules.hand_size(number, len(self.entry(number).playing))

    def leader(self, number: int) -> int:
        """The lead moves to the left each round, past whoever sits out."""
        leader = -1
        for each in range(1, number + 1):
            playing = self.entry(each).playing
            leader = next((seat for seat in playing if seat > leader), playing[0])
        return leader

    def dealer(self, number: int) -> int:
        playing = self.entry(number).playing
        return playing[playing.index(self.leader(number)) - 1]

    def entry(self, number: int) -> RoundEntry:
        """Whoever sat out the last round sits out a new one."""
        if number <= len(self.entries):
            return self.entries[number - 1]
        return RoundEntry(
            (None,) * self.seats, out=self.entries[-1].out if self.entries else ()
        )

    def with_entry(self, number: int, entry: RoundEntry) -> "Sheet":
        """Raises `Impossible`."""
        return replace(
            self, entries=(*self.entries[: number - 1], entry, *self.entries[number:])
        )._checked()

    def with_out(self, number: int, out: Sequence[int]) -> "Sheet":
        """From that round on, whose bids are not all in yet."""
        entry = self.entry(number)
        bids = tuple(
            None if seat in out else bid for seat, bid in enumerate(entry.bids)
        )
        entries = (
            *self.entries[: number - 1],
            entry.but(bids=bids, out=tuple(sorted(out))),
        )
        return replace(self, entries=entries)._following(self)

    def with_rules(self, rules: Rules) -> "Sheet":
        """Raises `Impossible` if a round cannot have been played by them."""
        return replace(
            self, rules=rules, entries=self.entries[: len(self.scores) + 1]
        )._following(self)

    def reseated(self, order: Sequence[int | None]) -> "Sheet":
        """For each new seat, whose it was. None is a newcomer, who has sat out until now."""
        return Sheet(
            self.rules, len(order), tuple(each.reseated(order) for each in self.entries)
        )

    def _following(self, before: "Sheet") -> "Sheet":
        """With another hand size, bidding starts over. To refuse a secret bid would give it away."""
        sheet, last = self, self.entry(number := len(self.entries) or 1)
        self.rules.check_seats(len(last.playing))
        if not before.entry(number).revealed and self.cards_dealt(
            number
        ) != before.cards_dealt(number):
            sheet = replace(
                self, entries=(*self.entries[:-1], last.but(bids=(None,) * self.seats))
            )
        return sheet._checked()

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
        by_seat = totals(self.seats, scores)
        contending = [by_seat[seat] for seat in self._seats_that_played(len(scores))]
        return any(
            option.one_more_round(contending, added) for option in self.rules.options
        )

    def _seats_that_played(self, rounds: int) -> list[int]:
        """Return the seats that were dealt in during the first so many rounds."""
        return sorted(
            {seat for entry in self.entries[:rounds] for seat in entry.playing}
        )
