"""Who takes a trick, and why.

The first that applies wins: a Mermaid who meets the Skull King, the Skull King, the first Pirate,
the first Mermaid, the highest black, the highest card in the suit of the first number, the first card.

An option's card may overrule that. If several would, the one played last does.
"""

from collections.abc import Sequence

from game.bonuses import trick_bonuses
from game.cards import SKULL_KING, TRUMP, Card, Kind
from game.options import BY_CARD
from game.outcomes import Outcome, Trick, Why
from game.rules import Rules

__all__ = ["Outcome", "Trick", "Why", "judge"]

# Looking a member up on its enum is slow in Python 3.11, and these are needed for every trick.
_MERMAID, _PIRATE = Kind.MERMAID, Kind.PIRATE


def judge(rules: Rules, trick: Sequence[Card]) -> Outcome:
    """The outcome if the trick ended with these cards."""
    position, why = _strongest(trick)
    for card in reversed(trick):
        if card in BY_CARD and (outcome := BY_CARD[card].judge(trick, position)):
            if outcome.winner is None:
                return outcome
            return outcome.but(bonuses=trick_bonuses(rules, trick, trick[outcome.winner]))
    return Outcome(position, position, why, trick_bonuses(rules, trick, trick[position]))


def _strongest(trick: Sequence[Card]) -> tuple[int, Why]:
    """The would-be winner: cards that may overrule it are passed over."""
    roles = [card.role for card in trick]
    if SKULL_KING in trick:
        if Kind.MERMAID in roles:
            return roles.index(Kind.MERMAID), Why.MERMAID_CAPTURES_KING
        return trick.index(SKULL_KING), Why.SKULL_KING
    if _PIRATE in roles:
        return roles.index(_PIRATE), Why.FIRST_PIRATE
    if _MERMAID in roles:
        return roles.index(_MERMAID), Why.FIRST_MERMAID
    best = _best_number(trick)
    if best:
        return trick.index(best), Why.HIGHEST_TRUMP if best.suit is TRUMP else Why.HIGHEST_OF_SUIT
    return roles.index(Kind.ESCAPE) if Kind.ESCAPE in roles else 0, Why.ALL_ESCAPED


def _best_number(trick: Sequence[Card]) -> Card | None:
    best = None
    for card in trick:
        if card.suit and (
            best is None or (card.rank > best.rank if card.suit is best.suit else card.suit is TRUMP)
        ):
            best = card
    return best
