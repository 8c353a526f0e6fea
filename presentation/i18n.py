"""Translation. Every text that a player reads goes through here.

`_` and `ngettext` translate into the current language, which `using_language` sets for
a block of code. Each language is one file in `locales/`, named for Discord's locale:
`pt-BR.po`, or `es.po` for every kind of Spanish.
"""

import gettext
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH = "en"

# These are gettext contexts. They tell a translator about texts that are not sentences.
COMMAND_NAME = "command or option name"
TYPED_CARD = "words that people type for a card"
TYPED_TIME = "words that people type for a time"
TYPED_POINTS = "words that people type around a number of points"
TYPED_TOPIC = "words that people type for a topic of the rules"
OWN_NAME = "the name of this language, in this language"

Mentions = Mapping[tuple[str, str], str]
"""The markup that Discord shows as a command that can be tapped.

The key is a language, and the command as it is typed in that language.
"""

_COMMAND_IN_BACKTICKS = re.compile("`(/[^`]+)`")

_language = ContextVar("language", default=ENGLISH)
_cards_as_words = ContextVar("cards_as_words", default=False)
_mentions: ContextVar[Mentions | None] = ContextVar("mentions", default=None)


# Translating


def _(message: str, **values: object) -> str:
    """Translate a message into the current language, and fill in its placeholders."""
    catalogue = catalogues()[_language.get()]
    template = catalogue.gettext(message)
    return _insert_mentions(template).format(**values)


def ngettext(singular: str, plural: str, n: int, **values: object) -> str:
    """Translate the form of a message that suits `n`, and fill in its placeholders."""
    catalogue = catalogues()[_language.get()]
    template = catalogue.ngettext(singular, plural, n)
    return _insert_mentions(template).format(n=n, **values)


def N_(message: str) -> str:
    """Mark a message for the catalogues. It is translated later, where it is shown."""
    return message


def translate_values(messages: Mapping[Any, str]) -> dict[Any, str]:
    """Return the mapping with each of its values translated."""
    return {key: _(message) for key, message in messages.items()}


def command_text(full_name: str) -> str:
    """Return a command such as "skullking new" as the reader's Discord lists it."""
    catalogue = catalogues()[_language.get()]
    top_group, *subnames = full_name.split()
    local_names = [catalogue.pgettext(COMMAND_NAME, name) for name in subnames]
    return _insert_mentions(f"`/{top_group} {' '.join(local_names)}`")


def _insert_mentions(template: str) -> str:
    """Replace each command in backticks with its mention, if it has one.

    This comes before the placeholders are filled in, so that nothing that a person has
    typed can become a mention.
    """
    if "`/" not in template:
        return template
    mentions = _mentions.get() or {}

    def mention_for(match: re.Match[str]) -> str:
        command = match[1]
        return mentions.get((language(), command), match[0])

    return _COMMAND_IN_BACKTICKS.sub(mention_for, template)


# The current reader


@contextmanager
def using_language(locale: object, cards_as_words: bool = False) -> Iterator[None]:
    """Within the block, write for a reader with this Discord locale.

    `cards_as_words` is the reader's wish for words in place of emojis and pictures.
    """
    language_token = _language.set(language_for(locale))
    words_token = _cards_as_words.set(cards_as_words)
    try:
        yield
    finally:
        _language.reset(language_token)
        _cards_as_words.reset(words_token)


@contextmanager
def using_mentions(mentions: Mentions) -> Iterator[None]:
    """Within the block, turn the commands in translated texts into these mentions."""
    token = _mentions.set(mentions)
    try:
        yield
    finally:
        _mentions.reset(token)


def language() -> str:
    """Return the code of the current language."""
    return _language.get()


def wants_words() -> bool:
    """Return whether the reader wants words in place of emojis and pictures."""
    return _cards_as_words.get()


# Choosing a language


def language_for(locale: object) -> str:
    """Return the code of our closest language to a Discord locale, or else English."""
    return _closest_language(str(locale))


@lru_cache(maxsize=64)
def _closest_language(locale: str) -> str:
    if locale in catalogues():
        return locale
    without_region = locale.partition("-")[0]
    if without_region in catalogues():
        return without_region
    return ENGLISH


def language_names() -> dict[str, str]:
    """Return each language's name for itself, by its code."""
    # In the context `OWN_NAME`, each catalogue translates "English" as its own name.
    return {
        code: catalogue.pgettext(OWN_NAME, "English")
        for code, catalogue in catalogues().items()
    }


# Reading what people type


def languages_to_try(reader_language: str) -> tuple[str, ...]:
    """Return every language in the order to try on typed words: the reader's first."""
    others = [code for code in catalogues() if code != reader_language]
    return (reader_language, *others)


def vocabularies(
    context: str, english: Mapping[str, str], reader_language: str
) -> list[dict[str, str]]:
    """Translate a vocabulary into every language, with the reader's language first.

    A vocabulary maps each meaning to the words that people type for it.
    """
    return [
        _translate_vocabulary(context, english, code)
        for code in languages_to_try(reader_language)
    ]


def _translate_vocabulary(
    context: str, english: Mapping[str, str], language_code: str
) -> dict[str, str]:
    catalogue = catalogues()[language_code]
    return {
        meaning: catalogue.pgettext(context, words)
        for meaning, words in english.items()
    }


# Loading the catalogues


class _CompiledCatalogue(NamedTuple):
    created_at: str
    language_code: str
    translations: gettext.NullTranslations


@cache
def catalogues() -> dict[str, gettext.NullTranslations]:
    """Return each language's translations, by its code.

    English is first, and the others follow in the order in which their files were
    created. A typed word is tried in this order, so adding a language cannot change how
    any word is read.
    """
    folder = files("presentation").joinpath("locales")
    po_files = [file for file in folder.iterdir() if file.name.endswith(".po")]
    oldest_first = sorted(_compile(file) for file in po_files)

    by_language = {ENGLISH: gettext.NullTranslations()}
    for catalogue in oldest_first:
        by_language[catalogue.language_code] = catalogue.translations
    return by_language


def _compile(po_file: Traversable) -> _CompiledCatalogue:
    catalogue = read_po(io.BytesIO(po_file.read_bytes()))
    mo_file = io.BytesIO()
    write_mo(mo_file, catalogue)
    return _CompiledCatalogue(
        created_at=str(catalogue.creation_date),
        language_code=po_file.name.removesuffix(".po"),
        translations=gettext.GNUTranslations(io.BytesIO(mo_file.getvalue())),
    )


def babel_locale(discord_locale: str) -> Locale:
    return Locale.parse(discord_locale, sep="-")
