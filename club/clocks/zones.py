"""Finding a person's time zone from a place that they type, or from their local time.

The `locales` that these functions take are the languages in which names are known.
"""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from babel import Locale

from club.clocks.gazetteer import (
    Gazetteer,
    Offsets,
    build_gazetteer,
    country_of_each_zone,
    distinct_zones,
    name_key,
    seasonal_offsets,
)
from club.clocks.timeline import MINUTES_PER_DAY, time_zone

Locales = tuple[Locale, ...]

_MAX_HOURS_AHEAD_OF_UTC = 14
_MAX_HOURS_BEHIND_UTC = 12
# This matches "+2", "utc-03:30" and "gmt+5.5". Its groups are the sign, the hours, the
# minutes, and the 5 of a decimal half hour.
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.h]?(00|30|45)|[.,](5))?")
# This matches the time at the end of a suggestion, such as "Europe/Oslo (14:05)".
_SHOWN_TIME = re.compile(r"\(\d\d:\d\d\)\s*$")
# This matches the words around the place in "heure de Paris" or "Berlin Zeit".
_TIME_OF = re.compile(
    r"^\s*(?:heure|hora|hor[aá]rio)\s+(?:d[eou]l?\s|d['’])?|\szeit\s*$", re.IGNORECASE
)
# This matches a comma, or whatever else people put between a town and its region.
_SEPARATOR = re.compile(r"\s*(?:[,;(/]|\s-\s)\s*")
# These are suggested before anything has been typed.
_COMMON_PLACES = (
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


class _TownAndRegion(NamedTuple):
    """One way to split a typed text into a place and the larger place around it."""

    town: str
    region: str
    """The rest of the text. If that has several parts, commas are between them."""
    has_separator: bool
    """Whether the person typed a comma or the like between the two."""


def find_zones(typed: str, locales: Locales) -> list[str]:
    """Return the zones that the text names. More than one means that it is ambiguous.

    The text is an offset from UTC, a place, or a town and its region. Unlike
    `suggest_zones`, this does not guess at misspelt or half-typed names.
    """
    typed = _SHOWN_TIME.sub("", typed)

    without_spaces = "".join(typed.lower().split())
    offset = _OFFSET.fullmatch(re.sub("[−–]", "-", without_spaces))
    if offset:
        return _zones_for_offset(offset)

    known = build_gazetteer(locales)
    zones = known.places.get(name_key(typed))
    if not zones:
        zones = known.places.get(name_key(_TIME_OF.sub("", typed)))
    if not zones:
        zones = _zones_for_town_and_region(typed, known)
    return distinct_zones(zones)


def suggest_zones(typed: str, limit: int, locales: Locales) -> list[str]:
    """Return zones for a half-typed or misspelt place, with any exact matches first."""
    known = build_gazetteer(locales)
    if not name_key(typed):
        return [known.places[name][0] for name in _COMMON_PLACES][:limit]

    places_and_codes = known.codes | known.places
    zones = find_zones(typed, locales)
    for name in _similar_names(typed, known):
        zones += distinct_zones(places_and_codes[name])
    without_repeats = list(dict.fromkeys(zones))
    return without_repeats[:limit]


def zones_by_time(now: float) -> dict[int, list[list[str]]]:
    """Return all zones in use, by how many minutes they are ahead of UTC now.

    A zone behind UTC wraps round, so UTC-1 is under 23 * 60. Under each key, the zones
    whose clocks agree all year are grouped together.
    """
    groups_by_minutes: defaultdict[int, dict[Offsets, list[str]]] = defaultdict(dict)
    for zone in country_of_each_zone():
        groups = groups_by_minutes[_minutes_ahead(zone, now)]
        groups.setdefault(seasonal_offsets(zone), []).append(zone)
    return {
        minutes: list(groups.values()) for minutes, groups in groups_by_minutes.items()
    }


def _minutes_ahead(zone: str, now: float) -> int:
    """Return how far ahead of UTC the zone's time of day is, from 0 to under a day."""
    offset = datetime.fromtimestamp(now, time_zone(zone)).utcoffset()
    if not offset:
        return 0
    return int(offset.total_seconds() // 60) % MINUTES_PER_DAY


def _zones_for_offset(offset: re.Match[str]) -> list[str]:
    """Return the fixed zone for a match of `_OFFSET`, or none if it is out of range."""
    sign, hours, minutes, half_hour = offset.groups()
    max_hours = _MAX_HOURS_AHEAD_OF_UTC if sign == "+" else _MAX_HOURS_BEHIND_UTC
    if int(hours) > max_hours:
        return []
    if half_hour:
        minutes = "30"
    elif not minutes:
        minutes = "00"
    return [f"UTC{sign}{int(hours):02}:{minutes}"]


def _similar_names(typed: str, known: Gazetteer) -> list[str]:
    """Return the keys of the known names that are most like the text.

    Those are the names that begin with it, or else the names that it contains, or else
    those that are spelt nearly the same.
    """
    key = name_key(typed)
    completions = [name for name in known.places if name.startswith(key)]
    if completions:
        return completions

    all_names = known.codes | known.places
    contained = [name for name in _keys_of_word_runs(typed) if name in all_names]
    if contained:
        return contained

    return difflib.get_close_matches(key, all_names, n=3, cutoff=0.7)


def _keys_of_word_runs(typed: str) -> Iterator[str]:
    """Yield the key of each run of words, from the left, and longer runs first."""
    words = re.split(r"[\s,/()]+", typed)
    for start in range(len(words)):
        for end in range(len(words), start, -1):
            yield name_key(" ".join(words[start:end]))


def _zones_for_town_and_region(
    typed: str, known: Gazetteer, *, follows_a_town: bool = False
) -> list[str]:
    """Return the zones for a town and its region, such as "Paris, Texas".

    `follows_a_town` is set for the "Texas, US" of "Paris, Texas, US". The name in the
    town's position, "Texas", is then looked up as a region.
    """
    for split in _splits(typed):
        region_zones = _zones_for_region(split.region, known)
        if not region_zones:
            continue

        town_index = (known.regions | known.codes) if follows_a_town else known.places
        town_zones = town_index.get(name_key(split.town))
        if town_zones:
            return _reconcile(town_zones, region_zones)
        if _may_be_unknown_town(split, known):
            return region_zones
    return []


def _splits(typed: str) -> Iterator[_TownAndRegion]:
    """Split the text at its first separator or, if it has none, at each space."""
    town, *regions = _SEPARATOR.split(typed.strip(" ,)"), maxsplit=3)
    if regions:
        yield _TownAndRegion(town, ",".join(regions), has_separator=True)
        return

    words = town.split()
    for cut in range(len(words) - 1, 0, -1):
        yield _TownAndRegion(
            town=" ".join(words[:cut]),
            region=" ".join(words[cut:]),
            has_separator=False,
        )


def _zones_for_region(region: str, known: Gazetteer) -> list[str]:
    """Return the zones for the text that follows a town."""
    key = name_key(region)
    for index in (known.regions, known.codes, known.places):
        if index.get(key):
            return index[key]
    if "," in region:
        return _zones_for_town_and_region(region, known, follows_a_town=True)
    return []


def _may_be_unknown_town(split: _TownAndRegion, known: Gazetteer) -> bool:
    """Return whether a town that we do not know can be given its region's time."""
    if not split.has_separator:
        return False  # The two may be one name, such as "South Jordan".
    if re.search(r"\d", split.town):
        return False
    # A country's code is not enough: the person may mean a state that has the same code
    # and is not in our lists. A region of several parts, like "Texas, US", is enough.
    key = name_key(split.region)
    return key in known.regions or key in known.state_codes or "," in split.region


def _reconcile(town_zones: list[str], region_zones: list[str]) -> list[str]:
    """Return the town's zones that fit the region, or else both lists joined."""
    listed_in_both = [zone for zone in town_zones if zone in region_zones]
    if listed_in_both:
        return listed_in_both

    matching = [zone for zone in town_zones if _has_equivalent(zone, region_zones)]
    if matching:
        return matching

    return region_zones + town_zones


def _has_equivalent(zone: str, region_zones: list[str]) -> bool:
    """Return whether the region has a zone in the same country with the same time.

    A state is listed under only one zone for each time that it keeps. Michigan is under
    New York's zone, for example, and not under Detroit's.
    """
    country = country_of_each_zone().get(zone)
    for region_zone in region_zones:
        has_same_time = seasonal_offsets(region_zone) == seasonal_offsets(zone)
        if has_same_time and country_of_each_zone().get(region_zone) == country:
            return True
    return False
