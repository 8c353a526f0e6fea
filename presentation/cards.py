"""Cards and suits as text.

A card is usually shown as a symbol with a label beside it, such as "🦜7" or "💀 Skull
King". A reader who has asked for words gets "green 7" instead.

Some cards are "declared": their player says which way they are played, as with the
Tigress or a 0/14. Each way is a `Card` of its own. `WAYS` maps such a card, as it is
held in the hand, to its ways.
"""

from collections.abc import Iterable

from game.cards import (
    BY_ID,
    MERMAIDS,
    PIRATES,
    SKULL_KING,
    TIGRESS_AS_ESCAPE,
    TIGRESS_AS_PIRATE,
    WAYS,
    Card,
    Kind,
    Suit,
    ways_of,
)
from game.options.pack import bonus_of
from game.points import Point
from game.rules import Rules
from game.tricks import judge
from presentation.emojis import as_unicode, emoji_name, uploaded_emoji
from presentation.faces import PIRATE_NAMES, face_of
from presentation.fitting import BOLD_FACTOR, PLAIN_LINE_EMS, wrap_cells
from presentation.i18n import _, wants_words
from presentation.text import (
    EM_SPACE,
    NO_BREAK_SPACE,
    join_lines,
    signed,
    symbol_or_words,
    unbreakable,
)

# One card


def card_text(rules: Rules, card: Card) -> str:
    """Return a card's symbol and label, joined so that no line break can part them."""
    if wants_words():
        return card_in_words(rules, card)
    gap = "" if card.suit else " "
    return unbreakable(card_symbol(rules, card) + gap + card_label(rules, card))


def card_in_brief(rules: Rules, card: Card) -> str:
    """Return a number card as one emoji, and a special card with its name."""
    if wants_words() or not card.suit:
        return card_text(rules, card)
    name = emoji_name(rules.classic, card)
    return uploaded_emoji(name, fallback=as_unicode(rules.classic, card))


def card_in_words(rules: Rules, card: Card) -> str:
    """Return a card in words alone, such as "green 7"."""
    if not card.suit:
        return card_label(rules, card)
    name = _("{suit} {rank}", suit=suit_name(rules, card.suit), rank=_rank_text(card))
    return name + _rank_suffix(rules, card)


def card_symbol(rules: Rules, card: Card) -> str:
    """Return the emoji of a special card, or of a number card's suit."""
    name = emoji_name(rules.classic, card, with_rank=False)
    return uploaded_emoji(name, fallback=face_of(rules.classic, card).symbol)


def card_label(rules: Rules, card: Card) -> str:
    """Return the text that goes beside a card's symbol: its rank or its name."""
    if card.suit:
        return _rank_text(card) + _rank_suffix(rules, card)
    if card in PIRATE_NAMES:
        return _(PIRATE_NAMES[card]) if rules.powers else _("Pirate")

    name = _(face_of(rules.classic, card).name)
    if card is TIGRESS_AS_PIRATE:
        return _("{card} as Pirate", card=name)
    if card is TIGRESS_AS_ESCAPE:
        return _("{card} as Escape", card=name)
    return name


def _rank_text(card: Card) -> str:
    """Return a number card's rank. A 0/14 that is played as 0 is a plain "0"."""
    if card.kind is Kind.ZERO_FOURTEEN and card.rank != 0:
        return "0/14"
    return str(card.rank)


def _rank_suffix(rules: Rules, card: Card) -> str:
    """Return a suffix such as " (+5)" for a number card of the Expansion Pack, or "".

    This is separate from the rank, because some languages put the suit between them.
    """
    if card.kind is Kind.SECOND:  # This is one of the pack's extra 7s and 8s.
        points = bonus_of(card, rules.worth).points
        if points:
            return f" ({signed(points)})"
        # House rules have set its points to 0, so only a sign tells it apart.
        return " (−)" if card.rank == 7 else " (+)"

    is_declared = card not in WAYS
    if card.kind is Kind.ZERO_FOURTEEN and card.rank != 0 and is_declared:
        return " " + _("as {rank}", rank=card.rank)
    return ""


# Suits


def suit_name(rules: Rules, suit: Suit) -> str:
    face = face_of(rules.classic, _any_card_of(suit))
    return _(face.name)


def suit_symbol(rules: Rules, suit: Suit) -> str:
    """Return a suit's emoji, or its name for a reader who wants words."""
    return symbol_or_words(
        card_symbol(rules, _any_card_of(suit)), suit_name(rules, suit)
    )


def suit_text(rules: Rules, suit: Suit) -> str:
    """Return a suit's emoji and name, or only its name for a reader who wants words."""
    name = suit_name(rules, suit)
    return symbol_or_words(suit_symbol(rules, suit) + NO_BREAK_SPACE + name, name)


def _any_card_of(suit: Suit) -> Card:
    return BY_ID[f"{suit}1"]


# Several cards


def hand_in_brief(rules: Rules, cards: Iterable[Card]) -> str:
    """Return the cards on one line, each as briefly as it can be shown."""
    separator = symbol_or_words(" ", ", ")
    return separator.join(card_in_brief(rules, card) for card in cards)


def hand_text(rules: Rules, cards: Iterable[Card]) -> str:
    """Return the cards on one line, with their labels."""
    separator = symbol_or_words(EM_SPACE, ", ")
    return separator.join(card_text(rules, card) for card in cards)


def hand_lines(rules: Rules, cards: Iterable[Card], heading: bool = True) -> str:
    """Return the cards over as many lines as a phone needs.

    With `heading`, each line is a Markdown heading, which makes it larger.
    """
    texts = [card_text(rules, card) for card in cards]
    if wants_words():
        card_lines = [", ".join(texts)]
    else:
        room = PLAIN_LINE_EMS / BOLD_FACTOR if heading else PLAIN_LINE_EMS
        card_lines = wrap_cells(texts, EM_SPACE, room)

    prefix = "### " if heading else ""
    return join_lines(*(prefix + line for line in card_lines if line))


def bonus_points(rules: Rules, card: Card) -> int:
    """Return what a card is worth to whoever captures it.

    The rules are asked directly, by judging the card against each possible captor.
    """
    if card.kind is Kind.LOOT:
        return rules.worth[Point.LOOT]

    # A card such as the Tigress can be played in several ways. Take the strongest.
    played = ways_of(card)[0]
    for captor in (SKULL_KING, PIRATES[0], MERMAIDS[0]):
        is_same_character = captor.role is played.role
        if captor not in rules.deck or is_same_character:
            continue
        outcome = judge(rules, (played, captor))
        expansion_pack_bonuses = outcome.extras_for(outcome.winner)
        for bonus in (*outcome.bonuses, *expansion_pack_bonuses):
            if bonus.card is played:
                return bonus.points
    return 0


def tag_text(rules: Rules, card: Card) -> str:
    points = bonus_points(rules, card)
    if points:
        return signed(points)
    if card.kind is Kind.SECOND:
        # House rules have set its points to 0, so only a sign tells it apart.
        return "−" if card.rank == 7 else "+"
    return ""
