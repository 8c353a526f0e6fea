"""The topics of the rules, and finding one from what somebody typed."""

from contextlib import suppress
from functools import cache

from cogs.i18n import N_, TYPED_TOPIC, catalogues, language, own_first, vocabularies
from cogs.ui.card_reading import read_typed
from cogs.ui.faces import PIRATE_NAMES
from cogs.ui.option_words import OPTION_WORDS
from game.cards import MARY, SECONDS, WILD, ZERO_FOURTEENS, as_held
from game.notation import BadCard, candidates
from game.options import IN_THE_BOX, IN_THE_PACK, OPTIONS
from game.spelling import Vocabulary, entries, words_of

TOPICS = {
    "basics": N_("How to play"),
    "tricks": N_("Who takes the trick"),
    "following": N_("Following suit"),
    "scoring": N_("Scoring"),
    "bonuses": N_("Bonuses"),
    **{
        option.name: OPTION_WORDS[option.name].label
        for option in (*IN_THE_BOX, *IN_THE_PACK)
    },
    "seconds": N_("New 7s and 8s"),
    "either": N_("The 0/14s"),
    "wild": N_("Wild 15"),
    "mary": N_("Mary Thorne"),
    "house": N_("House rules"),
}
CARDS_OF_THE_PACK = {
    "seconds": SECONDS,
    "either": ZERO_FOURTEENS,
    "wild": (WILD,),
    "mary": (MARY,),
}
# Besides these, a topic is found by its title and by the names of its cards.
KEYWORDS: Vocabulary = {
    "basics": "bid, bids, bidding, bet, predict, round, rounds, deal, goal, overview, rules",
    "tricks": "trick, trump, trumps, black, beats, win, wins, winner, ranking, order, special, tie",
    "following": "follow, suit, suits, colour, color, lead, leads, legal, green, yellow, purple, red, blue",
    "scoring": "score, scores, points, zero, zero bid, nil, 0, miss, minus",
    "bonuses": "bonus, bonus points, capture, 14, 14s, fourteen",
    "powers": "power, ability, abilities, wager",
    "loot": "ally, allies, alliance",
    "cannonball": "grapeshot",
    "graybeard": "greybeard, ghost, two players, 2 players",
    "pack": "expansion, nine players, 9 players",
    "stingray": "sea monster, sea monsters",
    "seconds": "7, 8, 7s, 8s, seven, eight, sevens, eights, new 7, new 8",
    "either": "0 14, zero fourteen",
    "house": "house, house points, tiebreak, tie break, no clock, no mermaids, after a miss, preset",
    "": "with",  # In Spanish that is a card's name, which in a question it is not.
}


def find_topics(typed: str) -> list[str]:
    """The best first: by the whole text, by the start of a name, or else by the words in a question."""
    words, names = words_of(typed), _names(language())
    if not typed.strip():
        return list(TOPICS)
    text = " ".join(words)
    begun = (
        topic
        for name, topic in names.items()
        if text and topic and f" {text}" in f" {name}"
    )
    if found := [*filter(None, [names.get(text) or _of_card(typed)]), *begun]:
        return list(dict.fromkeys(found))
    words = [word for word in words if names.get(word) != ""]
    phrases = (
        " ".join(words[at : at + size])
        for size in (2, 1)
        for at in range(len(words) - size + 1)
    )
    mentioned = (names.get(each) or _of_card(each) for each in phrases)
    # In "how do I bid with the Kraken", the rarer word is the question.
    return sorted(
        dict.fromkeys(filter(None, mentioned)), key=list(TOPICS).index, reverse=True
    )


def _of_card(typed: str) -> str | None:
    # A plural is read only with its count. Single letters are the codes of suits, and common words too.
    for text in (typed, f"2 {typed}")[: 1 + (len(typed) > 1)]:
        with suppress(BadCard):
            if cards := read_typed(text):
                first, *other_copies = candidates(cards[0].code)
                if own := [
                    key
                    for key, each in CARDS_OF_THE_PACK.items()
                    if as_held(first) in each
                ]:
                    return own[0]
                if first in PIRATE_NAMES and not other_copies:
                    return "powers"
                return next(
                    (option.name for option in OPTIONS if first in option.cards),
                    "tricks",
                )
    return None


@cache
def _names(own: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for each, keywords in zip(
        own_first(own), vocabularies(TYPED_TOPIC, KEYWORDS, own), strict=True
    ):
        titles = (
            (catalogues()[each].gettext(title), key) for key, title in TOPICS.items()
        )
        for name, topic in (
            *titles,
            *entries(keywords),
            *((key, key) for key in TOPICS),
        ):
            names.setdefault(" ".join(words_of(name)), topic)
    return names
