"""The score sheet of a game with real cards: its entries, open round and totals.

An entry is what the players have entered for one round, such as bids and tricks won.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.outcomes import Score
from game.pad.checks import ImpossibleRound, check
from game.pad.entry import RoundEntry
from game.rules import Rules
from game.scoring import places, totals


@dataclass(frozen=True)
class Sheet:
    """An immutable score sheet. Rounds are numbered from 1."""

    rules: Rules
    seats: int
    entries: tuple[RoundEntry, ...] = ()
    """The entry of each round.

    An entry past the end of the game is kept, but does not count. Correcting a score
    can make a tiebreak round needless, and a second correction can bring it back.
    """

    @cached_property
    def scores(self) -> list[tuple[Score, ...]]:
        """The scores of each round, up to the first whose tricks are not entered."""
        scores: list[tuple[Score, ...]] = []
        for number, entry in enumerate(self.entries, start=1):
            if not entry.won or not self._goes_on_after(scores):
                break
            scores.append(entry.scores(self.rules, self.cards_dealt(number)))
        return scores

    @cached_property
    def open_round(self) -> int | None:
        """The number of the round in play, or None if the last one has been scored."""
        if not self._goes_on_after(self.scores):
            return None
        return len(self.scores) + 1

    @property
    def scheduled_rounds_scored(self) -> int:
        """The number of scored rounds, leaving out any that were added for a tie."""
        scheduled_entries = self.entries[: len(self.rules.hand_sizes)]
        return sum(bool(entry.won) for entry in scheduled_entries)

    @property
    def totals(self) -> tuple[int, ...]:
        return totals(self.seats, self.scores)

    @property
    def ranking(self) -> list[tuple[int, int]]:
        """The place and the seat of everyone who has played a round, the best first."""
        seats = self._seats_that_played(len(self.scores))
        total_by_seat = self.totals
        seat_places = places([total_by_seat[seat] for seat in seats])
        return sorted(zip(seat_places, seats, strict=True))

    @property
    def unplaced(self) -> list[int]:
        """The seats that have played no round."""
        return [seat for seat in range(self.seats) if not self.played(seat)]

    def played(self, seat: int) -> list[Score]:
        """Return the seat's scores in the rounds that it did not sit out."""
        rounds = zip(self.entries, self.scores, strict=False)
        return [scores[seat] for entry, scores in rounds if seat not in entry.out]

    def bids_made(self, seat: int) -> int:
        return sum(score.exact for score in self.played(seat))

    def scheduled_cards_played(self, seat: int) -> int:
        """Return the sum of the scheduled hand sizes of the seat's scored rounds."""
        rounds = zip(self.entries, self.rules.hand_sizes, strict=False)
        return sum(
            hand_size
            for entry, hand_size in rounds
            if entry.won and seat not in entry.out
        )

    def cards_dealt(self, number: int) -> int:
        return self.rules.hand_size(number, len(self.entry(number).playing))

    def leader(self, number: int) -> int:
        """Return the seat that opens that round.

        Each round the lead moves left, to the next higher seat that is not sitting out.
        """
        leader = -1  # Every seat is to the left of this, so the first one opens.
        for round_number in range(1, number + 1):
            playing = self.entry(round_number).playing
            seats_to_the_left = [seat for seat in playing if seat > leader]
            leader = seats_to_the_left[0] if seats_to_the_left else playing[0]
        return leader

    def dealer(self, number: int) -> int:
        """Return the seat that deals that round, which is the one before its leader."""
        playing = self.entry(number).playing
        return playing[playing.index(self.leader(number)) - 1]

    def entry(self, number: int) -> RoundEntry:
        """Return a round's entry, or an empty one if nothing is entered for it yet.

        In an empty entry, the same seats sit out as in the latest entry.
        """
        if number <= len(self.entries):
            return self.entries[number - 1]
        out = self.entries[-1].out if self.entries else ()
        return RoundEntry(bids=(None,) * self.seats, out=out)

    def with_entry(self, number: int, entry: RoundEntry) -> "Sheet":
        """Return the sheet with a round's new entry, or raise `ImpossibleRound`."""
        entries = self.entries[: number - 1] + (entry,) + self.entries[number:]
        sheet = replace(self, entries=entries)
        sheet._check_every_round()
        return sheet

    def with_seats_out(self, number: int, out: Sequence[int]) -> "Sheet":
        """Return the sheet with those seats sitting out from that round on.

        The bids of that round must not all be in yet.
        """
        entry = self.entry(number)
        bids = [None if seat in out else bid for seat, bid in enumerate(entry.bids)]
        entry = entry.but(bids=tuple(bids), out=tuple(sorted(out)))
        sheet = replace(self, entries=self.entries[: number - 1] + (entry,))
        return sheet._checked_against(self)

    def with_rules(self, rules: Rules) -> "Sheet":
        """Return the sheet under other rules.

        Raise `ImpossibleRound` if one of its rounds cannot have been played by them.
        """
        # Keep the scored rounds and the open one, and drop any entry beyond those.
        entries = self.entries[: len(self.scores) + 1]
        sheet = replace(self, rules=rules, entries=entries)
        return sheet._checked_against(self)

    def reseated(self, old_seats: Sequence[int | None]) -> "Sheet":
        """Return the sheet for a new seating.

        `old_seats` says for each new seat which one its player had before. It is None
        for a newcomer, who counts as having sat out until now.
        """
        entries = tuple(entry.reseated(old_seats) for entry in self.entries)
        return Sheet(self.rules, len(old_seats), entries)

    def _checked_against(self, old_sheet: "Sheet") -> "Sheet":
        """Check this sheet after a change of rules or players, and return it.

        If the change alters the latest entry's hand size while its bids are secret,
        those bids are cleared. Refusing a secret bid as too high would give it away.
        """
        last_number = max(len(self.entries), 1)
        last_entry = self.entry(last_number)
        self.rules.check_seats(len(last_entry.playing))

        sheet = self
        if not old_sheet.entry(last_number).revealed:
            if self.cards_dealt(last_number) != old_sheet.cards_dealt(last_number):
                cleared_entry = last_entry.but(bids=(None,) * self.seats)
                sheet = replace(self, entries=self.entries[:-1] + (cleared_entry,))
        sheet._check_every_round()
        return sheet

    def _check_every_round(self) -> None:
        for number, entry in enumerate(self.entries, start=1):
            try:
                check(self.rules, self.cards_dealt(number), entry)
            except ImpossibleRound as impossible:
                impossible.round = number
                raise

    def _goes_on_after(self, scores: list[tuple[Score, ...]]) -> bool:
        """Return whether there is another round after the rounds with these scores."""
        scheduled_count = len(self.rules.hand_sizes)
        if len(scores) < scheduled_count:
            return True
        rounds_added = len(scores) - scheduled_count
        total_by_seat = totals(self.seats, scores)
        seats = self._seats_that_played(len(scores))
        contending_totals = [total_by_seat[seat] for seat in seats]
        # An optional rule, such as the tiebreak, may add a round after the schedule.
        return any(
            option.adds_a_round(contending_totals, rounds_added)
            for option in self.rules.options
        )

    def _seats_that_played(self, rounds: int) -> list[int]:
        """Return the seats that were dealt in during the first so many rounds."""
        seats: set[int] = set()
        for entry in self.entries[:rounds]:
            seats.update(entry.playing)
        return sorted(seats)
