"""The words for times in any language, put into the few English ones that the readers of times know."""

import re
from collections.abc import Iterable, Iterator, Mapping

from babel import Locale

from club.clocks.spoken_times import in_figures
from game.spelling import ENGLISH_NUMBERS, NUMBERS, Vocabulary, entries, folded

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
# Babel has the weekdays and months, but not Saturday's other name in German.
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
    # Before the hour that they count from, and after it.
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
    "": "on, the, of, this, and, from, from now, between",
}
_SHORTEST_NAME = 3
_MONTH_NAMES = dict(
    zip(
        MONTHS, map(folded, Locale("en").months["format"]["wide"].values()), strict=True
    )
)


class Dialect:
    """How one reader writes times."""

    def __init__(
        self, locale: Locale, vocabularies: Mapping[Locale, Vocabulary]
    ) -> None:
        """Where two languages have one word, the earlier has it."""
        # Also in Britain, whose clocks have 24 hours.
        self.says_am_and_pm = (
            locale.language == "en" or "h" in locale.time_formats["short"].pattern
        )
        pattern = locale.date_formats["short"].pattern
        self.day_first = pattern.index("d") < pattern.index("M")
        words = [
            each for vocabulary in vocabularies.values() for each in entries(vocabulary)
        ]
        # Outside a date, "22 to 6" has no Norwegian two in it, and "30 seg" no Portuguese Monday.
        self._plain = _Speller(sorted(words, key=lambda word: word[1].isdecimal()))
        dated = [
            each
            for own, its in vocabularies.items()
            for each in (*_calendar(own), *entries(its))
        ]
        own, own_words = next(iter(vocabularies.items()))
        days, months = (
            [*filter(lambda it: it[1] in kind, _calendar(own))]
            for kind in (WEEKDAYS, MONTHS)
        )
        # In French "mar" is Tuesday and "sept" is seven, unless they follow a day of the month.
        others = {
            _bare(word): meaning for word, meaning in (*entries(own_words), *days)
        }
        self._also_months = {
            _bare(word): month for word, month in months if _bare(word) in others
        }
        first = [(word, others[word]) for word in self._also_months]
        self._dated = _Speller(
            [
                *first,
                *dated,
                *(each for own in vocabularies for each in _cut_short(own)),
            ]
        )
        whole_days = "|".join(
            re.escape(folded(name)) for name in own.days["format"]["wide"].values()
        )
        self._day_and_more = re.compile(
            rf"\b({whole_days})(?=[a-z]{{4}})"
        )  # "Freitagabend"

    def spelled(self, typed: str, with_dates: bool = False) -> str:
        """In our words, with one space between them. What is not known stays, to be refused."""
        text = re.sub("[–—−]", "-", folded(typed).replace("’", "'"))
        text = re.sub(r"(?<=[^\W\d])\.(?=m\b)", "", text)
        text = re.sub(r"[.,](?!\d)|(?<!\d)[.,]|[@·]|(?<=\d\d)t(?=\d\d:)", " ", text)
        # Anywhere else, "am" may be German for "on".
        text = re.sub(r"(?<=\d)(?:am\b| am *$)", " morning ", text)
        if with_dates:
            text = self._day_and_more.sub(r"\1 ", text)
            for word, month in self._also_months.items():
                text = re.sub(
                    rf"(?<![\d:.h])(\d\d?(?: +de)? +){word}\b",
                    rf"\1{_MONTH_NAMES[month]}",
                    text,
                )
        return in_figures(
            " ".join((self._dated if with_dates else self._plain).respell(text).split())
        )


class _Speller:
    def __init__(self, words: Iterable[tuple[str, str]]) -> None:
        self._meanings: dict[str, str] = {}
        for phrase, meaning in words:
            self._meanings.setdefault(_bare(phrase), meaning)
        phrases = "|".join(
            map(re.escape, sorted(self._meanings, key=len, reverse=True))
        )
        self._pattern = re.compile(rf"(?<![^\W\d])(?:{phrases})(?![^\W\d])")

    def respell(self, text: str) -> str:
        return self._pattern.sub(
            lambda found: f" {self._meanings[found[0]]} ", " ".join(text.split())
        )


def _bare(phrase: str) -> str:
    return folded(phrase).rstrip(".")


def _calendar(locale: Locale) -> Iterator[tuple[str, str]]:
    for width in ("wide", "abbreviated"):
        yield from (
            (name, WEEKDAYS[day]) for day, name in locale.days["format"][width].items()
        )
        yield from (
            (name, MONTHS[month - 1])
            for month, name in locale.months["format"][width].items()
        )


def _cut_short(locale: Locale) -> Iterator[tuple[str, str]]:
    """Such as "thurs", "sept" and "sexta"."""
    for name, meaning in _calendar(locale):
        yield from ((name[:size], meaning) for size in range(_SHORTEST_NAME, len(name)))
