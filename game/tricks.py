"""Who takes a trick, and why.

The first that applies wins: a Mermaid who meets the Skull King, the Skull King, the first Pirate,
the first Mermaid, the highest black, the highest card in the suit of the first number, the first Escape.

An option's card may first take others out of the trick, rank among these, or overrule them all.
If several would overrule, the one played last does.
"""

from collections.abc import Sequence

from game.bonuses import trick_bonuses
from game.cards import SKULL_KING, TRUMP, Card, Kind
from game.options import BY_CARD
from game.options.option import Strongest
from game.outcomes import Outcome, Trick, Why
from game.rules import Rules

__all__ = ["Outcome", "Trick", "Why", "judge"]

# Looking a member up on its enum is slow in Python 3.11, and these are needed for every trick.
_MERMAID, _PIRATE, _NUMBER = Kind.MERMAID, Kind.PIRATE, Kind.NUMBER


def judge(
    rules: Rules, trick: Sequence[Card], singled_out: int | None = None
) -> Outcome:
    """The outcome if the trick ended with these cards. `singled_out` is a position that was picked."""
    if not BY_CARD.keys().isdisjoint(trick):
        return _with_options(rules, trick, singled_out)
    position, why = _strongest(trick)
    return Outcome(
        position, position, why, trick_bonuses(rules, trick, trick[position])
    )


def _with_options(
    rules: Rules, trick: Sequence[Card], singled_out: int | None
) -> Outcome:
    options = dict.fromkeys(BY_CARD[card] for card in trick if card in BY_CARD)
    taken_out, left = (
        [each for option in options for each in option.take_out(trick, singled_out)],
        [*trick],
    )
    for position, by in taken_out:
        left[position] = trick[by]
    strongest = Strongest(*_strongest(left))
    for option in options:
        strongest = option.rank(left, strongest)
    position, why = strongest
    overruled = (
        BY_CARD[card].judge(left, position)
        for card in reversed(left)
        if card in BY_CARD
    )
    usual = Outcome(None if why is Why.NO_CARD_CAN_WIN else position, position, why)
    outcome = next(filter(None, overruled), usual)
    return outcome.but(
        bonuses=()
        if outcome.winner is None
        else trick_bonuses(rules, left, left[outcome.winner]),
        extras=tuple(
            each
            for option in options
            for each in option.extras(trick, outcome, rules.worth)
        ),
        taken_out=tuple(taken_out),
    )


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
        return trick.index(
            best
        ), Why.HIGHEST_TRUMP if best.suit is TRUMP else Why.HIGHEST_OF_SUIT
    return (
        (roles.index(Kind.ESCAPE), Why.ALL_ESCAPED)
        if Kind.ESCAPE in roles
        else (0, Why.NO_CARD_CAN_WIN)
    )


def _best_number(trick: Sequence[Card]) -> Card | None:
    best, suit = None, None
    for card in trick:
        if card.role is not _NUMBER:
            continue
        if best is None or (card.suit is TRUMP and suit is not TRUMP):
            best, suit = card, card.suit
        elif card.rank > best.rank and (
            card.suit is suit or (not card.suit and suit is not TRUMP)
        ):
            best = card
    return best
