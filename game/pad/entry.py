"""One round as it was told, and its scores."""

from game.outcomes import Bonus, Hauls, Score
from game.pad.feats import CAPTURES, Deed, Feat, judged
from game.rules import Rules
from game.scoring import score_hauls
from game.value import Value


class Entry(Value, frozen=True, array_like=False):
    """Stored as JSON: add fields with defaults."""

    bids: tuple[int | None, ...]
    """As they were placed, before any change by Harry."""
    won: tuple[int, ...] = ()
    cannonballs: tuple[int, ...] = ()
    """The seats that fired one."""
    feats: tuple[Feat, ...] = ()

    @property
    def revealed(self) -> bool:
        return None not in self.bids

    @property
    def final_bids(self) -> list[int]:
        return [(bid or 0) + self.amount(Deed.REBID, seat) for seat, bid in enumerate(self.bids)]

    def doing(self, *deeds: Deed) -> list[Feat]:
        return [feat for feat in self.feats if feat.deed in deeds]

    def amount(self, deed: Deed, seat: int | None = None) -> int:
        """In all, or of one seat."""
        return sum(feat.amount for feat in self.doing(deed) if seat in (None, feat.seat))

    def scores(self, rules: Rules, cards_dealt: int) -> tuple[Score, ...]:
        seats = range(len(self.bids))
        captured: list[tuple[Bonus, ...]] = [() for _seat in seats]
        extras = captured.copy()
        for feat in self.doing(*CAPTURES):
            outcome = judged(rules, feat.deed, feat.amount)
            captured[feat.seat] += outcome.bonuses
            extras[feat.seat] += tuple(extra.bonus for extra in outcome.extras)
        alliances = [(feat.seat, feat.ally) for feat in self.feats if feat.ally is not None]
        return score_hauls(
            rules,
            cards_dealt,
            self.final_bids,
            Hauls(self.won, captured, extras, alliances.copy),
            [seat in self.cannonballs for seat in seats],
            {feat.seat: feat.amount for feat in self.doing(Deed.WAGER)},
        )
