"""The topics of the rulebook."""

from game.cards import MARY, SECOND_SEVENS_AND_EIGHTS, WILD, ZERO_FOURTEENS, as_held
from game.notation import candidates
from game.options import IN_THE_BOX, IN_THE_PACK, OPTIONS
from presentation.faces import PIRATE_NAMES
from presentation.i18n import N_
from presentation.option_words import OPTION_WORDS

_OPTION_TOPICS = {
    option.name: OPTION_WORDS[option.name].label
    for option in (*IN_THE_BOX, *IN_THE_PACK)
}


TOPICS = {
    "basics": N_("How to play"),
    "tricks": N_("Who takes the trick"),
    "following": N_("Following suit"),
    "scoring": N_("Scoring"),
    "bonuses": N_("Bonuses"),
    "leading": N_("Who leads first"),
    "orders": N_("Standing orders"),
    "clocks": N_("Clocks"),
    "ratings": N_("Ratings and rated games"),
    **_OPTION_TOPICS,
    "seconds": N_("New 7s and 8s"),
    "either": N_("The 0/14s"),
    "wild": N_("Wild 15"),
    "mary": N_("Mary Thorne"),
    "house": N_("House rules"),
}
"""The title of each topic by its key, with the most general topics first."""


PACK_CARDS_BY_TOPIC = {
    "seconds": SECOND_SEVENS_AND_EIGHTS,
    "either": ZERO_FOURTEENS,
    "wild": (WILD,),
    "mary": (MARY,),
}
"""The cards of the Expansion Pack that have their own topic, but no rule option."""


PACK_TOPICS = (*(option.name for option in IN_THE_PACK), *PACK_CARDS_BY_TOPIC)
"""The topics of the Expansion Pack."""


def topic_for_card(code: str) -> str:
    """Return the key of the topic that explains the card with this code."""
    possible_cards = candidates(code)  # "PIR", for example, can be any Pirate.
    card = possible_cards[0]
    for topic, pack_cards in PACK_CARDS_BY_TOPIC.items():
        if as_held(card) in pack_cards:
            return topic

    is_one_named_pirate = card in PIRATE_NAMES and len(possible_cards) == 1
    if is_one_named_pirate:
        return "powers"

    for option in OPTIONS:
        if card in option.cards:
            return option.name
    return "tricks"
