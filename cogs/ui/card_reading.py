"""Reading typed cards, in any language and in any form in which the bot shows them."""

import re
from functools import cache

from game.cards import BY_ID, Card
from game.notation import CardReader, TypedCard
from game.notation.spelling import Vocabulary
from game.notation.vocabulary import ENGLISH
from presentation.emojis import EMOJIS_BY_NAME, as_unicode
from presentation.i18n import TYPED_CARD, language, vocabularies

# This matches a custom emoji as Discord sends it, `<:name:id>`, or any emoji as it is
# copied out of a message, `:name:`.
_NAMED_EMOJI = re.compile(r"<a?:(\w+):\d+>|(?<!\w):(\w+):")

# People may type these emojis for a suit or a card, although the bot shows others.
# Each key is the code of a suit or a card, with the edition where the editions differ.
_LOOK_ALIKES: Vocabulary = {
    "G modern": "🟢, 🟩, 💚",
    "G classic": "🔴, 🟥, ❤️",
    "Y": "🟡, 🟨, 💛",
    "P modern": "🟣, 🟪, 💜",
    "P classic": "🔵, 🟦, 💙",
    "B": "⚫, ⬛, 🖤, 🏴‍☠️",
    "KRA": "🦑",
    "WHA": "🐋",
    "W15": "🐵",
}


def read_typed(text: str, expect_one: bool = False) -> list[TypedCard]:
    """Return the cards that a text names, or raise `BadCard`.

    With `expect_one`, words such as "pirate Harry" are read as one card, and not two.
    """
    readable_text = _NAMED_EMOJI.sub(_replace_named_emoji, text)
    return card_reader().read(readable_text, expect_one)


def card_reader() -> CardReader:
    """Return a reader that knows the cards' names in every language.

    For a typo, it suggests a name in the current language.
    """
    return _reader_for(language())


@cache
def _reader_for(reader_language: str) -> CardReader:
    card_words = vocabularies(TYPED_CARD, ENGLISH, reader_language)
    return CardReader(*card_words, _our_symbols(), _LOOK_ALIKES)


def _our_symbols() -> Vocabulary:
    """Return the Unicode symbols that the bot shows for suits and special cards."""
    vocabulary = {}
    for card in BY_ID.values():
        code = _vocabulary_code(card)
        # A number card stands for its suit here, so its rank is left out.
        is_special = card.suit is None
        modern = as_unicode(classic=False, card=card, with_rank=is_special)
        classic = as_unicode(classic=True, card=card, with_rank=is_special)
        if modern == classic:
            vocabulary[code] = modern
        else:
            vocabulary[f"{code} modern"] = modern
            vocabulary[f"{code} classic"] = classic
    return vocabulary


def _vocabulary_code(card: Card) -> str:
    """Return the key under which a vocabulary lists a card's suit or kind."""
    if card.suit:
        return card.suit
    if ":" in card.id:  # This is one way to play a card, such as `TIG:P`.
        return card.id
    return card.kind


def _replace_named_emoji(match: re.Match[str]) -> str:
    """Return the Unicode symbols for one of our emojis, or the name of any other."""
    name = match[1] or match[2]
    if name not in EMOJIS_BY_NAME:
        return f" {name} "
    return f" {EMOJIS_BY_NAME[name].unicode_text} "
