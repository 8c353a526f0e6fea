"""Finding a time zone from what people type, or from the time on their clock. No typed word is dropped."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from babel import Locale

from club.clocks.gazetteer import (
    Gazetteer,
    clock_of,
    countries,
    gazetteer,
    key_of,
    one_for_each_clock,
)
from club.clocks.timeline import MINUTES_A_DAY, time_zone

Locales = tuple[Locale, ...]
"""The languages in which names are known."""

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.h]?(00|30|45)|[.,](5))?")
# As in the suggestion "Europe/Oslo (14:05)".
_SHOWN_TIME = re.compile(r"\(\d\d:\d\d\)\s*$")
_TIME_OF = re.compile(
    r"^\s*(?:heure|hora|hor[aá]rio)\s+(?:d[eou]l?\s|d['’])?|\szeit\s*$", re.IGNORECASE
)
_COMMON = (
    "pt",
    "mt",
    "ct",
    "et",
    "brt",
    "utc",
    "uk",
    "cet",
    "eet",
    "delhi",
    "sgt",
    "jst",
    "aedt",
)


def find_zones(typed: str, locales: Locales) -> list[str]:
    """The zones that the text names. More than one means that it is ambiguous."""
    typed = _SHOWN_TIME.sub("", typed)
    if match := _OFFSET.fullmatch(re.sub("[−–]", "-", "".join(typed.lower().split()))):
        sign, hours, minutes, half = match.groups()
        in_range = int(hours) <= (14 if sign == "+" else 12)
        return (
            [f"UTC{sign}{int(hours):02}:{'30' if half else minutes or '00'}"]
            if in_range
            else []
        )
    known = gazetteer(locales)
    whole = known.places.get(key_of(typed)) or known.places.get(
        key_of(_TIME_OF.sub("", typed))
    )
    return one_for_each_clock(whole or _narrowed(typed, known))


def suggest_zones(typed: str, limit: int, locales: Locales) -> list[str]:
    """For a half-typed or misspelt place: exact matches, those that it begins or holds, then near ones."""
    known = gazetteer(locales)
    key, places = key_of(typed), known.codes | known.places
    if not key:
        return [known.places[name][0] for name in _COMMON][:limit]
    words = re.split(r"[\s,/()]+", typed)
    held = (
        key_of(" ".join(words[at:end]))
        for at in range(len(words))
        for end in range(len(words), at, -1)
    )
    names = [name for name in known.places if name.startswith(key)] or [
        name for name in held if name in places
    ]
    names = names or difflib.get_close_matches(key, places, 3, 0.7)
    near = (zone for name in names for zone in one_for_each_clock(places[name]))
    return list(dict.fromkeys([*find_zones(typed, locales), *near]))[:limit]


def minutes_ahead(zone: str, now: float) -> int:
    """Of UTC, on the face of a clock: from 0 to a day."""
    offset = datetime.fromtimestamp(now, time_zone(zone)).utcoffset()
    return int(offset.total_seconds() // 60 if offset else 0) % MINUTES_A_DAY


def zones_by_time(now: float) -> dict[int, list[list[str]]]:
    """By `minutes_ahead`, the zones where it is that time, in groups that keep the same time all year."""
    groups: defaultdict[int, defaultdict[object, list[str]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for zone in countries():
        groups[minutes_ahead(zone, now)][clock_of(zone)].append(zone)
    return {ahead: [*alike.values()] for ahead, alike in groups.items()}


def _narrowed(typed: str, known: Gazetteer, after_a_town: bool = False) -> list[str]:
    """For a town and its region, or any two names. Where they disagree, the zones of both."""
    for (narrow, wide), has_comma in _cuts(typed):
        key = key_of(wide)
        regions = known.regions.get(key) or known.codes.get(key, [])
        outer = (
            regions
            or known.places.get(key)
            or (_narrowed(wide, known, True) if "," in wide else [])
        )
        inner = (known.regions | known.codes if after_a_town else known.places).get(
            key_of(narrow)
        )
        if outer and inner:
            agreed = [zone for zone in inner if zone in outer]
            return (
                agreed
                or [zone for zone in inner if _lies_in(zone, outer)]
                or [*outer, *inner]
            )
        # A town that we do not know has its region's time. But without a comma it may be "South Jordan",
        # and a country's code may be a state's that we lack.
        is_a_region = key in known.regions or key in known.state_codes or "," in wide
        if has_comma and is_a_region and outer and not re.search(r"\d", narrow):
            return outer
    return []


def _lies_in(zone: str, region: list[str]) -> bool:
    """A state is listed under one zone for each of its clocks: Michigan under New York's, not Detroit's."""
    country = countries().get(zone)
    return any(
        clock_of(each) == clock_of(zone) and countries().get(each) == country
        for each in region
    )


def _cuts(typed: str) -> Iterator[tuple[tuple[str, str], bool]]:
    narrow, *wide = re.split(r"\s*(?:[,;(/]|\s-\s)\s*", typed.strip(" ,)"), maxsplit=3)
    if wide:
        yield (narrow, ",".join(wide)), True
        return
    words = narrow.split()
    yield from (
        ((" ".join(words[:at]), " ".join(words[at:])), False)
        for at in range(len(words) - 1, 0, -1)
    )
