"""A time zone is found from a place, in the ways that people type one."""

import pytest

from club.clocks import gazetteer, zones
from club.clocks.timeline import SleepRoutine
from cogs.settings.screens.zones import zone_choice
from cogs.ui.times import locales_for

NOW = 1_800_000_000


def find(typed, client="en-US"):
    return zones.find_zones(typed, locales_for(client))


def suggest(typed):
    return zones.suggest_zones(typed, 25, locales_for("en-US"))


@pytest.mark.parametrize(
    ("spellings", "zone"),
    [
        (
            "oslo| Oslo, Norway |Norway|Norge|Noruega|Oslo, NO|Oslo Norway|"
            "Oslo, Europe|Ålesund, Norge",
            "Europe/Oslo",
        ),
        (
            "São Paulo|horário de Brasília|Belo Horizonte, MG|Niterói - RJ|Rio, Brasil",
            "America/Sao_Paulo",
        ),
        (
            "america/new_york|NYC|Eastern Standard Time|eastern time|Nova York|"
            "Akron, Ohio",
            "America/New_York",
        ),
        (
            "Brooklyn, New York, USA|Atlanta, Georgia|Washington, D.C.|Portland, Maine",
            "America/New_York",
        ),
        (
            "Birmingham, Alabama|Austin, TX|Central Time|Texas|Chicago (US)",
            "America/Chicago",
        ),
        (
            "Portland, Oregon|Pacific Daylight Time|Seattle, Washington|Seattle WA",
            "America/Los_Angeles",
        ),
        (
            "United Kingdom|UK time|Londres|Storbritannia|London, England|"
            "Slough, UK|Scotland",
            "Europe/London",
        ),
        ("Barcelona, Spain|Barcelona|Madrid, España", "Europe/Madrid"),
        ("cet|Central European Summer Time|Germany|Tyskland|München", "Europe/Berlin"),
        ("Belém, PA", "America/Belem"),
        ("Detroit, Michigan", "America/Detroit"),
        ("Perth, Australia|Perth, WA", "Australia/Perth"),
        ("København|Copenhagen, Denmark", "Europe/Copenhagen"),
        ("UTC+2", "UTC+02:00"),
        ("GMT-3|utc − 3|UTC-03:00", "UTC-03:00"),
        ("+0530|UTC+5.5", "UTC+05:30"),
        ("utc|Coordinated Universal Time", "UTC"),
    ],
)
def test_zones_as_people_type_them(spellings, zone):
    for typed in spellings.split("|"):
        assert find(typed) == [zone], typed
    assert next(SleepRoutine(zone).nights(1e9))


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("London, Ontario", "America/Toronto"),
        ("London ON", "America/Toronto"),
        ("London, Ontario, Canada", "America/Toronto"),
        ("Perth, Scotland", "Europe/London"),
        ("Paris, TX, USA", "America/Chicago"),
        ("Paris, Texas", "America/Chicago"),
        ("Sydney, Nova Scotia", "America/Halifax"),
        ("Aracaju, SE", "America/Sao_Paulo"),
        ("Ji-Paraná, RO", "America/Manaus"),
        ("San Juan", "America/Argentina/Buenos_Aires"),
        ("Valencia, Spain", "Europe/Madrid"),
        ("Georgia", "Asia/Tbilisi"),
        ("USA", "America/New_York"),
        ("IST", "Asia/Kolkata"),
    ],
)
def test_what_could_be_two_places_is_a_question_with_the_likely_one_first(typed, first):
    assert len(find(typed)) > 1
    assert find(typed)[0] == first


@pytest.mark.parametrize(
    "typed",
    [
        "UTC+15",
        "Atlantis",
        "",
        "../etc",
        "London, Narnia",
        "East London",
        "South Jordan",
        "Tepic, NA",
        "UTC 2",
        "time",
    ],
)
def test_a_word_that_is_not_known_is_never_dropped(typed):
    assert find(typed) == []


def test_a_country_is_found_in_the_language_of_any_client():
    assert find("Frankreich", "de") == find("フランス", "ja") == ["Europe/Paris"]


def test_half_typed_and_misspelt_zones_are_suggested_and_a_label_can_be_typed_back():
    assert "Europe/Stockholm" in suggest("stock")
    assert suggest("Olso")[0] == "Europe/Oslo"
    assert suggest("London, Narnia")[0] == "Europe/London"
    for zone in (*gazetteer.country_of_each_zone(), "UTC", "UTC-03:00"):
        assert find(zone_choice(zone, NOW)) == [zone]


def test_every_listed_zone_exists_and_every_time_on_earth_fits_in_the_menus():
    listed = gazetteer._places_toml()
    existing = set(gazetteer.country_of_each_zone()) | {"UTC"}
    assert set(listed["names"]) <= existing
    assert set(listed["regions"]) <= existing

    for now in (NOW, NOW + 180 * 86400):
        times = zones.zones_by_time(now)
        assert sum(not ahead % 60 for ahead in times) == 24
        assert len(times) - 24 <= 25
        assert all(len(same_time) <= 25 for same_time in times.values())
