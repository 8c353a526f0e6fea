"""Settling a trick that somebody typed, for Discord and the command line alike."""

import re
from collections.abc import Sequence
from typing import Any

from cogs.i18n import _
from cogs.ui.card_reading import read_typed
from cogs.ui.cards import spoken
from cogs.ui.names import DISCORDS_LONGEST, safe
from cogs.ui.options import EDITIONS
from cogs.ui.tricks import reason
from game.card_grammar import TypedCard
from game.cards import TIGRESS, Card
from game.errors import Conflict, IllegalMove, UnplayableRules, Violation
from game.notation import BadCard, Misreading, edition_of, read_cards
from game.options import OPTIONS
from game.rules import Edition, Rules
from game.tricks import judge

# Eight long names, each with a custom emoji.
LONGEST_TRICK = 600


def whole_deck(edition: Edition) -> Rules:
    extras: dict[str, Any] = {option.name: edition is Edition.MODERN for option in OPTIONS if option.cards}
    return Rules(edition, **extras)


def as_trick(cards: tuple[Card, ...], rules: Rules) -> tuple[Card, ...]:
    if TIGRESS in cards:
        raise IllegalMove(Violation.TIGRESS_UNDECLARED)
    if len(cards) > rules.max_seats:
        raise UnplayableRules(Conflict.TOO_MANY_SEATS)
    return cards


def ruling(text: str, edition: Edition | None) -> tuple[str, str]:
    """Who takes it and why, and how the text was understood. With no edition, the cards' names decide."""
    if not (typed := read_typed(text)):
        raise BadCard(text, Misreading.UNKNOWN)
    named = edition_of(typed)
    rules = whole_deck(edition or named or Edition.MODERN)
    cards = as_trick(_from_the_deck(typed, rules), rules)
    outcome, names = judge(rules, cards), [spoken(rules, card) for card in cards]
    at, why = outcome.leads, reason(rules, cards, outcome)
    if player := typed[at].player:
        who = player if re.fullmatch(r"<@\d+>", player) else safe(player, DISCORDS_LONGEST)
        which = _("{name}, with {card}", name=who, card=names[at])
    else:
        which = _("Card {position}, {code} ({card})", position=at + 1, code=typed[at].code, card=names[at])
    understood = f"{_(EDITIONS[rules.edition])}: {', '.join(names)}"
    if outcome.winner is None:
        return _("Nobody wins: {why}. {card}, leads next.", why=why, card=which), understood
    return _("{card}, takes it: {why}.", why=why, card=which), understood


def _from_the_deck(typed: Sequence[TypedCard], rules: Rules) -> tuple[Card, ...]:
    """A refusal quotes the person's words, and not our code for them."""
    try:
        return read_cards([each.code for each in typed], rules)
    except BadCard as bad:
        words = next(each.words for each in reversed(typed) if each.code == bad.text)
        not_classic = rules.classic and bad.problem is Misreading.NOT_IN_DECK
        raise BadCard(words, Misreading.NOT_CLASSIC if not_classic else bad.problem) from None
