"""Rough chances that a card takes a trick, from the cards that a seat has not seen.

The constants were tuned by self-play at two, four and six seats.
"""

from collections.abc import Iterable

from game.cards import KRAKEN, SKULL_KING, TIGRESS, TRUMP, WHALE, Card, Kind
from game.tricks import judge
from game.views import RoundView

# How much likelier than chance an opponent is to play a card that beats ours, for each card of choice.
CHOICE = 0.095
# How often a plain suit is the one led, when the lead is not ours to choose.
SUIT_LED = 0.7
# The share of plain cards in a hand that are not of one given suit.
OTHER_SUIT = 0.85
# What is left of a card's chance when its owner would rather lose with it.
DUCKING = 0.75

_BEATEN_BY = {
    Kind.SKULL_KING: (Kind.MERMAID,),
    Kind.PIRATE: (Kind.SKULL_KING,),
    Kind.MERMAID: (Kind.PIRATE, Kind.TIGRESS),
    Kind.NUMBER: (Kind.PIRATE, Kind.TIGRESS, Kind.MERMAID, Kind.SKULL_KING),
}


class Odds:
    def __init__(self, view: RoundView) -> None:
        self._view = view
        self._unseen = view.unseen
        self._opponents = len(view.order) - 1

    def now(self, card: Card) -> float:
        """The chance that this card takes the current trick."""
        view = self._view
        if judge(view.rules, (*view.trick, card)).winner != len(view.trick):
            return 0.0
        behind = self._opponents - len(view.trick)
        if card.role is Kind.MERMAID and SKULL_KING in view.trick:
            return 1.0
        return float((1 - self._threat(card)) ** behind)

    def later(self, card: Card) -> tuple[float, float]:
        """The card's chances in a later trick: if we try to lose with it, and if we try to win."""
        if card.role in (Kind.ESCAPE, Kind.KRAKEN, Kind.WHALE):
            return 0.0, 0.0
        threat = self._threat(card)
        if card.role in (Kind.PIRATE, Kind.TIGRESS, Kind.MERMAID):
            # Its twins beat it only when they are played first.
            twin = Kind.MERMAID if card.role is Kind.MERMAID else Kind.PIRATE
            threat += self._share(other for other in self._unseen if other.role is twin) / 2
        chance = max(0.0, 1 - threat) ** self._opponents
        if card.suit and card.suit is not TRUMP:
            chance *= SUIT_LED + (1 - SUIT_LED) / self._opponents**2
        if card is TIGRESS:
            return 0.0, chance
        return chance * (DUCKING + (1 - DUCKING) * chance), chance

    def _threat(self, card: Card) -> float:
        """The chance that one opponent, playing after this card, beats it."""
        if card.role is Kind.ESCAPE:
            return 0.9
        stronger = _BEATEN_BY[Kind.PIRATE if card is TIGRESS else card.role]
        threat = self._share(
            other for other in self._unseen if other.role in stronger or other in (KRAKEN, WHALE)
        )
        if card.suit:
            threat += self._share(
                other for other in self._unseen if other.suit is card.suit and other.rank > card.rank
            )
        if card.suit and card.suit is not TRUMP:
            void = OTHER_SUIT ** (len(self._view.hand) - 1)
            threat += void * self._share(other for other in self._unseen if other.suit is TRUMP)
        return min(1.0, threat * (1 + CHOICE * (len(self._view.hand) - 1)))

    def _share(self, cards: Iterable[Card]) -> float:
        return sum(1 for _ in cards) / max(1, len(self._unseen))


def trick_counts(chances: Iterable[float]) -> list[float]:
    """The chance of taking exactly 0, 1, 2… tricks with cards of these independent chances."""
    counts = [1.0]
    for chance in chances:
        counts = [
            lost * (1 - chance) + won * chance
            for lost, won in zip([*counts, 0.0], [0.0, *counts], strict=True)
        ]
    return counts
