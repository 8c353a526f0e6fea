"""What one card does, for a player who has asked about it."""

from game.cards import TRUMP, Card, Kind
from game.options.powers import POWERS
from game.rules import Rules
from presentation.cards import bonus_points
from presentation.faces import PIRATE_NAMES
from presentation.i18n import N_, _
from presentation.learning import rulebook
from presentation.learning.topics import topic_for_card
from presentation.text import join_lines, signed, small_print

_WHAT_IT_DOES = {
    Kind.ESCAPE: N_("Loses to every number and character, and is always legal."),
    Kind.MERMAID: N_(
        "Beats every number and the Skull King, but loses to a Pirate. "
        "She is always legal."
    ),
    Kind.PIRATE: N_(
        "Beats every number and the Mermaids, but loses to the Skull King. "
        "A Pirate is always legal."
    ),
    Kind.SKULL_KING: N_(
        "Beats every number and the Pirates, and loses only to a Mermaid. "
        "He is always legal."
    ),
}


def what_it_does(rules: Rules, card: Card) -> str:
    """Describe a card as it is held, with its power and the points for taking it."""
    if card.kind is Kind.NUMBER:
        lines = [_describe_number(card)]
    elif card.kind is Kind.TIGRESS:
        lines = [rulebook.explain_tigress(rules)]
    elif card.kind in _WHAT_IT_DOES:
        lines = [_(_WHAT_IT_DOES[card.kind])]
    else:
        # The rule of any other card is a topic of its own, which names its points.
        return rulebook.explain_topic(rules, topic_for_card(card.id))

    if rules.powers and card in POWERS:
        lines.append(_describe_power(rules, card))
    points = bonus_points(rules, card)
    if points:
        bonus = _("Capturing it earns a bonus of {points}.", points=signed(points))
        lines.append(small_print(bonus))
    return join_lines(*lines)


def _describe_number(card: Card) -> str:
    if card.suit is TRUMP:
        return join_lines(rulebook.explain_trump(), _("It loses to every character."))
    return _(
        "Beats the lower numbers of its suit, if that suit was led. "
        "It loses to black, and to every character."
    )


def _describe_power(rules: Rules, pirate: Card) -> str:
    """Return the Pirate's own line from the rulebook's list of the powers."""
    start = f"- **{_(PIRATE_NAMES[pirate])}**"
    lines = rulebook.topic_text(rules, "powers").splitlines()
    introduction = lines[0]
    own_lines = [line for line in lines if line.startswith(start)]
    return join_lines(introduction, *own_lines)
