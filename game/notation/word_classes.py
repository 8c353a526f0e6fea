"""The classes of words that the grammar is written in, such as SUIT and NUMBER.

A phrase may be in several classes. "Two" is both a NUMBER and a COUNT.
"""

from collections import defaultdict
from collections.abc import Callable

from game.cards import WILD
from game.notation import vocabulary
from game.notation.lexicon import HIGHEST_NUMBER, Phrase, names_a_special_card
from game.notation.phrases import Phrases

_MAX_COUNT = 9


def _means(*meanings: str) -> Callable[[Phrase], bool]:
    return lambda phrase: phrase.meaning in meanings


def _is_one_special_card(phrase: Phrase) -> bool:
    return names_a_special_card(phrase.meaning) and phrase.note != vocabulary.PLURAL


_CLASSES_BY_MEANING: dict[str, Callable[[Phrase], bool]] = {
    "SUIT": _means(*vocabulary.SUITS),
    "NUMBER": lambda phrase: phrase.is_number_up_to(HIGHEST_NUMBER),
    "COUNT": lambda phrase: phrase.is_number_up_to(_MAX_COUNT),
    "ONE": _means("1"),
    "ZERO": _means(vocabulary.ZERO),
    "ZERO_OR_14": _means(vocabulary.ZERO, "14"),
    "EITHER": _means(vocabulary.EITHER),  # The card "0/14".
    # The Expansion Pack has a second 7 and 8 in each suit, typed as "new green 7".
    "SECOND": _means(vocabulary.SECOND),
    "WILD": _means(WILD.id),
    "WILD_OR_15": _means(WILD.id, vocabulary.FIFTEEN),
    "SPECIAL": _is_one_special_card,
    "PLURAL": lambda phrase: phrase.note == vocabulary.PLURAL,
    "TIGRESS": _means("TIG"),
    "TIGRESS_EMOJIS": _means(*vocabulary.TIGRESS_BY_ROLE.values()),
    "PIRATE": _means("PIR"),
    "ESCAPE": _means("ESC"),
    "AS": _means(vocabulary.AS),  # The "as" of "tigress as pirate".
    "FILLER": _means(vocabulary.FILLER),
}


def classify(phrases: Phrases, position: int) -> dict[str, list[Phrase]]:
    """Return the phrases that begin at that position, by the name of their class."""
    classes = defaultdict(list)
    for phrase in phrases.at(position):
        for name, includes in _CLASSES_BY_MEANING.items():
            if includes(phrase):
                classes[name].append(phrase)
        # AS includes marks such as ":", and AS_WORD does not.
        if phrase.meaning == vocabulary.AS and phrases.word(phrase.end - 1).isalpha():
            classes["AS_WORD"].append(phrase)

    # These classes go by the typed letter itself, and not by its meaning.
    word = phrases.word(position)
    letter = Phrase(meaning=word.upper(), note="", end=position + 1)
    if word == "x":
        classes["X"].append(letter)
    if word in ("p", "e"):
        classes["P_OR_E"].append(letter)
    if is_spanish_and(phrases, position):
        classes["SPANISH_AND"].append(letter)
    if _is_portuguese_and(phrases, position):
        classes["PORTUGUESE_AND"].append(letter)

    # These classes match the start or the end of the text, and use up no word.
    empty_phrase = Phrase(meaning="", note="", end=position)
    if position == 0:
        classes["START"].append(empty_phrase)
    if position == len(phrases.tokens):
        classes["END"].append(empty_phrase)
    return dict(classes)


def is_spanish_and(phrases: Phrases, position: int) -> bool:
    """Return whether the token is a "y" before a word, and so probably not yellow."""
    return phrases.word(position) == "y" and phrases.word(position + 1).isalpha()


def _is_portuguese_and(phrases: Phrases, position: int) -> bool:
    """Return whether the token is the "e" of "tigresa e sereia", and so no Escape."""
    if phrases.word(position) != "e":
        return False
    if position == 0 or not phrases.word(position + 1):
        return False
    # After the English name, as in "tigress e", the "e" declares her as an Escape.
    if phrases.word(position - 1) in ("tig", "tigress"):
        return False
    # "And" is a filler word, but only a Portuguese vocabulary lists "e" as one.
    fillers_that_start_here = phrases.ends_of(vocabulary.FILLER, position)
    return bool(fillers_that_start_here)
