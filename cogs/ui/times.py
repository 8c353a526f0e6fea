"""Showing days and times in a person's language, and reading typed times and places.

A `discord_locale` is the locale of the reader's Discord, such as "en-GB". It may be one
that we have no translation for, and Babel still knows how times are written there. A
"language" is one that the bot has texts in.
"""

from datetime import date, datetime
from functools import lru_cache

from babel import Locale
from babel.dates import format_skeleton, format_time

from club.clocks.time_words import ENGLISH, Dialect
from club.clocks.timeline import local_date, time_zone
from presentation.i18n import (
    TYPED_TIME,
    _,
    babel_locale,
    language,
    language_for,
    languages_to_try,
    vocabularies,
)
from presentation.text import join_with_dots

_WEEKDAY_DAY_AND_MONTH = "MMMEd"


# Showing


def day_name(day: date, today: date) -> str:
    """Return a day's date, after "Today" or "Tomorrow" if it is one of those."""
    locale = babel_locale(language())
    date_text = format_skeleton(_WEEKDAY_DAY_AND_MONTH, day, locale=locale)
    days_ahead = (day - today).days
    if days_ahead == 0:
        return join_with_dots(_("Today"), date_text)
    if days_ahead == 1:
        return join_with_dots(_("Tomorrow"), date_text)
    return date_text


def time_24h(moment: float, zone: str) -> str:
    """Return the time of day in a zone, on the 24-hour clock."""
    local_time = datetime.fromtimestamp(moment, time_zone(zone))
    return f"{local_time:%H:%M}"


def time_name(moment: float, zone: str, discord_locale: str) -> str:
    """Return the time of day in a zone, with am or pm if the reader uses those."""
    local_time = datetime.fromtimestamp(moment, time_zone(zone))
    return format_time(local_time, "short", locale=babel_locale(discord_locale))


def moment_name(moment: float, zone: str, now: float, discord_locale: str) -> str:
    """Return a day and time for a label, where Discord cannot show a timestamp."""
    day = day_name(local_date(moment, zone), today=local_date(now, zone))
    return join_with_dots(day, time_name(moment, zone, discord_locale))


# Reading


@lru_cache(maxsize=8)
def locales_for(discord_locale: str) -> tuple[Locale, ...]:
    """Return the locales in which to read the name of a place.

    Those are all of our languages, and the reader's even if it is not one of ours.
    """
    codes = set(languages_to_try(language_for(discord_locale)))
    readers_language = discord_locale.partition("-")[0]
    codes.add(readers_language)
    return tuple(babel_locale(code) for code in sorted(codes))


@lru_cache(maxsize=8)
def dialect_for(discord_locale: str) -> Dialect:
    """Return the words and conventions with which to read someone's typed times."""
    readers_language = language_for(discord_locale)
    locales = [babel_locale(code) for code in languages_to_try(readers_language)]
    time_words = vocabularies(TYPED_TIME, ENGLISH, readers_language)
    words_by_locale = dict(zip(locales, time_words, strict=True))
    return Dialect(babel_locale(discord_locale), words_by_locale)
