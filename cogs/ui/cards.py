"""Cards in words and symbols."""

from collections.abc import Iterable

from discord import ButtonStyle

from cogs.i18n import _, in_words
from cogs.ui.controls import Button, Choices, MenuOption, button
from cogs.ui.emojis import emoji_name, emoji_or, symbols
from cogs.ui.faces import PIRATE_NAMES, face_of
from cogs.ui.fitting import BOLD, PLAIN_LINE, wrapped
from cogs.ui.text import lines, mark, signed
from game.cards import (
    BY_ID,
    TIGRESS_AS_ESCAPE,
    TIGRESS_AS_PIRATE,
    WAYS,
    Card,
    Kind,
    Suit,
    as_held,
)
from game.following import as_it_falls
from game.options.pack import bonus_of
from game.rules import Rules
from game.views import RoundView

_GAP = "\u2003"


def suit_symbol(rules: Rules, suit: Suit) -> str:
    return mark(symbol(rules, BY_ID[f"{suit}1"]), suit_name(rules, suit))


def suit_name(rules: Rules, suit: Suit) -> str:
    return _(face_of(rules.classic, BY_ID[f"{suit}1"]).name)


def suit_text(rules: Rules, suit: Suit) -> str:
    return mark(
        f"{suit_symbol(rules, suit)}\u00a0{suit_name(rules, suit)}",
        suit_name(rules, suit),
    )


def symbol(rules: Rules, card: Card) -> str:
    """For a number card, its suit's."""
    return emoji_or(
        emoji_name(rules.classic, card, with_rank=False),
        face_of(rules.classic, card).symbol,
    )


def label(rules: Rules, card: Card) -> str:
    """What stands beside the symbol."""
    if card.suit:
        return _rank(card) + _after_rank(rules, card)
    if card in PIRATE_NAMES:
        return _(PIRATE_NAMES[card]) if rules.powers else _("Pirate")
    name = _(face_of(rules.classic, card).name)
    if card is TIGRESS_AS_PIRATE:
        return _("{card} as Pirate", card=name)
    return _("{card} as Escape", card=name) if card is TIGRESS_AS_ESCAPE else name


def spoken(rules: Rules, card: Card) -> str:
    """In words alone."""
    if card.suit:
        name = _("{suit} {rank}", suit=suit_name(rules, card.suit), rank=_rank(card))
        return name + _after_rank(rules, card)
    return label(rules, card)


def _rank(card: Card) -> str:
    return "0/14" if card.kind is Kind.ZERO_FOURTEEN and card.rank else str(card.rank)


def _after_rank(rules: Rules, card: Card) -> str:
    """Apart from the rank, since some languages put the suit between the two."""
    if card.kind is Kind.SECOND:
        points = bonus_of(card, rules.worth).points
        return f" ({signed(points) if points else '−' if card.rank == 7 else '+'})"
    is_declared_high = (
        card.kind is Kind.ZERO_FOURTEEN and card.rank and card not in WAYS
    )
    return " " + _("as {rank}", rank=card.rank) if is_declared_high else ""


def card_text(rules: Rules, card: Card) -> str:
    if in_words():
        return spoken(rules, card)
    if card.suit:
        return f"{symbol(rules, card)}{label(rules, card)}".replace(" ", "\u00a0")
    return f"{symbol(rules, card)} {label(rules, card)}".replace(" ", "\u00a0")


def brief(rules: Rules, card: Card) -> str:
    """For where room is short: one emoji, and a name only for a Pirate with a power."""
    if in_words():
        return spoken(rules, card)
    shown = emoji_or(emoji_name(rules.classic, card), symbols(rules.classic, card))
    return shown + (
        _(PIRATE_NAMES[card]) if rules.powers and card in PIRATE_NAMES else ""
    )


def hand_in_brief(rules: Rules, cards: Iterable[Card]) -> str:
    return mark(" ", ", ").join(brief(rules, card) for card in cards)


def hand_text(rules: Rules, cards: Iterable[Card]) -> str:
    return mark(_GAP, ", ").join(card_text(rules, card) for card in cards)


def hand_lines(rules: Rules, cards: Iterable[Card], heading: bool = True) -> str:
    """Over as many lines as a phone needs."""
    texts = (card_text(rules, card) for card in cards)
    room = PLAIN_LINE / BOLD if heading else PLAIN_LINE
    filled = [", ".join(texts)] if in_words() else wrapped(texts, _GAP, room)
    return lines(*("### " * heading + line for line in filled if line))


def card_button(
    rules: Rules,
    card: Card,
    tap: str,
    style: ButtonStyle,
    *,
    text: str | None = None,
    disabled: bool = False,
) -> Button:
    if in_words():
        return button(text or spoken(rules, card), tap, style, disabled=disabled)
    # Her emoji says who she is, and her whole name would take a row for each way to play her.
    ways = {TIGRESS_AS_PIRATE: _("as Pirate"), TIGRESS_AS_ESCAPE: _("as Escape")}
    if card.kind is Kind.ZERO_FOURTEEN:
        ways[card] = _("as {rank}", rank=card.rank)
    emoji = symbol(rules, card if card.suit else as_held(card))
    return button(
        text or ways.get(card) or label(rules, card),
        tap,
        style,
        emoji=emoji,
        disabled=disabled,
    )


def playing_button(
    round_: RoundView, card: Card, tap: str, text: str | None = None
) -> Button:
    is_legal = as_it_falls(card, round_.suit) in round_.playable
    style = ButtonStyle.primary if is_legal else ButtonStyle.secondary
    return card_button(round_.rules, card, tap, style, text=text, disabled=not is_legal)


def card_choices(rules: Rules, cards: Iterable[Card]) -> Choices:
    emojis = {card: None if in_words() else symbol(rules, card) for card in cards}
    return {
        card.id: MenuOption(label=spoken(rules, card), emoji=emoji)
        for card, emoji in emojis.items()
    }
