"""Translating typed times from any language into a few standard English words.

The parsers of times know only those words. "Freitagabend 8 Uhr", for example, reaches
them as "fri night 8".
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from babel import Locale

from club.clocks.spoken_times import put_into_figures
from game.notation.spelling import ENGLISH_NUMBERS, NUMBERS, Vocabulary, entries, folded

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = (
    "jan",
    "feb",
    "mar",
    "apr",
    "may",
    "jun",
    "jul",
    "aug",
    "sep",
    "oct",
    "nov",
    "dec",
)

# Each key is a meaning, in the standard words, and each value lists the English ways to
# type it. Each language's catalogue translates the values. Babel supplies the weekdays
# and months, but lacks "Sonnabend", so Saturday is here for German to add that name.
ENGLISH: Vocabulary = {
    "today": "today, later today",
    "today night": "tonight, tonite",
    "tomorrow": "tomorrow, tmrw, tmr",
    "overmorrow": "day after tomorrow, overmorrow",
    "sat": "saturday",
    "next": "next, coming",
    "am": "am, a, morning, in the morning",
    "pm": "pm, p, afternoon, in the afternoon",
    "night": "night, at night, evening, in the evening",
    "12 pm": "noon, 12 noon, midday",
    "midnight": "midnight, 12 midnight",
    "at": "at, around",
    "in": "in, after",
    "to": "to, until, till",
    "th": "th, st, nd, rd",
    "s": "s, sec, secs, second, seconds",
    "m": "m, min, mins, minute, minutes",
    "h": "h",
    "hours": "hour, hours, hr, hrs",
    "d": "d, day, days",
    "w": "w, week, weeks",
    "30 s": "half a minute",
    "1 m": "a minute, a min",
    "90 s": "a minute and a half",
    "15 m": "a quarter of an hour, quarter of an hour",
    "45 m": "three quarters of an hour",
    "12 hours": "half a day",
    "30 m": "half an hour, a half hour, half hour",
    "1 hours": "an hour, an hr",
    "90 m": "an hour and a half, hour and a half",
    "1 d": "a day, a whole day",
    "1 w": "a week, a whole week",
    "none": "none, no, off, never, clear",
    # "Ahead" phrases are typed before the hour, as in "quarter to 9", and "behind" ones
    # after it, as in "9 and a half". The number is the minutes to add to that hour.
    "ahead+15": "quarter past, a quarter past",
    "ahead+30": "half past",
    "ahead-15": "quarter to, a quarter to",
    "ahead-30": "half an hour before",
    "behind+15": "and a quarter",
    "behind+30": "and a half",
    "behind-15": "less a quarter",
    NUMBERS: ENGLISH_NUMBERS,
    "15": "fifteen",
    "20": "twenty",
    "30": "thirty",
    "45": "forty five, forty-five",
    "oclock": "o'clock, oclock",
    # These words are dropped.
    "": "on, the, of, this, and, from, from now, between",
}

_MIN_ABBREVIATION_LETTERS = 3
_ENGLISH_MONTH_NAMES = {
    MONTHS[number - 1]: folded(name)
    for number, name in Locale("en").months["format"]["wide"].items()
}

# In the patterns of this module, `[^\W\d]` matches a letter of any alphabet.
_DOT_IN_AM_OR_PM = re.compile(r"(?<=[^\W\d])\.(?=m\b)")
_PUNCTUATION = re.compile(
    r"[.,](?!\d)|(?<!\d)[.,]"  # A dot or a comma, unless it is between two digits.
    r"|[@·]"
    r"|(?<=\d\d)t(?=\d\d:)"  # The T of "2027-01-03T18:00".
)
# "Am" is the morning only if it touches a digit, or follows one at the end of the text.
# Anywhere else, it may be German for "on".
_AM_AS_MORNING = re.compile(r"(?<=\d)(?:am\b| am *$)")

_Translation = tuple[str, str]
"""A word or phrase that people type, and its meaning in the standard words."""


class Dialect:
    """The way in which one person writes times and dates."""

    def __init__(
        self, locale: Locale, vocabularies: Mapping[Locale, Vocabulary]
    ) -> None:
        """Prepare to read the words of all the vocabularies.

        The first vocabulary is that of the person's own language. If two languages have
        the same word, the earlier one decides what it means.
        """
        # In Babel's patterns, "h" is an hour up to 12, and "H" is an hour up to 23.
        has_12_hour_clock = "h" in locale.time_formats["short"].pattern
        # People say "am" and "pm" in Britain too, although its clocks have 24 hours.
        self.says_am_and_pm = locale.language == "en" or has_12_hour_clock

        date_pattern = locale.date_formats["short"].pattern
        self.day_first = date_pattern.index("d") < date_pattern.index("M")

        own_locale, own_vocabulary = next(iter(vocabularies.items()))
        other_meanings = _meanings_besides_months(own_locale, own_vocabulary)
        # Some names of months have another meaning too. In French, "mar" is Tuesday and
        # "sept" is seven. Such a word is a month only if it follows a day's number.
        self._ambiguous_months = {
            _normalise(name): month
            for name, month in _calendar_names(own_locale)
            if month in MONTHS and _normalise(name) in other_meanings
        }
        usual_meanings = [
            (word, other_meanings[word]) for word in self._ambiguous_months
        ]

        self._time_translator = _Translator(_words_for_times(vocabularies))
        # A word's first meaning is the one used, so these go before the months.
        self._date_translator = _Translator(
            usual_meanings + _words_for_dates(vocabularies)
        )
        self._weekday_in_compound = _pattern_for_weekday_in_compound(own_locale)

    def standardise(self, typed: str, with_dates: bool = False) -> str:
        """Return the text in the standard words, with one space between them.

        An unknown word stays as it is, so that the parser refuses the text. Weekdays
        and months are recognised only `with_dates`.
        """
        text = folded(typed).replace("’", "'")
        text = re.sub("[–—−]", "-", text)
        text = _DOT_IN_AM_OR_PM.sub("", text)
        text = _PUNCTUATION.sub(" ", text)
        text = _AM_AS_MORNING.sub(" morning ", text)

        if with_dates:
            text = self._weekday_in_compound.sub(r"\1 ", text)
            text = self._spell_out_ambiguous_months(text)
            text = self._date_translator.translate(text)
        else:
            text = self._time_translator.translate(text)
        return put_into_figures(_with_single_spaces(text))

    def _spell_out_ambiguous_months(self, text: str) -> str:
        """Put the English name for each ambiguous month that follows a day's number."""
        for word, month in self._ambiguous_months.items():
            # The number must not be the minutes of a time, as in "8:15" or "8h15". A
            # "de" may follow it, as in the Spanish "3 de mar".
            day_then_word = rf"(?<![\d:.h])(\d\d?(?: +de)? +){word}\b"
            text = re.sub(day_then_word, rf"\1{_ENGLISH_MONTH_NAMES[month]}", text)
        return text


class _Translator:
    """Replaces known phrases by their meanings.

    If a phrase is given with several meanings, the first of them is used.
    """

    def __init__(self, translations: Iterable[_Translation]) -> None:
        self._meanings: dict[str, str] = {}
        for phrase, meaning in translations:
            self._meanings.setdefault(_normalise(phrase), meaning)

        longest_first = sorted(self._meanings, key=len, reverse=True)
        any_phrase = "|".join(re.escape(phrase) for phrase in longest_first)
        # A phrase may touch a digit, as in "8pm", but not a letter.
        self._pattern = re.compile(rf"(?<![^\W\d])(?:{any_phrase})(?![^\W\d])")

    def translate(self, text: str) -> str:
        return self._pattern.sub(self._meaning_with_spaces, _with_single_spaces(text))

    def _meaning_with_spaces(self, phrase: re.Match[str]) -> str:
        return f" {self._meanings[phrase[0]]} "


def _words_for_times(vocabularies: Mapping[Locale, Vocabulary]) -> list[_Translation]:
    """Return the translations for a text that holds no date.

    Weekdays and months are left out, so that the "seg" of "30 seg" is read as seconds,
    and not as the Portuguese Monday. Numbers come last, because a word's first meaning
    is the one used. The "to" of "22 to 6" is thus not read as the Norwegian two.
    """
    words = []
    numbers = []
    for vocabulary in vocabularies.values():
        for phrase, meaning in entries(vocabulary):
            if meaning.isdecimal():
                numbers.append((phrase, meaning))
            else:
                words.append((phrase, meaning))
    return words + numbers


def _words_for_dates(vocabularies: Mapping[Locale, Vocabulary]) -> list[_Translation]:
    """Return the translations for a text that may hold a date."""
    translations: list[_Translation] = []
    for locale, vocabulary in vocabularies.items():
        translations += _calendar_names(locale)
        translations += entries(vocabulary)
    # Shortened names come last, so that a whole word of any language takes priority.
    for locale in vocabularies:
        translations += _shortened_calendar_names(locale)
    return translations


def _meanings_besides_months(locale: Locale, vocabulary: Vocabulary) -> dict[str, str]:
    """Return the meaning of each of one language's time words and weekdays."""
    meanings = {_normalise(phrase): meaning for phrase, meaning in entries(vocabulary)}
    for name, meaning in _calendar_names(locale):
        if meaning in WEEKDAYS:
            meanings[_normalise(name)] = meaning
    return meanings


def _calendar_names(locale: Locale) -> Iterator[_Translation]:
    """Yield the language's weekdays and months, in full and abbreviated."""
    for width in ("wide", "abbreviated"):
        for weekday, name in locale.days["format"][width].items():
            yield name, WEEKDAYS[weekday]
        for month, name in locale.months["format"][width].items():
            yield name, MONTHS[month - 1]


def _shortened_calendar_names(locale: Locale) -> Iterator[_Translation]:
    """Yield the beginnings of weekdays and months, such as "thurs" and "sexta"."""
    for name, meaning in _calendar_names(locale):
        for length in range(_MIN_ABBREVIATION_LETTERS, len(name)):
            yield name[:length], meaning


def _pattern_for_weekday_in_compound(locale: Locale) -> re.Pattern[str]:
    """Return a pattern for a weekday that begins a longer word, like "Freitagabend"."""
    weekdays = locale.days["format"]["wide"].values()
    any_weekday = "|".join(re.escape(folded(name)) for name in weekdays)
    # At least four letters must follow, so that a mere ending, as in "Freitags", stays.
    return re.compile(rf"\b({any_weekday})(?=[a-z]{{4}})")


def _normalise(phrase: str) -> str:
    """Return the phrase without case, accents, or the dot of an abbreviation."""
    return folded(phrase).rstrip(".")


def _with_single_spaces(text: str) -> str:
    return " ".join(text.split())
