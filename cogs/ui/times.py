"""Days and times in the reader's language: showing them, and what is needed to read them."""

from datetime import date, datetime
from functools import lru_cache

from babel import Locale
from babel.dates import format_skeleton, format_time

from club.clocks.time_words import ENGLISH, Dialect
from club.clocks.timeline import local_date, time_zone
from cogs.i18n import TYPED_TIME, _, language, language_for, own_first, vocabularies
from cogs.ui.text import dotted


def babel_locale(name: str) -> Locale:
    """From Discord's name for it."""
    return Locale.parse(name, sep="-")


@lru_cache(maxsize=8)
def locales_for(client: str) -> tuple[Locale, ...]:
    """Ours, and that of a Discord client that we do not speak."""
    return tuple(
        map(
            babel_locale,
            sorted({*own_first(language_for(client)), client.partition("-")[0]}),
        )
    )


@lru_cache(maxsize=8)
def dialect_for(client: str) -> Dialect:
    own = language_for(client)
    spoken = zip(
        map(babel_locale, own_first(own)),
        vocabularies(TYPED_TIME, ENGLISH, own),
        strict=True,
    )
    return Dialect(babel_locale(client), dict(spoken))


def day_name(day: date, today: date) -> str:
    near = {0: _("Today"), 1: _("Tomorrow")}.get((day - today).days)
    return dotted(near, format_skeleton("MMMEd", day, locale=babel_locale(language())))


def clock_face(moment: float, zone: str) -> str:
    return f"{datetime.fromtimestamp(moment, time_zone(zone)):%H:%M}"


def time_name(moment: float, zone: str, client: str) -> str:
    """With am or pm where the reader's clocks have them."""
    return format_time(
        datetime.fromtimestamp(moment, time_zone(zone)),
        "short",
        locale=babel_locale(client),
    )


def moment_name(moment: float, zone: str, now: float, client: str) -> str:
    """For a label, where Discord shows no timestamps."""
    return dotted(
        day_name(local_date(moment, zone), local_date(now, zone)),
        time_name(moment, zone, client),
    )
