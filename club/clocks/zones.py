"""Finding a time zone from what people type: a city, a country, an abbreviation or an offset."""

import difflib
import re
import unicodedata
from functools import cache
from importlib.resources import files

# An abbreviation means the place, daylight saving included: "cet" in July is Berlin's summer time.
_ALIASES = {
    "utc gmt z zulu": ["UTC"],
    "cet cest mez mesz": ["Europe/Berlin"],
    "eet eest": ["Europe/Athens"],
    "wet west": ["Europe/Lisbon"],
    "uk england scotland wales": ["Europe/London"],
    "bst": ["Europe/London", "Asia/Dhaka"],
    "ist": ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
    "msk": ["Europe/Moscow"],
    "est edt et eastern boston washington miami atlanta": ["America/New_York"],
    "cst": ["America/Chicago", "Asia/Shanghai", "America/Havana"],
    "cdt ct central dallas houston austin texas": ["America/Chicago"],
    "mst": ["America/Denver", "America/Phoenix"],
    "mdt mt mountain": ["America/Denver"],
    "pst pdt pt pacific seattle sanfrancisco california": ["America/Los_Angeles"],
    "akst akdt alaska": ["America/Anchorage"],
    "hst hawaii": ["Pacific/Honolulu"],
    "ast": ["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    "usa us": ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"],
    "brt brasilia rio riodejaneiro": ["America/Sao_Paulo"],
    "norge bergen trondheim": ["Europe/Oslo"],
    "munich hamburg frankfurt germany deutschland": ["Europe/Berlin"],
    "delhi newdelhi mumbai bangalore": ["Asia/Kolkata"],
    "beijing": ["Asia/Shanghai"],
    "jst osaka": ["Asia/Tokyo"],
    "kst": ["Asia/Seoul"],
    "sgt": ["Asia/Singapore"],
    "hkt": ["Asia/Hong_Kong"],
    "sast capetown": ["Africa/Johannesburg"],
    "aest": ["Australia/Sydney", "Australia/Brisbane"],
    "aedt": ["Australia/Sydney"],
    "awst": ["Australia/Perth"],
    "nzst nzdt wellington": ["Pacific/Auckland"],
}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.h]?(00|30|45)|[.,](5))?")


def find_zones(typed: str) -> list[str]:
    """The zones that the text names. More than one means that it is ambiguous."""
    if match := _OFFSET.fullmatch(re.sub("[−–]", "-", "".join(typed.lower().split()))):
        sign, hours, minutes, half = match.groups()
        in_range = int(hours) <= (14 if sign == "+" else 12)
        return [f"UTC{sign}{int(hours):02}:{'30' if half else minutes or '00'}"] if in_range else []
    # "Oslo, Norway" is found by its city.
    return _index().get(_key(typed)) or _index().get(_key(typed.partition(",")[0]), [])


def suggest_zones(typed: str, limit: int) -> list[str]:
    """For a half-typed or misspelt zone: exact matches, then those that it begins, then near ones."""
    key, index = _key(typed), _index()
    if not key:
        common = ("pt", "mt", "ct", "et", "brt", "utc", "uk", "cet", "eet", "delhi", "sgt", "jst", "aedt")
        return [index[alias][0] for alias in common][:limit]
    names = [name for name in index if name.startswith(key)] or difflib.get_close_matches(key, index, 3, 0.7)
    found = [*find_zones(typed), *(zone for name in names for zone in index[name])]
    return list(dict.fromkeys(found))[:limit]


def _key(text: str) -> str:
    """Without case, accents, spaces or punctuation: "São Paulo" and "Sao_Paulo" are the same."""
    return re.sub(r"[^a-z0-9+]", "", unicodedata.normalize("NFKD", text).lower())


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


@cache
def _index() -> dict[str, list[str]]:
    """Each kind of name overrides the kinds before it."""
    # Etc/GMT+2 is two hours *behind* UTC, so nobody who types it means it.
    zones = [row[0] for row in _rows("zones") if "/" in row[0] and not row[0].startswith("Etc/")]
    index = {_key(zone.rpartition("/")[2]): [zone] for zone in zones}
    countries = {row[0]: row[1] for row in _rows("zoneinfo/iso3166.tab")}
    by_country: dict[str, list[str]] = {}
    for code, _, zone, *_ in _rows("zoneinfo/zone.tab"):
        index[_key(zone.rpartition("/")[2])] = [zone]
        by_country.setdefault(_key(countries[code]), []).append(zone)
    index |= by_country
    index |= {_key(zone): [zone] for zone in zones}
    return index | {alias: zones for aliases, zones in _ALIASES.items() for alias in aliases.split()}
