"""Settling a trick that somebody typed, for Discord and the command line alike."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from cogs.ui.card_reading import read_typed
from game.cards import VOLLEY, WAYS, WILD, Card, as_held, ways_of
from game.errors import Conflict, IllegalMove, UnplayableRules
from game.following import card_laid_down, misdeclared, suit_to_follow
from game.notation import BadCard, Misreading, TypedCard, edition_of, read_cards
from game.options import OPTIONS
from game.options.plank import could_walk
from game.rules import Edition, Rules
from game.tricks import Outcome, judge
from presentation.cards import card_in_words
from presentation.explanations import explain_with_points
from presentation.faces import PIRATE_NAMES
from presentation.i18n import _
from presentation.names import escaped_name
from presentation.options import EDITIONS
from presentation.text import join_lines

MAX_TRICK_LENGTH = 750
"""The limit on a typed trick's length. It fits ten long names with custom emojis."""

_USER_MENTION = re.compile(r"<@\d+>")


class Ruling(NamedTuple):
    """The judge's answer, in words."""

    verdict: str
    """Who takes the trick, and why."""
    understood_as: str
    """The edition and the cards that the text was taken to mean."""


def ruling(text: str, edition: Edition | None) -> Ruling:
    """Judge a typed trick. Without an edition, the cards' names decide which it is.

    Raise `BadCard` if the text cannot be read, and `IllegalMove` or `UnplayableRules`
    if no trick can have these cards.
    """
    typed_cards = read_typed(text)
    if not typed_cards:
        raise BadCard(text, Misreading.UNKNOWN)
    edition_by_names = edition_of(typed_cards)
    rules = whole_deck(edition or edition_by_names or Edition.MODERN)
    deck_cards = _take_from_deck(typed_cards, rules)
    cards = as_trick(deck_cards, rules, question=partial(outcomes, rules))

    # A Pirate is called by name only if the text named it, and did not just say
    # "pirate". Only then is the typed code the id of one exact card.
    exact_cards = [
        card
        for card, typed_card in zip(cards, typed_cards, strict=True)
        if card.id == typed_card.code
    ]
    names = [_name_card(rules, card, is_exact=card in exact_cards) for card in cards]

    verdicts = []
    for plank_pick, outcome in outcomes(rules, cards).items():
        # The player of the card at this position leads the next trick. It is the
        # winning card, unless nobody wins.
        position = outcome.leads
        leader = _describe_play(typed_cards[position], position, names[position])
        why = explain_with_points(rules, cards, outcome, named_pirates=exact_cards)
        verdict = _describe_outcome(outcome, leader, why)
        if plank_pick is not None:
            verdict = _describe_plank_pick(plank_pick, verdict)
        verdicts.append(verdict)
    if len(verdicts) > 1:
        verdicts.insert(0, _("The Plank's player picks a Pirate."))

    understood_as = f"{_(EDITIONS[rules.edition])}: {', '.join(names)}"
    return Ruling(join_lines(*verdicts), understood_as)


# From typed cards to a trick


def whole_deck(edition: Edition) -> Rules:
    """Return rules whose deck has every card that the edition allows."""
    # Every option that adds cards is for the modern edition only.
    is_modern = edition is Edition.MODERN
    options_with_cards: dict[str, Any] = {
        option.name: is_modern for option in OPTIONS if option.cards
    }
    return Rules(edition, **options_with_cards)


def _take_from_deck(typed_cards: Sequence[TypedCard], rules: Rules) -> tuple[Card, ...]:
    """Return a different card of the deck for each typed one, or raise `BadCard`.

    The error quotes the person's own words, and not our code for the card.
    """
    try:
        return read_cards([card.code for card in typed_cards], rules)
    except BadCard as error:
        culprits = [card for card in typed_cards if card.code == error.text]
        problem = error.problem
        if rules.classic and problem is Misreading.NOT_IN_DECK:
            problem = Misreading.NOT_CLASSIC
        # If a card was typed more often than the deck has it, the last is one too many.
        raise BadCard(culprits[-1].words, problem) from None


def as_trick(
    cards: tuple[Card, ...], rules: Rules, question: Callable[[list[Card]], object]
) -> tuple[Card, ...]:
    """Return the cards as they fall on the table, when played in this order.

    Raise `UnplayableRules` if there are too many. Raise `IllegalMove` if a card such as
    the Tigress, whose player must say how it is played, is declared wrongly or not at
    all. The Wild 15 may lack its colour if that makes no difference to the result of
    `question`, a function that works out what the caller wants to know about the trick.
    """
    max_cards = rules.max_seats
    if VOLLEY in cards:
        max_cards += 1  # The Volley's player adds a second card.
    if len(cards) > max_cards:
        raise UnplayableRules(Conflict.TOO_MANY_SEATS)

    trick: list[Card] = []
    for card in cards:
        suit = suit_to_follow(rules, trick)
        played = card_laid_down(card, suit)  # This may drop a Wild 15's colour.
        allowed_ways = ways_of(as_held(played), suit)
        # A Wild 15 without a colour is checked after the loop.
        if played not in allowed_ways and played is not WILD:
            raise IllegalMove(misdeclared(played))
        trick.append(played)

    if _has_undeclared_wild(trick, rules) and _does_wild_colour_matter(trick, question):
        raise IllegalMove(misdeclared(WILD))
    return tuple(trick)


def _has_undeclared_wild(trick: list[Card], rules: Rules) -> bool:
    """Return whether a Wild 15 lacks the colour it needs when no suit is led yet."""
    if WILD not in trick:
        return False
    cards_before = trick[: trick.index(WILD)]
    return not suit_to_follow(rules, cards_before)


def _does_wild_colour_matter(
    trick: list[Card], question: Callable[[list[Card]], object]
) -> bool:
    """Return whether declaring the Wild 15 could change the answer to the question."""
    answers_with_colour = []
    for declared_wild in WAYS[WILD]:
        variant = [declared_wild if card is WILD else card for card in trick]
        answers_with_colour.append(question(variant))
    answer_without_colour = question(trick)
    return any(answer != answer_without_colour for answer in answers_with_colour)


def outcomes(rules: Rules, cards: Sequence[Card]) -> dict[int | None, Outcome]:
    """Return the ways in which a trick can turn out.

    Usually there is one, under the key None. If the Plank's player has several Pirates
    to pick from, there is one for the position of each of those Pirates.
    """
    pirate_positions = could_walk(cards)
    if len(pirate_positions) < 2:
        return {None: judge(rules, cards)}
    return {position: judge(rules, cards, position) for position in pirate_positions}


# Putting it into words


def _name_card(rules: Rules, card: Card, *, is_exact: bool) -> str:
    if is_exact and card in PIRATE_NAMES:
        return _(PIRATE_NAMES[card])
    return card_in_words(rules, card)


def _describe_play(typed_card: TypedCard, position: int, card_name: str) -> str:
    """Point out a card by its player if the text names one, or else by its position."""
    player = typed_card.player
    if not player:
        return _(
            "Card {position}, {code} ({card})",
            position=position + 1,
            code=typed_card.code,
            card=card_name,
        )
    if not _USER_MENTION.fullmatch(player):
        player = escaped_name(player)
    return _("{name}, with {card}", name=player, card=card_name)


def _describe_outcome(outcome: Outcome, leader: str, why: str) -> str:
    """Say who takes the trick. `leader` points out the card whose player leads next."""
    if outcome.winner is None:
        return _("Nobody wins: {why}. {card}, leads next.", why=why, card=leader)
    return _("{card}, takes it: {why}.", why=why, card=leader)


def _describe_plank_pick(position: int, verdict: str) -> str:
    """Return a list item with the verdict if the Plank takes out this Pirate."""
    return "- " + _(
        "If card {position} goes: {verdict}", position=position + 1, verdict=verdict
    )
