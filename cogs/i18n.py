"""Every string that a player reads goes through here, in the language of whoever is being answered."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

_locale = ContextVar("locale", default="en-US")


@cache
def _catalogue(locale: str) -> gettext.NullTranslations:
    folder = Path(__file__).with_name("locales")
    return gettext.translation("skullking", folder, [locale.replace("-", "_")], fallback=True)


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    token = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(token)


def _(message: str, **values: object) -> str:
    return _catalogue(_locale.get()).gettext(message).format(**values)


def ngettext(singular: str, plural: str, n: int, **values: object) -> str:
    return _catalogue(_locale.get()).ngettext(singular, plural, n).format(n=n, **values)


def N_(message: str) -> str:
    """Marks a string that is translated later, where it is shown."""
    return message
