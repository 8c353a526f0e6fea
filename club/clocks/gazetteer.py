"""An index from the names of places to their time zones.

The names come from the tz database, from Babel, and from `places.toml`.
"""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from babel import Locale
from babel.core import get_global

from club.clocks.timeline import time_zone
from game.notation.spelling import entries, words_of

_FILLER_WORDS = {"the", "time", "zone", "timezone"}
# These end old zone names, such as Brazil/East, but are not the names of cities.
_NOT_PLACES = {"north", "south", "east", "west", "general", "continental"}
# The year is past every change that the tz database knows of, so that zones are
# compared only by the rules that are now in force.
_ONE_DAY_IN_EACH_SEASON = [
    datetime(2036, month, 20, tzinfo=UTC) for month in (1, 3, 7, 10)
]

ZonesByName = dict[str, list[str]]
"""The zones that each name can mean. The keys are made by `name_key`."""

NamedZone = tuple[str, str]
"""A name, and one zone that it can mean."""

Offsets = tuple[timedelta | None, ...]
"""A zone's offset from UTC in each season."""


class Gazetteer(NamedTuple):
    places: ZonesByName
    """Every name that is understood by itself: towns, regions and zones."""
    regions: ZonesByName
    """The places that have towns in them, which are countries and states."""
    codes: ZonesByName
    """Regions that count only after a town: continents, and country and state codes."""
    state_codes: frozenset[str]
    """The keys of `codes` that stand for states."""


@lru_cache(maxsize=4)
def build_gazetteer(locales: tuple[Locale, ...]) -> Gazetteer:
    """Build the index of names in these languages."""
    state_codes = []
    state_names = []
    for name, zone in entries(_places_toml()["regions"]):
        if name.isupper():
            state_codes.append((name, zone))
        else:
            state_names.append((name, zone))

    country_codes = [(code, zone) for zone, code in country_of_each_zone().items()]
    continents = [(zone.partition("/")[0], zone) for zone in country_of_each_zone()]
    regions = _build_index(_country_names(locales) + state_names)
    return Gazetteer(
        places=_index_places(locales, regions),
        regions=regions,
        codes=_build_index(state_codes + country_codes + continents),
        state_codes=frozenset(name_key(code) for code, _zone in state_codes),
    )


def name_key(name: str) -> str:
    """Return a name without case, accents, spaces, punctuation or filler words.

    "São Paulo" and "Sao_Paulo" thus have the same key.
    """
    return "".join(word for word in words_of(name) if word not in _FILLER_WORDS)


@cache
def seasonal_offsets(zone: str) -> Offsets:
    """Return the zone's offsets, which are equal for zones that agree all year."""
    return tuple(
        moment.astimezone(time_zone(zone)).utcoffset()
        for moment in _ONE_DAY_IN_EACH_SEASON
    )


def distinct_zones(zones: Iterable[str]) -> list[str]:
    """Return the zones, without any that keeps the same time as an earlier one."""
    first_by_offsets: dict[Offsets, str] = {}
    for zone in zones:
        first_by_offsets.setdefault(seasonal_offsets(zone), zone)
    return list(first_by_offsets.values())


@cache
def country_of_each_zone() -> dict[str, str]:
    """Return the country code of each zone in use, with the best known zones first."""
    code_by_zone = {}
    for code, _coordinates, zone, *_comments in _tzdata_rows("zoneinfo/zone.tab"):
        code_by_zone[zone] = code

    # The best known zones are those in `places.toml`. A dict's keys keep their order,
    # so they stay first in the union.
    best_known = {
        zone: code_by_zone[zone]
        for zone in _places_toml()["names"]
        if zone in code_by_zone
    }
    return best_known | code_by_zone


def _country_names(locales: tuple[Locale, ...]) -> list[NamedZone]:
    """Pair each name of each country with each of that country's zones."""
    names_and_codes = list(entries(_places_toml()["countries"]))
    for code, name in _tzdata_rows("zoneinfo/iso3166.tab"):
        names_and_codes.append((name, code))
    for locale in locales:
        for code, name in locale.territories.items():
            names_and_codes.append((name, code))

    zones_by_code = _build_index(
        (code, zone) for zone, code in country_of_each_zone().items()
    )
    named_zones = []
    for name, code in names_and_codes:
        for zone in zones_by_code.get(code.lower(), ()):
            named_zones.append((name, zone))
    return named_zones


def _index_places(locales: tuple[Locale, ...], regions: ZonesByName) -> ZonesByName:
    """Index every name that is understood by itself."""
    # Etc/GMT+2 is two hours *behind* UTC, so nobody who types it means it.
    all_zones = [row[0] for row in _tzdata_rows("zones")]
    zones = [zone for zone in all_zones if "/" in zone and not zone.startswith("Etc/")]

    babel_names: list[NamedZone] = []
    for locale in locales:
        babel_names += _translated_cities(locale)
        babel_names += _shared_zone_names(locale)

    # Each kind of name overrides those before it.
    places = _build_index(babel_names)
    # The zones in use come last in this list, so that they win over old aliases.
    places |= _index_by_city(zones + list(country_of_each_zone()))
    places |= regions
    places |= {name_key(zone): [zone] for zone in zones}
    places |= _build_index(entries(_places_toml()["names"]))
    return places


def _index_by_city(zones: Iterable[str]) -> ZonesByName:
    """Index zones by the last part of their names. The later of two zones wins."""
    index = {}
    for zone in zones:
        city = name_key(zone.rpartition("/")[2])
        if city not in _NOT_PLACES:
            index[city] = [zone]
    return index


def _translated_cities(locale: Locale) -> Iterator[NamedZone]:
    """Yield the language's own names for the cities after which zones are called."""
    aliases = get_global("zone_aliases")
    for zone, translations in locale.time_zones.items():
        current_zone = aliases.get(zone, zone)
        if "city" in translations and current_zone in country_of_each_zone():
            yield translations["city"], current_zone


def _shared_zone_names(locale: Locale) -> Iterator[NamedZone]:
    """Yield names that several zones share, such as "Eastern Standard Time".

    Babel calls such a group of zones a metazone.
    """
    zones_by_metazone = defaultdict(list)
    for zone in country_of_each_zone():
        metazone = get_global("meta_zones").get(zone)
        zones_by_metazone[metazone].append(zone)

    for metazone, translations in locale.meta_zones.items():
        zones = zones_by_metazone[metazone]
        if not zones:
            continue
        # Panama has Eastern Time too, but whoever types that name is in the country
        # that is best known for it.
        best_known_country = country_of_each_zone()[zones[0]]
        zones = [
            zone for zone in zones if country_of_each_zone()[zone] == best_known_country
        ]
        for name in translations.get("long", {}).values():
            for zone in zones:
                yield name, zone


def _build_index(named_zones: Iterable[NamedZone]) -> ZonesByName:
    index: ZonesByName = {}
    for name, zone in named_zones:
        key = name_key(name)
        if not key:
            continue
        zones = index.setdefault(key, [])
        if zone not in zones:
            zones.append(zone)
    return index


@cache
def _places_toml() -> dict[str, Mapping[str, str]]:
    text = files("club.clocks").joinpath("places.toml").read_text(encoding="utf-8")
    return tomllib.loads(text)


def _tzdata_rows(path: str) -> list[list[str]]:
    """Return the rows of a tab-separated file in the `tzdata` package."""
    lines = files("tzdata").joinpath(path).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
