"""Who takes a trick, and why.

The first of these that is in the trick wins it:

1. the first Mermaid, if the Skull King is there too
2. the Skull King
3. the first Pirate
4. the first Mermaid
5. the highest black card
6. the highest card in the suit of the first number
7. the first Escape

An option's card may take others out of the trick before that, or rank among these, or
overrule them all. If several would overrule, the one that was played last does.
"""

from collections.abc import Sequence

from game.bonuses import trick_bonuses
from game.cards import SKULL_KING, TRUMP, Card, Kind, Suit
from game.options import BY_CARD
from game.options.option import Strongest
from game.outcomes import Extra, Outcome, TakenOut, Trick, Why
from game.rules import Rules

__all__ = ["Outcome", "Trick", "Why", "judge"]

# Looking a member up on its enum is slow in Python 3.11, and every trick needs these.
_MERMAID = Kind.MERMAID
_PIRATE = Kind.PIRATE
_NUMBER = Kind.NUMBER


def judge(
    rules: Rules, trick: Sequence[Card], singled_out: int | None = None
) -> Outcome:
    """Return the outcome that the trick would have if it ended with these cards.

    `singled_out` is the position of the Pirate who was picked to walk the Plank.
    """
    has_optional_cards = not BY_CARD.keys().isdisjoint(trick)
    if has_optional_cards:
        return _judge_with_options(rules, trick, singled_out)

    winner, why = _strongest_card(trick)
    bonuses = trick_bonuses(rules, trick, trick[winner])
    return Outcome(winner=winner, leads=winner, why=why, bonuses=bonuses)


def _strongest_card(trick: Sequence[Card]) -> tuple[int, Why]:
    """Return the winning position and its reason, passing over the options' cards."""
    roles = [card.role for card in trick]
    if SKULL_KING in trick:
        if _MERMAID in roles:
            return roles.index(_MERMAID), Why.MERMAID_CAPTURES_KING
        return trick.index(SKULL_KING), Why.SKULL_KING
    if _PIRATE in roles:
        return roles.index(_PIRATE), Why.FIRST_PIRATE
    if _MERMAID in roles:
        return roles.index(_MERMAID), Why.FIRST_MERMAID

    best_number = _best_number(trick)
    if best_number is not None:
        why = Why.HIGHEST_TRUMP if best_number.suit is TRUMP else Why.HIGHEST_OF_SUIT
        return trick.index(best_number), why
    if Kind.ESCAPE in roles:
        return roles.index(Kind.ESCAPE), Why.ALL_ESCAPED
    return 0, Why.NO_CARD_CAN_WIN


def _best_number(trick: Sequence[Card]) -> Card | None:
    """Return the highest trump, or else the highest card of the first number's suit."""
    best = None
    winning_suit = None
    for card in trick:
        if card.role is not _NUMBER:
            continue
        is_the_first_trump = card.suit is TRUMP and winning_suit is not TRUMP
        if best is None or is_the_first_trump:
            best = card
            winning_suit = card.suit
        elif card.rank > best.rank and _counts_as(card, winning_suit):
            best = card
    return best


def _counts_as(number: Card, suit: Suit | None) -> bool:
    """Return whether a number card is of that suit. A Wild 15 joins any but trump."""
    if number.suit is None:
        return suit is not TRUMP
    return number.suit is suit


def _judge_with_options(
    rules: Rules, trick: Sequence[Card], singled_out: int | None
) -> Outcome:
    # Each option that has a card in the trick gets its say once, in the order played.
    options = dict.fromkeys(BY_CARD[card] for card in trick if card in BY_CARD)

    taken_out: list[TakenOut] = []
    for option in options:
        taken_out += option.take_out(trick, singled_out)

    # The Plank or the Locker stands in for each card that it took out. Neither can win,
    # and the other cards keep their positions.
    remaining = list(trick)
    for removal in taken_out:
        remaining[removal.position] = trick[removal.by]

    strongest = Strongest(*_strongest_card(remaining))
    for option in options:
        strongest = option.rank(remaining, strongest)
    outcome = _outcome_after_overruling(remaining, strongest)

    extras: list[Extra] = []
    for option in options:
        extras += option.extras(trick, outcome, rules.worth)
    if outcome.winner is not None:
        bonuses = trick_bonuses(rules, remaining, remaining[outcome.winner])
        outcome = outcome.but(bonuses=bonuses)
    return outcome.but(extras=tuple(extras), taken_out=tuple(taken_out))


def _outcome_after_overruling(trick: Sequence[Card], strongest: Strongest) -> Outcome:
    """Return what the last sea monster rules, or else let the strongest card win."""
    for card in reversed(trick):
        if card in BY_CARD:
            outcome = BY_CARD[card].overrule(trick, strongest.position)
            if outcome is not None:
                return outcome

    winner = None if strongest.why is Why.NO_CARD_CAN_WIN else strongest.position
    return Outcome(winner=winner, leads=strongest.position, why=strongest.why)
