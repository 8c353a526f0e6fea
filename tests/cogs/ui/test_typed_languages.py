"""The bot reads typed French, German and Spanish. The phrases are model-written."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from club.clocks.timeline import QuietHours
from club.clocks.typed_starts import UnclearStart, read_start
from club.clocks.typed_times import read_length, read_quiet_hours
from club.clocks.zones import find_zones
from cogs.house.typed_points import read_points
from cogs.learning.topic_search import find_topics
from cogs.ui.card_reading import read_typed
from cogs.ui.times import dialect_for, locales_for
from game.points import Point
from presentation.i18n import using_language

PARIS = ZoneInfo("Europe/Paris")


def cases(text):
    """Parametrize a test from lines of text.

    A line has the locale, what is typed in one or more ways, and what it means.
    """
    rows = []
    for line in text.strip().splitlines():
        locale, *spellings, meant = line.strip().split(" | ")
        rows += [(locale, typed, meant) for typed in spellings]
    return pytest.mark.parametrize(("locale", "typed", "meant"), rows)


@cases("""
    de | grüne 7, Pirat und die schwarze Vierzehn | G7 PIR B14
    de | gruen7 ein Pirat Trumpf 14 | G7 PIR B14
    de | Max spielt die Tigerin als Flucht, Lisa legt den weißen Wal | TIG:E WHA
    de | zwei Piraten, Truhe 9, Davy Jones Truhe, Harry der Riese | PIR PIR Y9 DAV PIR5
    fr | le 7 vert puis un pirate et 14 d’atout | G7 PIR B14
    fr | sept de perroquet, pirate, noir 14 | G7 PIR B14
    fr | Léa : tigresse en fuite, Paul a joué la baleine blanche | TIG:E WHA
    fr | Will le Bandit, le second, raie tachetée, nouveau 8 jaune | PIR2 CON RAY Y8X
    es-ES | 7 verde, pirata y 14 negro | G7 PIR B14
    es-ES | el siete de loros y un pirata y el catorce de triunfo | G7 PIR B14
    es-419 | tigresa de pirata y un 3 amarillo | TIG:P Y3
    es-419 | Ana tiró tigresa como pirata, Luis: tres amarillo | TIG:P Y3
    es-419 | 7 verde y comodín y dos sirenas | G7 W15 MER MER
    en-US | g7 y1 pirate | g 7 y 1 pirate | G7 Y1 PIR
""")
def test_cards(locale, typed, meant):
    with using_language(locale):
        assert [card.code for card in read_typed(typed)] == meant.split()


@cases("""
    de | um 20 Uhr 30 | heute Abend halb neun | 20.30 Uhr | in 8,5 Stunden | 2 Mar 20:30
    de | 8:30pm | 2 Mar 20:30
    de | morgen früh um 9 | morgen 9am | Mittwoch 09:00 | 3 Mar 09:00
    de | am Samstag um 19:45 | Samstagabend viertel vor 8 | 6 Mar 19:45
    de | Sonnabend dreiviertel acht abends | 6 Mar 19:45
    de | 20 Uhr 15. März | am 15.3. um 20 Uhr | 15 Mar 20:00
    de | morgen halb acht | 3 Mar 07:30 or 3 Mar 19:30
    fr | 20h30 | ce soir à 8 heures et demie | mar. 20 h 30 | 2 Mar 20:30
    fr | dans 8 heures et demie | 2 Mar 20:30
    fr | demain sept heures du soir | mercredi 19h | 3 Mar 19:00
    fr | demain midi moins le quart | 3 Mar 11:45
    fr | dans un quart d'heure | midi et quart | 2 Mar 12:15
    fr | samedi prochain à 14h30 | 6 Mar 14:30 or 13 Mar 14:30
    es-ES | mar 20:30 | esta noche a las ocho y media | 2 Mar 20:30
    es-ES | dentro de 8 horas y media | 2 Mar 20:30
    es-ES | mañana a las 9 de la mañana | 3 mar 09:00 | 3 Mar 09:00
    es-ES | el 3 de marzo a las 9 a. m. | 3 Mar 09:00
    es-419 | cuarto para las 8 de la noche | 2 Mar 19:45
    es-419 | a las ocho menos cuarto de la noche | 2 Mar 19:45
    en-GB | quarter to eight tonight | a quarter to 8 pm | 2 Mar 19:45
    no | halv åtte i kveld | 2 Mar 19:30
""")
def test_starts(locale, typed, meant):
    """Each time is typed at noon on a Tuesday in March."""
    now = datetime(2027, 3, 2, 12, tzinfo=PARIS).timestamp()
    try:
        moments = [read_start(typed, PARIS.key, now, dialect_for(locale))]
    except UnclearStart as unclear:
        moments = unclear.moments

    times = [datetime.fromtimestamp(moment, PARIS) for moment in moments]
    readings = [f"{time:%d %b %H:%M}".lstrip("0") for time in times]
    assert " or ".join(readings) == meant


@cases("""
    de | 90 Sek. | anderthalb Minuten | 90
    fr | 1min30 | une minute trente | 90
    es-ES | minuto y medio | 90
    fr | un jour et demi | 36 heures | 129600
    es-419 | día y medio | 129600
""")
def test_lengths(locale, typed, meant):
    assert read_length(typed, 1, dialect_for(locale)) == int(meant)


@cases("""
    de | 23-7 Uhr | zwischen 23 und 7 Uhr | 11 Uhr abends bis 7 Uhr morgens | 23 7
    fr | de 23h à 7h | 23h/7h | entre 23h et 7h | 23 7
    es-ES | de 23 a 7 | de las 11 de la noche a las 7 de la mañana | 23 7
    fr | aucune | 0 0
""")
def test_quiet_hours(locale, typed, meant):
    start, end = (60 * int(hour) for hour in meant.split())
    assert read_quiet_hours(typed, dialect_for(locale)) == QuietHours(start, end)


@cases("""
    de | muss ich bedienen | Farbzwang | following
    de | was macht der weiße Wal | whale
    fr | qui gagne le pli ? | tricks
    fr | pouvoir de Will | powers
    es-ES | ¿qué pasa con el kraken? | kraken
    es-ES | con | primer oficial | con
    es-419 | qué pasa si apuesto cero | scoring
""")
def test_topics(locale, typed, meant):
    with using_language(locale):
        assert find_topics(typed)[0] == meant


@cases("""
    de | Deutschland | Muenchen | Frankfurt am Main | NRW | Europe/Berlin
    de | deutsche Zeit | MESZ | Europe/Berlin
    de | Wien | Österreich | Graz | Europe/Vienna
    fr | France | heure de Paris | Nantes | Europe/Paris
    fr | Genève | Suisse | Europe/Zurich
    fr | Québec | heure de l'Est | America/Toronto
    es-ES | Sevilla | hora peninsular | Granada, España | Europe/Madrid
    es-419 | CDMX | Ciudad de México | America/Mexico_City
    es-419 | hora argentina | Bs As | America/Argentina/Buenos_Aires
    es-419 | Nueva York | America/New_York
""")
def test_places(locale, typed, meant):
    assert find_zones(typed, locales_for(locale)) == [meant]


@pytest.mark.parametrize(
    "typed",
    ["minus 5 Punkte pro Stich", "moins 5 points par pli", "menos 5 puntos por baza"],
)
def test_points(typed):
    assert read_points(Point.MISS, typed) == 5
