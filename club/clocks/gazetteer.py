"""The names of places and time zones, from the zone database, Babel and places.toml."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from babel import Locale
from babel.core import get_global

from club.clocks.timeline import time_zone
from game.spelling import entries, words_of

_SAYS_NOTHING = {"the", "time", "zone", "timezone"}
# The ends of old names, such as Brazil/East.
_NO_PLACES = {"north", "south", "east", "west", "general", "continental"}
# Past every change that the database knows of, so that only the rules now in force are compared.
_SEASONS = [datetime(2036, month, 20, tzinfo=UTC) for month in (1, 3, 7, 10)]

Index = dict[str, list[str]]


class Gazetteer(NamedTuple):
    """Each has zones by `key_of` a name."""

    places: Index
    regions: Index
    """Those of the places that have towns in them."""
    codes: Index
    """Regions that are named only after a town: the codes of countries and states."""
    state_codes: frozenset[str]


def key_of(text: str) -> str:
    """Without case, accents, spaces or punctuation: "São Paulo" and "Sao_Paulo" are the same."""
    return "".join(word for word in words_of(text) if word not in _SAYS_NOTHING)


@cache
def clock_of(zone: str) -> object:
    """The same for zones that keep the same time all year."""
    return tuple(moment.astimezone(time_zone(zone)).utcoffset() for moment in _SEASONS)


def one_for_each_clock(zones: Iterable[str]) -> list[str]:
    """Of those that keep the same time, the first."""
    firsts: dict[object, str] = {}
    for zone in zones:
        firsts.setdefault(clock_of(zone), zone)
    return [*firsts.values()]


@cache
def countries() -> dict[str, str]:
    """Each zone in use, the best known first, and its country's code."""
    by_zone = {zone: code for code, _where, zone, *_more in _rows("zoneinfo/zone.tab")}
    return {
        zone: by_zone[zone]
        for zone in (*_listed()["names"], *by_zone)
        if zone in by_zone
    }


@lru_cache(maxsize=4)
def gazetteer(locales: tuple[Locale, ...]) -> Gazetteer:
    in_country = _index((code, zone) for zone, code in countries().items())
    named = [
        *entries(_listed()["countries"]),
        *((name, code) for code, name in _rows("zoneinfo/iso3166.tab")),
    ]
    named += [
        (name, code) for locale in locales for code, name in locale.territories.items()
    ]
    states = [*entries(_listed()["regions"])]
    regions = _index(
        [
            *(
                (name, zone)
                for name, code in named
                for zone in in_country.get(code.lower(), ())
            ),
            *((name, zone) for name, zone in states if not name.isupper()),
        ]
    )
    codes = _index(
        [
            *((name, zone) for name, zone in states if name.isupper()),
            *((code, zone) for zone, code in countries().items()),
            *((zone.partition("/")[0], zone) for zone in countries()),
        ]
    )
    # Etc/GMT+2 is two hours *behind* UTC, so nobody who types it means it.
    zones = [
        row[0]
        for row in _rows("zones")
        if "/" in row[0] and not row[0].startswith("Etc/")
    ]
    # Each kind of name overrides those before it.
    places = {
        key_of(zone.rpartition("/")[2]): [zone] for zone in (*zones, *countries())
    }
    places = {name: zone for name, zone in places.items() if name not in _NO_PLACES}
    places = _index(each for locale in locales for each in _in_babel(locale)) | places
    places |= (
        regions
        | {key_of(zone): [zone] for zone in zones}
        | _index(entries(_listed()["names"]))
    )
    return Gazetteer(
        places,
        regions,
        codes,
        frozenset(key_of(name) for name, _zone in states if name.isupper()),
    )


def _in_babel(locale: Locale) -> Iterator[tuple[str, str]]:
    """Cities in that language, and names such as "Eastern Standard Time"."""
    aliases, members = get_global("zone_aliases"), defaultdict(list)
    for zone, about in locale.time_zones.items():
        if "city" in about and (current := aliases.get(zone, zone)) in countries():
            yield about["city"], current
    for zone in countries():
        members[get_global("meta_zones").get(zone)].append(zone)
    for shared, about in locale.meta_zones.items():
        # Panama has Eastern Time too, but whoever says so is in the country that is best known for it.
        zones = [
            zone
            for zone in members[shared]
            if countries()[zone] == countries()[members[shared][0]]
        ]
        yield from (
            (name, zone) for name in about.get("long", {}).values() for zone in zones
        )


def _index(pairs: Iterable[tuple[str, str]]) -> Index:
    index: Index = {}
    for name, zone in pairs:
        if (key := key_of(name)) and zone not in index.setdefault(key, []):
            index[key].append(zone)
    return index


@cache
def _listed() -> dict[str, Mapping[str, str]]:
    return tomllib.loads(
        files("club.clocks").joinpath("places.toml").read_text(encoding="utf-8")
    )


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
