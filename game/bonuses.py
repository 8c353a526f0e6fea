"""What a trick is worth beyond itself. Only the winning card captures, whenever the others fell."""

from collections.abc import Sequence

from game.cards import SKULL_KING, TIGRESS_AS_ESCAPE, TRUMP, Card, Kind
from game.outcomes import Bonus, Prize
from game.points import Point
from game.rules import Rules


def trick_bonuses(
    rules: Rules, trick: Sequence[Card], winning: Card
) -> tuple[Bonus, ...]:
    bonuses = [] if winning.suit else _captures(rules, trick, winning)
    for card in trick:
        if card.rank == 14 and card.kind is Kind.NUMBER:
            point = Point.BLACK_FOURTEEN if card.suit is TRUMP else Point.FOURTEEN
            bonuses.append(Bonus(Prize.FOURTEEN, card, rules.worth[point]))
    return tuple(bonuses)


def _captures(rules: Rules, trick: Sequence[Card], winning: Card) -> list[Bonus]:
    if winning.role is Kind.MERMAID and SKULL_KING in trick:
        return [Bonus(Prize.SKULL_KING, SKULL_KING, rules.worth[Point.SKULL_KING])]
    if winning is SKULL_KING:
        return [
            Bonus(Prize.PIRATE, card, rules.worth[Point.PIRATE])
            for card in trick
            # Scary Mary pays however she was declared.
            if card.role is Kind.PIRATE or (rules.classic and card is TIGRESS_AS_ESCAPE)
        ]
    if winning.role is Kind.PIRATE and (points := rules.worth[Point.MERMAID]):
        return [
            Bonus(Prize.MERMAID, card, points)
            for card in trick
            if card.role is Kind.MERMAID
        ]
    return []
