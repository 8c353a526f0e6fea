"""One round as it was told, and its scores."""

from collections.abc import Sequence

from game.outcomes import Bonus, Hauls, Score, Verdict
from game.pad.feats import CAPTURES, Deed, Feat, judged
from game.rules import Rules
from game.scoring import score_hauls
from game.value import Value

_SAT_OUT = Score(0, 0, Verdict.ZERO_MADE, 0)


class RoundEntry(Value, frozen=True, array_like=False):
    """Stored as JSON: add fields with defaults."""

    bids: tuple[int | None, ...]
    """As they were placed, before any change by Harry."""
    won: tuple[int, ...] = ()
    cannonballs: tuple[int, ...] = ()
    """The seats that fired one."""
    feats: tuple[Feat, ...] = ()
    out: tuple[int, ...] = ()
    """The seats that were dealt no cards. They have no bid, and score nothing."""

    @property
    def playing(self) -> list[int]:
        return [seat for seat in range(len(self.bids)) if seat not in self.out]

    @property
    def revealed(self) -> bool:
        return all(self.bids[seat] is not None for seat in self.playing)

    @property
    def final_bids(self) -> list[int]:
        return [
            (bid or 0) + self.amount(Deed.REBID, seat)
            for seat, bid in enumerate(self.bids)
        ]

    def doing(self, *deeds: Deed) -> list[Feat]:
        return [feat for feat in self.feats if feat.deed in deeds]

    def amount(self, deed: Deed, seat: int | None = None) -> int:
        """In all, or of one seat."""
        return sum(
            feat.amount for feat in self.doing(deed) if seat in (None, feat.seat)
        )

    def scores(self, rules: Rules, cards_dealt: int) -> tuple[Score, ...]:
        seats = range(len(self.bids))
        captured: list[tuple[Bonus, ...]] = [() for _seat in seats]
        extras = captured.copy()
        for feat in self.doing(*CAPTURES):
            outcome = judged(rules, feat.deed, feat.amount)
            captured[feat.seat] += outcome.bonuses
            extras[feat.seat] += tuple(extra.bonus for extra in outcome.extras)
        alliances = [
            (feat.seat, feat.ally) for feat in self.feats if feat.ally is not None
        ]
        scores = score_hauls(
            rules,
            cards_dealt,
            self.final_bids,
            Hauls(self.won, captured, extras, alliances),
            [seat in self.cannonballs for seat in seats],
            {feat.seat: feat.amount for feat in self.doing(Deed.WAGER)},
        )
        return tuple(
            _SAT_OUT if seat in self.out else score for seat, score in enumerate(scores)
        )

    def reseated(self, order: Sequence[int | None]) -> "RoundEntry":
        """For each new seat, whose it was. None is a newcomer."""
        moved = order.index
        return RoundEntry(
            tuple(None if old is None else self.bids[old] for old in order),
            tuple(0 if old is None else self.won[old] for old in order if self.won),
            tuple(sorted(map(moved, self.cannonballs))),
            tuple(
                Feat(it.deed, moved(it.seat), it.amount, *map(moved, it.seats[1:]))
                for it in self.feats
            ),
            tuple(
                seat for seat, old in enumerate(order) if old is None or old in self.out
            ),
        )
