"""Settling a trick that somebody typed, for Discord and the command line alike."""

import re
from typing import Any

from cogs.i18n import _, catalogues
from cogs.ui.cards import card_reader, spoken
from cogs.ui.tricks import reason
from game.cards import TIGRESS, Card
from game.errors import Conflict, IllegalMove, UnplayableRules, Violation
from game.notation import BadCard, Misreading, read_cards
from game.options import OPTIONS
from game.rules import Edition, Rules
from game.tricks import judge


def whole_deck(edition: Edition) -> Rules:
    extras: dict[str, Any] = {option.name: edition is Edition.MODERN for option in OPTIONS if option.cards}
    return Rules(edition, **extras)


def likely_edition(typed: str) -> Edition:
    """Only the classic edition has red and blue cards."""
    colours = {each.gettext(colour) for each in catalogues().values() for colour in ("red", "blue")}
    return Edition.CLASSIC if colours & set(re.findall(r"[^\W\d]+", typed.lower())) else Edition.MODERN


def as_trick(cards: tuple[Card, ...], rules: Rules) -> tuple[Card, ...]:
    if TIGRESS in cards:
        raise IllegalMove(Violation.TIGRESS_UNDECLARED)
    if len(cards) > rules.max_seats:
        raise UnplayableRules(Conflict.TOO_MANY_SEATS)
    return cards


def ruling(rules: Rules, typed: str) -> str:
    if not (codes := card_reader().codes(typed)):
        raise BadCard(typed, Misreading.UNKNOWN)
    cards = as_trick(read_cards(codes, rules), rules)
    outcome = judge(rules, cards)
    at, card = outcome.leads, spoken(rules, cards[outcome.leads])
    which = _("Card {position}, {code} ({card})", position=at + 1, code=codes[at], card=card)
    why = reason(rules, cards, outcome)
    if outcome.winner is None:
        return _("Nobody wins: {why}. {card}, leads next.", why=why, card=which)
    return _("{card}, takes it: {why}.", why=why, card=which)
