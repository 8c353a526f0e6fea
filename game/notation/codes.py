"""Turning codes such as `G7` and `PIR` into the cards of one deck.

Some cards can be played in several ways, each with a code of its own: `TIG:P` is the
Tigress as a Pirate. `as_playable` lists such ways, and `as_held` goes back to the card
in the deck.
"""

from collections.abc import Iterable

from game.cards import (
    BY_ID,
    ESCAPES,
    LOOT,
    MARY,
    MERMAIDS,
    PIRATES,
    Card,
    Kind,
    as_held,
    as_playable,
)
from game.notation.errors import BadCard, Misreading
from game.rules import Rules

# A deck has several cards of these kinds. A `Kind` is itself a code, such as "PIR", and
# stands for any of them.
_COPIES_BY_CODE: dict[str, tuple[Card, ...]] = {
    Kind.ESCAPE: ESCAPES,
    Kind.LOOT: LOOT,
    Kind.MERMAID: MERMAIDS,
    Kind.PIRATE: (*PIRATES, MARY),
}


def is_card_code(code: str) -> bool:
    return code in BY_ID or code in _COPIES_BY_CODE


def candidates(code: str) -> tuple[Card, ...]:
    """Return the cards that a code can stand for: `PIR` is any Pirate.

    Raise `BadCard` if no card has that code.
    """
    clean_code = code.strip().upper()
    if clean_code in BY_ID:
        return (BY_ID[clean_code],)
    if clean_code in _COPIES_BY_CODE:
        return _COPIES_BY_CODE[clean_code]
    raise BadCard(code, Misreading.UNKNOWN)


def read_cards(codes: Iterable[str], rules: Rules) -> tuple[Card, ...]:
    """Return a different card of the rules' deck for each code, in the same order.

    Raise `BadCard` if the deck cannot supply them all.
    """
    codes = list(codes)
    candidate_counts = [len(candidates(code)) for code in codes]

    # Exact ids choose first, so that a bare `PIR` never takes the card of a `PIR1`.
    positions = sorted(range(len(codes)), key=lambda index: candidate_counts[index])
    chosen: dict[int, Card] = {}
    for position in positions:
        chosen[position] = _first_free_card(codes[position], chosen.values(), rules)
    return tuple(chosen[position] for position in range(len(codes)))


def _first_free_card(code: str, taken: Iterable[Card], rules: Rules) -> Card:
    """Return the first card with that code that is in the deck and not yet taken."""
    cards = candidates(code)
    if as_held(cards[0]) not in rules.deck:
        raise BadCard(code, Misreading.NOT_IN_DECK)

    free_cards = set(rules.deck) - {as_held(card) for card in taken}
    for card in cards:
        if as_held(card) in free_cards:
            return card

    # Every such card is taken. The user may have meant a twin, which has another code.
    if _has_a_twin(cards[0], rules):
        raise BadCard(code, Misreading.HAS_A_TWIN)
    raise BadCard(code, Misreading.TOO_MANY)


def _has_a_twin(card: Card, rules: Rules) -> bool:
    """Return whether another card of the deck can have the same suit and number.

    The Expansion Pack has such twins: its second 7s and 8s, and its 0/14s.
    """
    if card.suit is None:
        return False
    return any(
        other is not card and other.suit == card.suit and other.rank == card.rank
        for other in as_playable(rules.deck)
    )
