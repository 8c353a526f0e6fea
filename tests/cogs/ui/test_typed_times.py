"""Start times, quiet hours and lengths are read in the ways that people type them."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from club.clocks.timeline import QuietHours
from club.clocks.typed_starts import UnclearStart, coming_days, read_start
from club.clocks.typed_times import read_length, read_quiet_hours
from club.clocks.units import HOUR
from club.refusals import Reason, Refused
from cogs.ui.times import dialect_for, moment_name
from presentation.i18n import using_language

CLIENTS = ["en-US", "en-GB", "no", "pt-BR", "de"]
OSLO = ZoneInfo("Europe/Oslo")


def oslo(text):
    return datetime.fromisoformat(f"2027-01-{text}").replace(tzinfo=OSLO).timestamp()


def start(typed, client="en-US", now="06 18:00", day=None):
    """Return the day and time that is read, in a January whose 6th is a Wednesday.

    If the bot would ask what is meant, return each of its offers and then a "?".
    """
    try:
        moments = [
            read_start(typed, "Europe/Oslo", oslo(now), dialect_for(client), day)
        ]
    except UnclearStart as unclear:
        moments = [*unclear.moments, None]
    return " or ".join(
        f"{datetime.fromtimestamp(moment, OSLO):%d %H:%M}" if moment else "?"
        for moment in moments
    )


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize(
    ("spellings", "moment"),
    [
        (
            "in 2h 30m|2h 30m|in 2.5 hours|in 2 hours and 30 minutes|20:30|"
            "20h30|2030|8.30 P.M.",
            "06 20:30",
        ),
        ("45 min|om 45 minutter|daqui a 45 minutos|45 minutes from now", "06 18:45"),
        (
            "in an hour|in one hour|om en time|em uma hora|in 1h|at 19|kl. 19|"
            "às 19 horas|7p",
            "06 19:00",
        ),
        ("in 1,5 hours|in an hour and a half|om halvannen time|in 1h30", "06 19:30"),
        (
            "20:00|20h|tonight at 8|8 tonight|this evening at eight|"
            "i kveld kl 8|hoje às 8 da noite",
            "06 20:00",
        ),
        ("midnight|tonight at 12|today 24:00", "07 00:00"),
        ("9 am|09:00|tomorrow morning at 9|i morgen kl. 09|amanhã 9h", "07 09:00"),
        ("at 18|18", "07 18:00"),
        (
            "tomorrow at 7p|7pm tomorrow|Tomorrow, 19:00|tmrw @ 7 pm|"
            "i morgen 19|amanhã às 19h",
            "07 19:00",
        ),
        (
            "in 2 days at 8pm|i overmorgen 20:00|depois de amanhã 20h|"
            "sexta-feira 20h|sexta às 20",
            "08 20:00",
        ),
        (
            "sat 19:30|on Saturday at 7:30pm|lørdag 19.30|sab 19h30|this sat 1930",
            "09 19:30",
        ),
        ("wed 17:00|wedn 5pm", "13 17:00"),
        (
            "2027-01-10 12:00|2027-01-10T12:00|sun noon|jan 10 12pm|"
            "10 Jan 12:00|10th at noon",
            "10 12:00",
        ),
        (
            "10. januar kl 12:00|10 de janeiro ao meio-dia|"
            "Sunday, January 10, 2027 12:00 PM",
            "10 12:00",
        ),
        ("15/1 20:00|1/15 8pm|15.1.2027 20:00|8pm jan 15th", "15 20:00"),
        (f"<t:{oslo('09 21:00'):.0f}:F>| <t:{oslo('09 21:00'):.0f}> ", "09 21:00"),
    ],
)
def test_start_times_as_people_type_them(spellings, moment, client):
    for typed in spellings.split("|"):
        assert start(typed, client) == moment, typed


@pytest.mark.parametrize(
    ("typed", "client", "now", "meant"),
    [
        ("today at 4:45", "en-US", "06 15:00", "06 16:45"),
        ("i dag 4:45", "no", "06 15:00", "06 16:45"),
        ("7:30", "en-US", "06 19:00", "06 19:30"),
        ("7:30", "en-GB", "06 19:00", "06 19:30"),
        ("10:30", "en-US", "06 21:00", "06 22:30"),
        ("7:30", "no", "06 19:00", "06 19:30 or 07 07:30 or ?"),
        ("07:30", "en-US", "06 19:00", "07 07:30"),
        ("7:30", "en-US", "06 20:00", "07 07:30 or 07 19:30 or ?"),
        ("i morgen 7:30", "no", "06 20:00", "07 07:30"),
        ("tomorrow 10:00", "en-US", "06 20:00", "07 10:00 or 07 22:00 or ?"),
        ("lørdag kl 8", "no", "06 18:00", "09 08:00 or 09 20:00 or ?"),
        ("2h", "en-US", "06 18:00", "06 20:00 or 07 02:00 or ?"),
        ("24h", "en-US", "06 18:00", "07 00:00 or 07 18:00 or ?"),
        ("next sat 8pm", "en-US", "06 18:00", "09 20:00 or 16 20:00 or ?"),
        ("sat midnight", "en-US", "06 18:00", "09 00:00 or 10 00:00 or ?"),
        ("20h30min", "pt-BR", "06 15:00", "06 20:30 or 07 11:30 or ?"),
        ("20 hrs", "en-US", "06 15:00", "06 20:00 or 07 11:00 or ?"),
        ("20.00h", "en-US", "06 15:00", "06 20:00"),
        ("20 min", "en-US", "06 15:00", "06 15:20"),
        ("12 hours", "en-US", "06 15:00", "07 03:00"),
        ("dia 9 às 20h", "pt-BR", "06 15:00", "09 20:00"),
        ("dia 9 de janeiro 20h", "pt-BR", "06 15:00", "09 20:00"),
        ("fri night 1am", "en-US", "06 15:00", "09 01:00"),
        ("tonight 12am", "en-US", "06 15:00", "07 00:00"),
        ("tonight at 1", "en-US", "06 00:30", "06 01:00"),
        ("12:30", "en-US", "06 15:00", "07 00:30 or 07 12:30 or ?"),
        ("om to timer", "no", "06 18:00", "06 20:00"),
        ("9/1 20:00", "pt-BR", "06 18:00", "09 20:00"),
    ],
)
def test_a_time_that_could_be_two_is_the_one_still_to_come_today_or_a_question(
    typed, client, now, meant
):
    assert start(typed, client, now) == meant


@pytest.mark.parametrize(
    ("typed", "client", "meant"),
    [
        ("quarter to noon", "en-US", "06 11:45"),
        ("quarter past noon", "en-US", "06 12:15"),
        ("viertel vor Mittag", "de", "06 11:45"),
        ("halb 12 mittags", "de", "06 11:30"),
        ("midi moins le quart", "fr", "06 11:45"),
        ("las 12 menos cuarto de la tarde", "es-ES", "06 11:45"),
        ("quarter to 1 pm", "en-US", "06 12:45"),
        ("11 pm and a half", "en-US", "06 23:30"),
        ("half past 11 pm", "en-US", "06 23:30"),
        ("halb 12 abends", "de", "06 23:30"),
    ],
)
def test_only_a_time_that_is_counted_back_from_noon_is_in_the_morning(
    typed, client, meant
):
    assert start(typed, client, now="06 05:00") == meant


def test_a_day_from_the_menu_takes_a_time_and_is_not_overruled_in_silence():
    saturday = date(2027, 1, 9)
    assert start("20:00", day=saturday) == start("sat 8pm", day=saturday) == "09 20:00"
    assert start("20h30min", day=saturday) == "09 20:30"
    assert start("9h", day=saturday) == "09 09:00"
    assert start("tomorrow 8pm", day=saturday) == "07 20:00 or ?"


@pytest.mark.parametrize("client", [*CLIENTS, "fr", "es-ES", "es-419"])
def test_a_moment_that_the_bot_shows_can_be_typed_back(client):
    with using_language(client):
        for day in coming_days("Europe/Oslo", oslo("06 18:00")):
            shown = moment_name(
                oslo(f"{day:%d} 20:30"), "Europe/Oslo", oslo("06 18:00"), client
            )
            assert start(shown, client) == f"{day:%d} 20:30", shown


@pytest.mark.parametrize(
    ("typed", "zone", "reason"),
    [
        ("20:00", None, Reason.ZONE_NEEDED),
        *(
            (typed, "UTC", Reason.START_UNREADABLE)
            for typed in ("01/02 20:00", "9/1 20:00", "soonish", "in 30", "sat")
        ),
        *(
            (typed, "UTC", Reason.START_UNREADABLE)
            for typed in ("half 7", "10 to 8", "8pm EST", "8 am pm")
        ),
        *(
            (typed, "UTC", Reason.START_OUT_OF_RANGE)
            for typed in ("today 09:00", "2030-01-01 10:00", "jan 3 8pm")
        ),
        *(
            (typed, None, Reason.START_OUT_OF_RANGE)
            for typed in ("in 30 days", "<t:1767384000:F>", "in 0 min")
        ),
        *(
            (typed, "UTC", Reason.START_UNREADABLE)
            for typed in ("jan 9 2027", "9 jan 2027", "01.09", "dia 10")
        ),
        ("fri jan 9 20:00", "UTC", Reason.START_OUT_OF_RANGE),
        ("2027-00-09 20:00", "UTC", Reason.START_OUT_OF_RANGE),
        ("2027-13-09 20:00", "UTC", Reason.START_OUT_OF_RANGE),
    ],
)
def test_bad_start_times(typed, zone, reason):
    with pytest.raises(Refused) as raised:
        read_start(typed, zone, oslo("06 18:00"), dialect_for("en-US"))
    assert raised.value.reason is reason


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize(
    ("spellings", "start", "end"),
    [
        ("23-07|11pm–7am|11-7|11 to 7|11pm-7|11:00-7:00|2300-0700|23:00–07:00", 23, 7),
        ("kl 23-07|fra 23 til 7|das 23h às 7h|11 at night to 7 in the morning", 23, 7),
        ("22:30 to 6.30|10:30-6:30", 22.5, 6.5),
        ("12-8|midnight-8|meia-noite até 8|24-8", 0, 8),
        ("12am-12pm", 0, 12),
        ("1-9", 1, 9),
        ("9am-5", 9, 17),
        ("11-11", 23, 11),
        ("None|no|off|0|-|ingen|nenhum|00:00-00:00", 0, 0),
    ],
)
def test_quiet_hours_as_people_type_them(spellings, start, end, client):
    for typed in spellings.split("|"):
        quiet_hours = read_quiet_hours(typed, dialect_for(client))
        assert quiet_hours == QuietHours(start * 60, end * 60), typed


def test_a_word_of_two_languages_is_read_in_the_readers():
    in_portuguese = read_quiet_hours("23 a 7", dialect_for("pt-BR"))
    in_english = read_quiet_hours("11p-7a", dialect_for("en-US"))
    assert in_portuguese == in_english


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *(
            (typed, Reason.QUIET_TOO_LONG)
            for typed in ("20-09", "9-23", "09-05", "9am-11pm", "0-24")
        ),
        *(
            (typed, Reason.QUIET_UNREADABLE)
            for typed in ("25-07", "late", "23", "23-7-9")
        ),
    ],
)
def test_bad_quiet_hours(typed, reason):
    with pytest.raises(Refused) as raised:
        read_quiet_hours(typed, dialect_for("en-US"))
    assert raised.value.reason is reason


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize(
    ("spellings", "unit", "length"),
    [
        ("90|90 s|90 Seconds|1m30s|1:30|1.5 min|1m 30|90 sek|90 seg", 1, 90),
        ("3m|3 minutter|three minutes", 1, 180),
        ("48h", 1, 48 * HOUR),
        ("48|48h|2d|2 days|2 døgn|2 dias|1d 24h", HOUR, 48),
        ("90 min|1,5|1:30", HOUR, 1.5),
        ("a week|1w", HOUR, 168),
        ("none|0", HOUR, 0),
        ("|soon|-5|3 bananas|1e3", 1, None),
    ],
)
def test_a_lengths_unit_counts(spellings, unit, length, client):
    for typed in spellings.split("|"):
        assert read_length(typed, unit, dialect_for(client)) == length, typed
