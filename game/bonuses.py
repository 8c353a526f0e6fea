"""The bonuses in a trick: its 14s, and the characters that the winning card captures.

Only the winning card captures, and it does not matter when the others were played.
"""

from collections.abc import Sequence

from game.cards import SKULL_KING, TIGRESS_AS_ESCAPE, TRUMP, Card, Kind
from game.outcomes import Bonus, Prize
from game.points import Point
from game.rules import Rules


def trick_bonuses(
    rules: Rules, trick: Sequence[Card], winning_card: Card
) -> tuple[Bonus, ...]:
    """Return the bonuses that go to whoever takes the trick with that card."""
    bonuses = _captures(rules, trick, winning_card)
    for card in trick:
        # The Expansion Pack's "0/14" card can be played as a 14, but earns no bonus.
        # Its kind is not `NUMBER`.
        if card.rank == 14 and card.kind is Kind.NUMBER:
            point = Point.BLACK_FOURTEEN if card.suit is TRUMP else Point.FOURTEEN
            bonuses.append(Bonus(Prize.FOURTEEN, card, rules.worth[point]))
    return tuple(bonuses)


def _captures(rules: Rules, trick: Sequence[Card], winning_card: Card) -> list[Bonus]:
    # A number card captures nothing.
    if winning_card.suit:
        return []

    if winning_card.role is Kind.MERMAID and SKULL_KING in trick:
        return [Bonus(Prize.SKULL_KING, SKULL_KING, rules.worth[Point.SKULL_KING])]

    if winning_card is SKULL_KING:
        pirates = [card for card in trick if _pays_as_a_pirate(rules, card)]
        points = rules.worth[Point.PIRATE]
        return [Bonus(Prize.PIRATE, pirate, points) for pirate in pirates]

    # In the classic edition a captured Mermaid is worth nothing, and is not listed.
    points = rules.worth[Point.MERMAID]
    if winning_card.role is Kind.PIRATE and points != 0:
        mermaids = [card for card in trick if card.role is Kind.MERMAID]
        return [Bonus(Prize.MERMAID, mermaid, points) for mermaid in mermaids]
    return []


def _pays_as_a_pirate(rules: Rules, card: Card) -> bool:
    # Scary Mary, the classic edition's Tigress, pays however she was declared.
    if rules.classic and card is TIGRESS_AS_ESCAPE:
        return True
    return card.role is Kind.PIRATE
