"""Cards as buttons, and as the options of a menu."""

from collections.abc import Iterable

from discord import ButtonStyle

from cogs.ui.controls import Button, Choices, MenuOption, button
from game.cards import (
    Card,
    Kind,
    as_held,
)
from game.following import card_laid_down
from game.rules import Rules
from game.views import RoundView
from presentation.cards import card_in_words, card_label, card_symbol
from presentation.i18n import _, wants_words


def card_button(
    rules: Rules,
    card: Card,
    custom_id: str,
    style: ButtonStyle,
    *,
    text: str | None = None,
    disabled: bool = False,
) -> Button:
    """Return a button that shows a card. Any `text` takes the place of its label."""
    if wants_words():
        return button(
            text or card_in_words(rules, card), custom_id, style, disabled=disabled
        )

    # A special card keeps the emoji that it has in the hand, however it is played.
    card_for_emoji = card if card.suit else as_held(card)
    return button(
        text or _button_label(rules, card),
        custom_id,
        style,
        emoji=card_symbol(rules, card_for_emoji),
        disabled=disabled,
    )


def _button_label(rules: Rules, card: Card) -> str:
    """Return a card's label, or for a 0/14 just the rank that it is played as."""
    if card.kind is Kind.ZERO_FOURTEEN:
        return _("as {rank}", rank=card.rank)
    return card_label(rules, card)


def playing_button(
    round_: RoundView, card: Card, custom_id: str, text: str | None = None
) -> Button:
    """Return the button for playing a card, which is disabled if that is not legal."""
    # A Wild 15 that follows suit, or follows trump, is in `playable` without a declared
    # colour, so `card_laid_down` drops the colour.
    is_legal = card_laid_down(card, round_.suit) in round_.playable
    style = ButtonStyle.primary if is_legal else ButtonStyle.secondary
    return card_button(
        round_.rules, card, custom_id, style, text=text, disabled=not is_legal
    )


def card_choices(rules: Rules, cards: Iterable[Card]) -> Choices:
    """Return the cards as the options of a menu, by card id."""
    choices = {}
    for card in cards:
        emoji = None if wants_words() else card_symbol(rules, card)
        choices[card.id] = MenuOption(label=card_in_words(rules, card), emoji=emoji)
    return choices
