"""Finding the topic of the rulebook that a typed text asks about."""

from contextlib import suppress
from functools import cache
from itertools import pairwise

from cogs.ui.card_reading import read_typed
from game.notation import BadCard
from game.notation.spelling import Vocabulary, entries, words_of
from presentation.i18n import (
    TYPED_TOPIC,
    catalogues,
    language,
    languages_to_try,
    vocabularies,
)
from presentation.learning.topics import (
    TOPICS,
    topic_for_card,
)

_IGNORED = ""
"""The "topic" of a word that is skipped in a question."""

KEYWORDS: Vocabulary = {
    "basics": (
        "bid, bids, bidding, bet, predict, round, rounds, deal, goal, overview, rules"
    ),
    "tricks": (
        "trick, trump, trumps, black, beats, win, wins, winner, ranking, order, "
        "special, tie"
    ),
    "following": (
        "follow, suit, suits, colour, color, legal, green, yellow, purple, red, blue"
    ),
    "scoring": "score, scores, points, zero, zero bid, nil, 0, miss, minus",
    "bonuses": "bonus, bonus points, capture, 14, 14s, fourteen",
    "leading": (
        "lead, leads, leader, first lead, first player, goes first, plays first, "
        "start, starts, begins, dealer, turn order, seating"
    ),
    "orders": (
        "orders, standing order, queue, queued, queue a card, premove, autoplay, "
        "automatic, in advance"
    ),
    "clocks": (
        "clock, time, timer, timeout, time limit, deadline, how long, reserve, pause, "
        "away, afk, stand in, quiet hours, pace, live, async"
    ),
    "ratings": (
        "rating, rated, unrated, ranked, elo, leaderboard, season, seasons, casual, "
        "provisional, forfeit"
    ),
    "powers": "power, ability, abilities, wager",
    "loot": "ally, allies, alliance",
    "cannonball": "grapeshot",
    "graybeard": "greybeard, ghost, two players, 2 players",
    "pack": "expansion, nine players, 9 players",
    "stingray": "sea monster, sea monsters",
    "seconds": "7, 8, 7s, 8s, seven, eight, sevens, eights, new 7, new 8",
    "either": "0 14, zero fourteen",
    "house": (
        "house, house points, tiebreak, tie break, no clock, no mermaids, "
        "after a miss, preset"
    ),
    # "With" is listed for the sake of its translations. In Spanish it is "con", which
    # must not be taken for the card Con.
    _IGNORED: "with",
}
"""The words that lead to each topic, besides its title and the names of its cards."""


def find_topics(typed: str) -> list[str]:
    """Return the keys of the topics that fit a text, with the best first.

    The text is first tried as the name of a topic or a card, and then as a question.
    A blank text fits every topic.
    """
    if not typed.strip():
        return list(TOPICS)
    topic_by_name = _build_name_index(language())
    topics = _find_by_name(typed, topic_by_name)
    if topics:
        return topics
    return _find_in_question(typed, topic_by_name)


def _find_by_name(typed: str, topic_by_name: dict[str, str]) -> list[str]:
    """Return the topic that the whole text names, then those that it partly names."""
    text = _normalise(typed)
    topics = []
    exact_topic = topic_by_name.get(text) or _find_by_card(typed)
    if exact_topic:
        topics.append(exact_topic)

    for name, topic in topic_by_name.items():
        # The spaces make the text match only from the start of one of the name's words.
        is_partial_match = bool(text) and f" {text}" in f" {name}"
        if is_partial_match and topic != _IGNORED and topic not in topics:
            topics.append(topic)
    return topics


def _find_in_question(typed: str, topic_by_name: dict[str, str]) -> list[str]:
    """Return the topics that any word or pair of words names, the most specific first.

    "How do I bid with the Kraken" is a question about the Kraken more than about bids.
    """
    words = [word for word in words_of(typed) if topic_by_name.get(word) != _IGNORED]
    word_pairs = [" ".join(pair) for pair in pairwise(words)]

    mentioned = set()
    for phrase in word_pairs + words:
        topic = topic_by_name.get(phrase) or _find_by_card(phrase)
        if topic:
            mentioned.add(topic)
    # `TOPICS` has the most general topics first.
    return sorted(mentioned, key=list(TOPICS).index, reverse=True)


def _find_by_card(typed: str) -> str | None:
    """Return the topic that explains the first card in a text, if it names cards."""
    readings = [typed]
    # A plural such as "pirates" can be read only after a count, so try it after a 2.
    # A single letter is not tried that way: it may be a common word, and after a
    # number it would be read as a suit.
    if len(typed) > 1:
        readings.append(f"2 {typed}")

    for reading in readings:
        with suppress(BadCard):
            cards = read_typed(reading)
            if cards:
                return topic_for_card(cards[0].code)
    return None


@cache
def _build_name_index(reader_language: str) -> dict[str, str]:
    """Return a topic for every title, keyword and key, in every language.

    If a name has several meanings, the one in the reader's language wins, because that
    language comes first.
    """
    languages = languages_to_try(reader_language)
    keywords_by_language = vocabularies(TYPED_TOPIC, KEYWORDS, reader_language)

    topic_by_name: dict[str, str] = {}
    for code, keywords in zip(languages, keywords_by_language, strict=True):
        catalogue = catalogues()[code]
        names = [(catalogue.gettext(title), topic) for topic, title in TOPICS.items()]
        names += entries(keywords)
        names += [(topic, topic) for topic in TOPICS]
        for name, topic in names:
            topic_by_name.setdefault(_normalise(name), topic)
    return topic_by_name


def _normalise(text: str) -> str:
    """Return the text in lower case, without accents or punctuation."""
    return " ".join(words_of(text))
