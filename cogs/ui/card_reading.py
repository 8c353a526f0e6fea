"""Reading cards in every language, and in every way that the bot itself shows them."""

import re
from functools import cache

from cogs.i18n import TYPED_CARD, language, vocabularies
from cogs.ui.emojis import EVERY, symbols
from game.cards import BY_ID
from game.notation import CardReader, TypedCard
from game.notation.vocabulary import ENGLISH
from game.spelling import Vocabulary

# A custom emoji as Discord sends it, or any emoji as it is copied out of a message.
_EMOJI = re.compile(r"<a?:(\w+):\d+>|(?<!\w):(\w+):")
_LOOK_ALIKES: Vocabulary = {
    "G modern": "🟢, 🟩, 💚",
    "G classic": "🔴, 🟥, ❤️",
    "Y": "🟡, 🟨, 💛",
    "P modern": "🟣, 🟪, 💜",
    "P classic": "🔵, 🟦, 💙",
    "B": "⚫, ⬛, 🖤, ☠️",
    "KRA": "🦑",
    "WHA": "🐋",
    "W15": "🐵",
}


def read_typed(text: str, expect_one: bool = False) -> list[TypedCard]:
    return card_reader().read(_EMOJI.sub(_as_symbol, text), expect_one)


def card_reader() -> CardReader:
    """It knows the cards' names in every language, and answers a typo in the reader's."""
    return _reader_for(language())


@cache
def _reader_for(own: str) -> CardReader:
    return CardReader(
        *vocabularies(TYPED_CARD, ENGLISH, own), _our_symbols(), _LOOK_ALIKES
    )


def _our_symbols() -> Vocabulary:
    known: dict[str, str] = {}
    for card in BY_ID.values():
        code = card.suit or (card.id if ":" in card.id else card.kind)
        modern, classic = (
            symbols(each, card, with_rank=not card.suit) for each in (False, True)
        )
        known |= (
            {code: modern}
            if modern == classic
            else {f"{code} modern": modern, f"{code} classic": classic}
        )
    return known


def _as_symbol(emoji: re.Match[str]) -> str:
    name = emoji[1] or emoji[2]
    return f" {symbols(*EVERY[name]) if name in EVERY else name} "
