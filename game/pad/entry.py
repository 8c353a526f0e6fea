"""One round played with real cards, as its players report it, and its scores.

A feat is one thing that a seat did besides taking tricks, such as a capture or a wager.
A `Deed` is a kind of feat. `Deed.REBID` is Harry's power, which moves a bid by one.
"""

from collections.abc import Sequence

from game.outcomes import Bonus, Hauls, Score, Verdict
from game.pad.feats import CAPTURES, Deed, Feat, judge_capture
from game.rules import Rules
from game.scoring import score_hauls
from game.value import Value

_SCORE_FOR_SITTING_OUT = Score(bid=0, won=0, verdict=Verdict.ZERO_MADE, base=0)


class RoundEntry(Value, frozen=True, array_like=False):
    """What was entered for one round. It is stored, so new fields need defaults."""

    bids: tuple[int | None, ...]
    """Each seat's bid before any change by Harry, or None where there is none yet."""
    won: tuple[int, ...] = ()
    """The number of tricks that each seat took. This is empty until it is entered."""
    cannonballs: tuple[int, ...] = ()
    """The seats that fired a cannonball."""
    feats: tuple[Feat, ...] = ()
    out: tuple[int, ...] = ()
    """The seats that sit this round out. They have no bid, and score nothing."""

    @property
    def playing(self) -> list[int]:
        """The seats that were dealt cards."""
        return [seat for seat in range(len(self.bids)) if seat not in self.out]

    @property
    def revealed(self) -> bool:
        """Whether all the bids are in, and so are no longer secret."""
        return all(self.bids[seat] is not None for seat in self.playing)

    @property
    def final_bids(self) -> list[int]:
        """Each seat's bid after any change by Harry. A missing bid counts as 0."""
        return [
            (bid or 0) + self.amount(Deed.REBID, seat)
            for seat, bid in enumerate(self.bids)
        ]

    def feats_of(self, *deeds: Deed) -> list[Feat]:
        """Return the feats of those kinds."""
        return [feat for feat in self.feats if feat.deed in deeds]

    def amount(self, deed: Deed, seat: int | None = None) -> int:
        """Return the total amount of that deed, for one seat or else for everyone."""
        feats = self.feats_of(deed)
        if seat is not None:
            feats = [feat for feat in feats if feat.seat == seat]
        return sum(feat.amount for feat in feats)

    def scores(self, rules: Rules, cards_dealt: int) -> tuple[Score, ...]:
        """Return each seat's score. The tricks must have been entered."""
        fired = [seat in self.cannonballs for seat in range(len(self.bids))]
        wagers = {feat.seat: feat.amount for feat in self.feats_of(Deed.WAGER)}
        hauls = self._hauls(rules)
        scores = score_hauls(rules, cards_dealt, self.final_bids, hauls, fired, wagers)
        return tuple(
            _SCORE_FOR_SITTING_OUT if seat in self.out else score
            for seat, score in enumerate(scores)
        )

    def reseated(self, old_seats: Sequence[int | None]) -> "RoundEntry":
        """Return the entry for a new seating.

        `old_seats` says for each new seat which one its player had before. It is None
        for a newcomer, who counts as having sat this round out.
        """
        new_seat_of = old_seats.index

        bids = [None if old is None else self.bids[old] for old in old_seats]
        won = []
        if self.won:
            won = [0 if old is None else self.won[old] for old in old_seats]
        cannonballs = sorted(new_seat_of(seat) for seat in self.cannonballs)
        feats = []
        for feat in self.feats:
            ally = None if feat.ally is None else new_seat_of(feat.ally)
            feats.append(feat.but(seat=new_seat_of(feat.seat), ally=ally))
        out = [
            seat for seat, old in enumerate(old_seats) if old is None or old in self.out
        ]

        return RoundEntry(
            bids=tuple(bids),
            won=tuple(won),
            cannonballs=tuple(cannonballs),
            feats=tuple(feats),
            out=tuple(out),
        )

    def _hauls(self, rules: Rules) -> Hauls:
        """Turn the feats into the bonuses and alliances that real tricks would give."""
        captured: list[tuple[Bonus, ...]] = [()] * len(self.bids)
        # Extras are the points for the Expansion Pack's cards.
        extras: list[tuple[Bonus, ...]] = [()] * len(self.bids)
        alliances = []
        for feat in self.feats:
            if feat.deed in CAPTURES:
                outcome = judge_capture(rules, feat.deed, feat.amount)
                captured[feat.seat] += outcome.bonuses
                extras[feat.seat] += tuple(extra.bonus for extra in outcome.extras)
            if feat.ally is not None:
                alliances.append((feat.seat, feat.ally))
        return Hauls(self.won, captured, extras, alliances)
