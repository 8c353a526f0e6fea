"""The rulebook's text for each topic, worded for the rules of one table.

An "option" is an optional rule, and most options have a topic under their own name.
`rules.pack` is the Expansion Pack, and `rules.rascal` is Rascal's way of scoring.
"""

from typing import NamedTuple

from game.cards import CON, ESCAPES, MERMAIDS, PIRATES, SKULL_KING, Suit
from game.options import OF_THE_HOUSE
from game.points import Point
from game.rules import Rules
from presentation.cards import card_symbol, suit_text
from presentation.i18n import N_, _
from presentation.learning.table_topics import TABLE_TOPICS, Terms
from presentation.learning.topics import PACK_CARDS_BY_TOPIC, TOPICS
from presentation.option_words import OPTION_WORDS, at_these_points
from presentation.options import points_text, rules_in_brief
from presentation.text import join_lines

# `at_these_points` translates these texts, and fills in the points in their braces.
_PACK_CARD_RULES = {
    # The "seconds" are the second 7 and 8 of each suit.
    "seconds": N_(
        "Each suit has a second 7 and 8, which play as any number. "
        "Each new 8 in your tricks adds {eight} to your bonuses, "
        "and each new 7 takes {seven} off: your own too. Of equals, the first wins."
    ),
    "either": N_(
        "Each suit has a card that you play as a 0 or as a 14. "
        "It follows and sets the suit as any number does, and pays no bonus. "
        "Even a 0 beats an Escape, and a black 0 is trump."
    ),
    "wild": N_(
        "The Wild 15 is always legal, and holding it never binds you to a suit. "
        "It joins the green, yellow or purple that was led, as its highest card. "
        "Where black was led it has no suit, and can win only under the White Whale. "
        "With no suit to follow, you name its colour."
    ),
    "mary": N_(
        "Mary Thorne is a sixth Pirate. "
        "With pirate powers, when she wins you name a player, yourself if you like. "
        "A card is drawn at random from that hand, and must be played to the next "
        "trick, whatever the suit. Only its holder knows which."
    ),
}


_STANDARD_SCORING = N_(
    "- **Exact bid**: {trick} a trick, plus bonuses\n"
    "- **Missed bid**: −{miss} for each trick over or under\n"
    "- **Zero bid**: {zero} for each card dealt if you take no trick, "
    "and minus as much if you do"
)


_BONUS_RULES = {
    Point.FOURTEEN: N_(
        "**{fourteen}** for each 14 in your tricks, "
        "and **{black_fourteen}** for the black one"
    ),
    Point.MERMAID: N_("**{mermaid}** for each Mermaid that your Pirate captures"),
    Point.PIRATE: N_("**{pirate}** for each Pirate that your Skull King captures"),
    Point.SKULL_KING: N_("**{skull_king}** when your Mermaid captures the Skull King"),
    Point.EIGHT: N_(
        "**{eight}** for each new 8 in your tricks, and **−{seven}** for each new 7"
    ),
    Point.CON: N_("**{con}** when your Skull King or Mermaid captures Con"),
    Point.MONSTER: N_("**{monster}** for each sea monster that your Locker takes out"),
}


_CLASSIC_BONUS_RULES = _BONUS_RULES | {
    Point.PIRATE: N_(
        "**{pirate}** for each Pirate, and Scary Mary, that your Skull King captures"
    )
}


class TopicPage(NamedTuple):
    title: str
    subtitle: str
    text: str


def topics_in_use(terms: Terms) -> list[str]:
    """Return the topics that matter at a table, or without a table all of them."""
    if terms.table is None:
        return list(TOPICS)
    return [topic for topic in TOPICS if _is_in_use(terms.rules, topic)]


def topic_page(terms: Terms, topic: str) -> TopicPage:
    rules = terms.rules
    title = _(TOPICS[topic])
    if topic in TABLE_TOPICS:
        table_name = terms.table.name if terms.table else ""
        return TopicPage(title, table_name, TABLE_TOPICS[topic](terms))

    if topic in topics_in_use(terms):
        subtitle = rules_in_brief(rules)
    else:
        subtitle = _("Not in use at your table")
    return TopicPage(title, subtitle, topic_text(rules, topic))


def topic_text(rules: Rules, topic: str) -> str:
    """Return the whole text of a topic that depends on nothing but the rules."""
    return join_lines(
        explain_topic(rules, topic), _effects_of_other_options(rules, topic)
    )


def _is_in_use(rules: Rules, topic: str) -> bool:
    """Return whether a topic matters in a game by these rules."""
    if topic == "house":
        return _has_house_rules(rules)
    if topic in PACK_CARDS_BY_TOPIC:
        first_card = PACK_CARDS_BY_TOPIC[topic][0]
        return first_card in rules.deck
    if topic in OPTION_WORDS:
        return topic in rules.switches  # The names of the options that are on.
    return True


def _has_house_rules(rules: Rules) -> bool:
    has_house_option = any(option.is_house_rule for option in rules.options)
    has_own_points = bool(rules.points)
    return has_own_points or has_house_option


def explain_topic(rules: Rules, topic: str) -> str:
    """Return the main text of a topic's page."""
    if topic in OPTION_WORDS:
        return at_these_points(rules, OPTION_WORDS[topic].rule)
    if topic in _PACK_CARD_RULES:
        return at_these_points(rules, _PACK_CARD_RULES[topic])

    match topic:
        case "basics":
            return _explain_basics(rules)
        case "tricks":
            return _explain_tricks(rules)
        case "following":
            return _explain_following(rules)
        case "scoring" if rules.rascal:
            return _(OPTION_WORDS["rascal"].rule)
        case "scoring":
            return at_these_points(rules, _STANDARD_SCORING)
        case "house":
            return _explain_house_rules(rules)
        case _:  # Only "bonuses" is left.
            return _explain_bonuses(rules)


def _effects_of_other_options(rules: Rules, topic: str) -> str:
    """Return what the table's other options add to a topic, which is often nothing."""
    if topic == "powers" and rules.pack:
        return "- " + _("**Mary**: name a player, who must play a random card next")
    if topic in ("pack", "graybeard") and rules.pack and rules.graybeard:
        return _(
            "With Graybeard, the 0/14s and the Wild 15 are left out, "
            "since he could not declare them."
        )
    if topic in ("scoring", "rascal", "cannonball"):
        return _other_scoring_options(rules, topic)
    if topic in ("seconds", "locker") and not rules.bonus_after_miss:
        return _("These points count only with an exact bid.")
    if topic in ("tricks", "con") and rules.no_mermaids:
        return _(OPTION_WORDS["no_mermaids"].rule)
    return ""


def _other_scoring_options(rules: Rules, topic: str) -> str:
    """Return the rules of the options that change the score, except the topic's own."""
    texts = []
    for option_name in ("cannonball", "bonus_after_miss"):
        if option_name in rules.switches and option_name != topic:
            texts.append(_(OPTION_WORDS[option_name].rule))
    return join_lines(*texts)


def _explain_basics(rules: Rules) -> str:
    overview = _(
        "Each round, look at your cards and bid in secret how many tricks you will "
        "take. Then everyone plays one card to each trick, and its winner leads the "
        "next. **Exact bids score best**, and the highest total after the last round "
        "wins."
    )
    return join_lines(overview, _rank_cards(rules))


def _explain_tricks(rules: Rules) -> str:
    sentences = [_("Of equal special cards, the first wins.")]
    if not rules.no_mermaids:
        sentences.append(
            _("A Mermaid who meets the Skull King wins even if a Pirate is there.")
        )
    sentences.append(explain_tigress(rules))
    return join_lines(_rank_cards(rules), explain_trump(), " ".join(sentences))


def explain_trump() -> str:
    return _("Black is trump: its lowest card beats every other suit.")


def explain_tigress(rules: Rules) -> str:
    return _(
        "**{card}**: a Pirate or an Escape, as you choose when you play her.",
        card=_("Scary Mary") if rules.classic else _("Tigress"),
    )


def _rank_cards(rules: Rules) -> str:
    """Return a numbered list of the kinds of card, with the strongest first."""
    if rules.no_mermaids:
        skull_king = _("Skull King")
        con = _("First Mate Con")
    else:
        skull_king = _("Skull King, who loses only to a Mermaid")
        con = _("Con, who also loses to a Mermaid")

    ranks = [f"{card_symbol(rules, SKULL_KING)} {skull_king}"]
    if rules.con:
        ranks.append(f"{card_symbol(rules, CON)} {con}")
    ranks.append(f"{card_symbol(rules, PIRATES[0])} " + _("Pirate"))
    if not rules.no_mermaids:
        ranks.append(f"{card_symbol(rules, MERMAIDS[0])} " + _("Mermaid"))
    ranks.append(_("the highest {trump}", trump=suit_text(rules, Suit.BLACK)))
    ranks.append(_("the highest card of the suit that was led"))
    ranks.append(f"{card_symbol(rules, ESCAPES[0])} " + _("Escape"))

    numbered = [f"{number}. {rank}" for number, rank in enumerate(ranks, start=1)]
    return join_lines(_("From the top:"), *numbered)


def _explain_following(rules: Rules) -> str:
    what_is_legal = _(
        "A special card is always legal. "
        "A number must be of the suit to follow, if you hold one."
    )
    if rules.classic:
        what_sets_the_suit = _("The first number played sets the suit.")
    else:
        what_sets_the_suit = _(
            "The first number sets the suit, if only Escapes came before it. "
            "If another special card did, there is no suit to follow."
        )
    pack_cards = None
    if rules.pack:
        pack_cards = _(
            "The Stingray, the Locker, the Plank and the Volley leave it open, "
            "as an Escape does."
        )
    return join_lines(what_is_legal, what_sets_the_suit, pack_cards)


def _explain_bonuses(rules: Rules) -> str:
    """List the bonuses, and say how close to their bid a player must be to get them."""
    bonuses = _list_bonuses(rules)
    if rules.bonus_after_miss:
        return join_lines(_("Whether or not you make your bid:"), bonuses)
    if not rules.rascal:
        return join_lines(_("With an exact bid:"), bonuses)

    texts = [_("In full with an exact bid, and half when one off:"), bonuses]
    if rules.pack:
        texts.append(_("The points of the Expansion Pack need an exact bid."))
    if rules.cannonball:
        texts.append(_("After a cannonball, every bonus needs an exact bid."))
    return join_lines(*texts)


def _list_bonuses(rules: Rules) -> str:
    """List each bonus that can be earned, if it pays at this table or by the book."""
    bonus_rules = _CLASSIC_BONUS_RULES if rules.classic else _BONUS_RULES
    items = []
    for point, text in bonus_rules.items():
        if point not in rules.earnable:
            continue
        # `worth` has this table's points, and `book` those of the printed rulebook.
        if rules.worth[point] or rules.book[point]:
            items.append(f"- {at_these_points(rules, text)}")
    return join_lines(*items)


def _explain_house_rules(rules: Rules) -> str:
    """List the house rules in use or, if there are none, all that a table can have."""
    house_options = list(OF_THE_HOUSE)
    if _has_house_rules(rules):
        house_options = [option for option in house_options if option in rules.options]

    texts = [
        _("A host can set points and switches under **House rules** in the lobby.")
    ]
    for option in house_options:
        words = OPTION_WORDS[option.name]
        texts.append(f"- **{_(words.label)}**: {_(words.rule)}")
    if rules.points:
        points = _("House points: {points}", points=points_text(rules.points))
        texts.append(f"- {points}")
    return join_lines(*texts)
