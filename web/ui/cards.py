"""A card's face, and a fan of cards."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from game.cards import DECLARED_TIGRESS, WAYS, Card, as_held
from game.rules import Rules
from presentation.cards import card_in_words, card_label, tag_text
from presentation.faces import FACES, face_of, portrait_of
from presentation.i18n import _, language
from web.core.templates import render
from web.ui.commands import Command, OpenPanel, Panel

MAX_CARDS_IN_ONE_ROW = 7
"""A phone shows a larger hand in two rows, so that each card stays easy to hit."""


def card_face(rules: Rules, card: Card) -> Markup:
    """Return a card's picture. It is hidden from screen readers, and needs a name."""
    return _card_face(rules, card, language())


@lru_cache(maxsize=2048)
def _card_face(rules: Rules, card: Card, _language: str) -> Markup:
    face = face_of(rules.classic, card)
    title = card_label(rules, as_held(card))
    played_as = ""
    if card.suit:
        title = "0/14" if card in WAYS else str(card.rank)
    elif card in DECLARED_TIGRESS:
        played_as = _(FACES[card.role].name)

    return render(
        "ui/templates/card.html",
        is_number=card.suit is not None,
        face=face.emblem,
        portrait=portrait_of(rules.classic, card),
        title=title,
        played_as=played_as,
        tag=tag_text(rules, card),
    )


class CardButton(NamedTuple):
    """One thing that a tap on a card can do."""

    name: str
    """The name that a screen reader says."""
    command: Command | None
    """The command to send, or None if the button is disabled."""
    label: str = ""
    """The words on the button, if the card has several, as in "Pirate"."""
    face: str = ""
    """The face whose colours the label has, if it names a suit."""
    is_pressed: bool | None = None
    plays: str = ""
    """If the button plays the card, the key that it will have on the felt."""


class HeldCard(NamedTuple):
    card: Card
    buttons: tuple[CardButton, ...] = ()
    look: str = ""
    """The classes that style the card, such as "legal" or "picked"."""
    why_not: str = ""
    """The reason that a tap on the card gets, if it may not be played."""


def fan(rules: Rules, cards: Sequence[HeldCard], round_number: int) -> Markup:
    if not cards:
        return Markup()
    return _fan(rules, tuple(cards), round_number, language())


# Most moves leave the hands of the other seats as they were.
@lru_cache(maxsize=2048)
def _fan(
    rules: Rules, cards: tuple[HeldCard, ...], round_number: int, _language: str
) -> Markup:
    back_row_count = 0
    if len(cards) > MAX_CARDS_IN_ONE_ROW:
        back_row_count = math.ceil(len(cards) / 2)
    return render(
        "ui/templates/fan.html",
        cards=cards,
        round_number=round_number,
        back_row_count=back_row_count,
        face=lambda card: card_face(rules, card),
        name=lambda card: card_in_words(rules, card),
        explain=explain_command,
    )


@lru_cache(maxsize=256)
def explain_command(card: Card) -> str:
    """Return the command that a long press on a card sends."""
    return str(OpenPanel(Panel.CARD, as_held(card).id))
