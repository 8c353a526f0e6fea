"""Where a zone's days begin and end."""

from datetime import UTC, date, datetime, time, timedelta

from club.clocks.timeline import time_zone


def local_date(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, UTC).astimezone(time_zone(zone)).date()


def midnight(day: date, zone: str) -> float:
    return datetime.combine(day, time(), time_zone(zone)).timestamp()


def end_of_day(moment: float, zone: str) -> float:
    return midnight(local_date(moment, zone) + timedelta(days=1), zone)
