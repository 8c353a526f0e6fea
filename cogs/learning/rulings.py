"""Settling a trick that somebody typed, for Discord and the command line alike."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cogs.i18n import _
from cogs.ui.card_reading import read_typed
from cogs.ui.cards import spoken
from cogs.ui.explanations import reason
from cogs.ui.faces import PIRATE_NAMES
from cogs.ui.names import DISCORDS_LONGEST, safe
from cogs.ui.options import EDITIONS
from cogs.ui.text import lines
from game.cards import VOLLEY, WAYS, WILD, Card, as_held, ways_of
from game.errors import Conflict, IllegalMove, UnplayableRules
from game.following import as_it_falls, misdeclared, suit_to_follow
from game.notation import BadCard, Misreading, TypedCard, edition_of, read_cards
from game.options import OPTIONS
from game.options.plank import could_walk
from game.rules import Edition, Rules
from game.tricks import Outcome, judge

# Ten long names, each with a custom emoji.
LONGEST_TRICK = 750


def whole_deck(edition: Edition) -> Rules:
    extras: dict[str, Any] = {
        option.name: edition is Edition.MODERN for option in OPTIONS if option.cards
    }
    return Rules(edition, **extras)


def as_trick(
    cards: tuple[Card, ...], rules: Rules, asked: Callable[[list[Card]], object]
) -> tuple[Card, ...]:
    """As they fell. The Wild 15 may lack its colour if that makes no difference to what is `asked`."""
    if len(cards) > rules.max_seats + (VOLLEY in cards):
        raise UnplayableRules(Conflict.TOO_MANY_SEATS)
    fallen: list[Card] = []
    for card in cards:
        suit = suit_to_follow(rules, fallen)
        fallen.append(card := as_it_falls(card, suit))
        if card is not WILD and card not in ways_of(as_held(card), suit):
            raise IllegalMove(misdeclared(card))
    if WILD in fallen and not suit_to_follow(rules, fallen[: fallen.index(WILD)]):
        answers = [
            asked([way if card is WILD else card for card in fallen])
            for way in WAYS[WILD]
        ]
        if answers.count(asked(fallen)) < len(answers):
            raise IllegalMove(misdeclared(WILD))
    return tuple(fallen)


def outcomes(rules: Rules, cards: Sequence[Card]) -> dict[int | None, Outcome]:
    """By the position of the Pirate whom the Plank takes out, if there are several to pick from."""
    pirates = could_walk(cards)
    return (
        {at: judge(rules, cards, at) for at in pirates}
        if len(pirates) > 1
        else {None: judge(rules, cards)}
    )


def ruling(text: str, edition: Edition | None) -> tuple[str, str]:
    """Who takes it and why, and how the text was understood. With no edition, the cards' names decide."""
    if not (typed := read_typed(text)):
        raise BadCard(text, Misreading.UNKNOWN)
    by_names = edition_of(typed)
    rules = whole_deck(edition or by_names or Edition.MODERN)
    cards = as_trick(_from_the_deck(typed, rules), rules, partial(outcomes, rules))
    named = [
        card for card, each in zip(cards, typed, strict=True) if card.id == each.code
    ]
    names = [
        _(PIRATE_NAMES[card])
        if card in named and card in PIRATE_NAMES
        else spoken(rules, card)
        for card in cards
    ]
    verdicts = []
    for pick, outcome in outcomes(rules, cards).items():
        which = _which(typed[outcome.leads], outcome.leads, names[outcome.leads])
        why = reason(rules, cards, outcome, named)
        if outcome.winner is None:
            verdict = _("Nobody wins: {why}. {card}, leads next.", why=why, card=which)
        else:
            verdict = _("{card}, takes it: {why}.", why=why, card=which)
        if pick is not None:
            verdict = "- " + _(
                "If card {position} goes: {verdict}", position=pick + 1, verdict=verdict
            )
        verdicts.append(verdict)
    choice = _("The Plank's player picks a Pirate.") if len(verdicts) > 1 else None
    return lines(choice, *verdicts), f"{_(EDITIONS[rules.edition])}: {', '.join(names)}"


def _which(typed: TypedCard, position: int, name: str) -> str:
    if not typed.player:
        return _(
            "Card {position}, {code} ({card})",
            position=position + 1,
            code=typed.code,
            card=name,
        )
    who = (
        typed.player
        if re.fullmatch(r"<@\d+>", typed.player)
        else safe(typed.player, DISCORDS_LONGEST)
    )
    return _("{name}, with {card}", name=who, card=name)


def _from_the_deck(typed: Sequence[TypedCard], rules: Rules) -> tuple[Card, ...]:
    """A refusal quotes the person's words, and not our code for them."""
    try:
        return read_cards([each.code for each in typed], rules)
    except BadCard as bad:
        words = next(each.words for each in reversed(typed) if each.code == bad.text)
        not_classic = rules.classic and bad.problem is Misreading.NOT_IN_DECK
        raise BadCard(
            words, Misreading.NOT_CLASSIC if not_classic else bad.problem
        ) from None
