"""Who takes a trick, and why.

The winner is the highest entry in this list that the trick holds:

1. the first Mermaid, if the Skull King is there too
2. the Skull King
3. the first Pirate
4. the first Mermaid
5. the highest black card
6. the highest card in the suit of the first number
7. the first Escape

The optional rules ("options") add cards that change this, in three steps:

- The Plank and the Locker take other cards out of the trick before it is judged.
- Con has a rank of his own in the list, above the Pirates.
- A sea monster (the Kraken, the Whale or the Stingray) overrules the list. Of several
  monsters, the one that was played last counts.

A position is the index of a card in its trick. A card's role is what it counts as
there: a Tigress, for example, has the role of a Pirate or of an Escape.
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
    # `BY_CARD` gives the option of each card that an option adds to the deck.
    has_optional_cards = not BY_CARD.keys().isdisjoint(trick)
    if has_optional_cards:
        return _judge_with_options(rules, trick, singled_out)

    winner, why = _strongest_card(trick)
    bonuses = trick_bonuses(rules, trick, trick[winner])
    return Outcome(winner=winner, leads=winner, why=why, bonuses=bonuses)


def _strongest_card(trick: Sequence[Card]) -> tuple[int, Why]:
    """Return the position that wins by the list at the top of this file, and why.

    A card whose role is not in that list, such as the Kraken or Con, is passed over.
    """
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
    # Nobody takes the trick. Position 0 is returned so that its leader leads again.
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
    is_an_undeclared_wild = number.suit is None
    if is_an_undeclared_wild:
        return suit is not TRUMP
    return number.suit is suit


def _judge_with_options(
    rules: Rules, trick: Sequence[Card], singled_out: int | None
) -> Outcome:
    # These are the options with a card in the trick: each once, in the order played.
    options = dict.fromkeys(BY_CARD[card] for card in trick if card in BY_CARD)

    taken_out: list[TakenOut] = []
    for option in options:
        taken_out += option.take_out(trick, singled_out)

    # A card that was taken out is replaced by the Plank or the Locker that removed it.
    # Neither of those can win, and this way the other cards keep their positions.
    remaining = list(trick)
    for removal in taken_out:
        remaining[removal.position] = trick[removal.by]

    strongest = Strongest(*_strongest_card(remaining))
    for option in options:
        # `_strongest_card` passed over Con, so his option may name a new strongest.
        strongest = option.rank(remaining, strongest)
    outcome = _outcome_after_overruling(remaining, strongest)

    # Extras are the points for the Expansion Pack's cards. They go by the trick as it
    # was played, since the Locker is paid for the monsters that it took out.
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
            # Only a sea monster's option overrules. Every other one returns None.
            outcome = BY_CARD[card].overrule(trick, strongest.position)
            if outcome is not None:
                return outcome

    winner = None if strongest.why is Why.NO_CARD_CAN_WIN else strongest.position
    return Outcome(winner=winner, leads=strongest.position, why=strongest.why)
