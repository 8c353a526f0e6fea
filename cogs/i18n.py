"""Every string that a player reads goes through here, in the language of whoever is being answered.

A language is one file in locales/, named for Discord's locale: `pt-BR.po`, or `es.po` for every Spanish.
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
from typing import Any

import discord
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH = "en"
# Contexts, for texts that are not sentences.
COMMAND_NAME = "command or option name"
TYPED_CARD = "words that people type for a card"
TYPED_TIME = "words that people type for a time"
TYPED_POINTS = "words that people type around a number of points"
TYPED_TOPIC = "words that people type for a topic of the rules"
OWN_NAME = "the name of this language, in this language"

Mentions = Mapping[tuple[str, str], str]
"""By language and the command as it is typed there: what Discord shows as a command that can be tapped."""

_COMMAND = re.compile("`(/[^`]+)`")
_mentions: ContextVar[Mentions | None] = ContextVar("mentions", default=None)
_language = ContextVar("language", default=ENGLISH)
_in_words = ContextVar("in_words", default=False)


@cache
def catalogues() -> dict[str, gettext.NullTranslations]:
    """The oldest first. It is tried first on a typed word, so a new language changes no reading."""
    folder = files("cogs").joinpath("locales").iterdir()
    loaded = sorted(_compiled(file) for file in folder if file.name.endswith(".po"))
    return {
        ENGLISH: gettext.NullTranslations(),
        **{code: each for _begun, code, each in loaded},
    }


def _compiled(file: Traversable) -> tuple[str, str, gettext.NullTranslations]:
    """With when it was begun, and its language."""
    catalogue, compiled = read_po(io.BytesIO(file.read_bytes())), io.BytesIO()
    write_mo(compiled, catalogue)
    translations = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    return str(catalogue.creation_date), file.name.removesuffix(".po"), translations


def language_for(locale: object) -> str:
    """The best that we have for one of Discord's locales."""
    return _language_for(str(locale))


@lru_cache(maxsize=64)
def _language_for(locale: str) -> str:
    return next(
        (each for each in (locale, locale.partition("-")[0]) if each in catalogues()),
        ENGLISH,
    )


def own_locale(
    guild: discord.Guild | None, reported: discord.Locale | None
) -> discord.Locale | None:
    """A server's language, if it has one. Only a Community can choose, and any other reports `en-US`."""
    is_community = guild is not None and "COMMUNITY" in guild.features
    return (
        reported
        if is_community or reported is not discord.Locale.american_english
        else None
    )


def language_names() -> dict[str, str]:
    return {
        code: catalogue.pgettext(OWN_NAME, "English")
        for code, catalogue in catalogues().items()
    }


@contextmanager
def speaking(locale: object, cards_as_words: bool = False) -> Iterator[None]:
    spoken, words = _language.set(language_for(locale)), _in_words.set(cards_as_words)
    try:
        yield
    finally:
        _language.reset(spoken)
        _in_words.reset(words)


@contextmanager
def mentioning(commands: Mentions) -> Iterator[None]:
    """In texts translated meanwhile, a command in backticks becomes its mention, if it has one."""
    token = _mentions.set(commands)
    try:
        yield
    finally:
        _mentions.reset(token)


def language() -> str:
    return _language.get()


def own_first(own: str) -> tuple[str, ...]:
    """Every language, in the order in which to try them on what somebody typed."""
    return tuple(dict.fromkeys((own, *catalogues())))


def vocabularies(
    context: str, english: Mapping[str, str], own: str
) -> list[dict[str, str]]:
    """What people type for each meaning, in every language."""
    return [
        {
            meaning: catalogues()[each].pgettext(context, words)
            for meaning, words in english.items()
        }
        for each in own_first(own)
    ]


def in_words() -> bool:
    """Whether the reader has asked that nothing be said by an emoji or a picture alone."""
    return _in_words.get()


def _(message: str, **values: object) -> str:
    return _with_mentions(catalogues()[_language.get()].gettext(message)).format(
        **values
    )


def ngettext(singular: str, plural: str, n: int, **values: object) -> str:
    text = catalogues()[_language.get()].ngettext(singular, plural, n)
    return _with_mentions(text).format(n=n, **values)


def _with_mentions(text: str) -> str:
    """Before the values go in, so that nothing that a person typed can become one."""
    if "`/" not in text:
        return text
    mentions = _mentions.get() or {}
    return _COMMAND.sub(
        lambda named: mentions.get((language(), named[1]), named[0]), text
    )


def N_(message: str) -> str:
    """Marks a string that is translated later, where it is shown."""
    return message


def translated(marked: Mapping[Any, str]) -> dict[Any, str]:
    return {key: _(message) for key, message in marked.items()}
