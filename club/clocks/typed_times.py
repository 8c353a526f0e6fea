"""Reading times as people type them: quiet hours, and when a lobby starts."""

import re
from datetime import datetime, time, timedelta

from club.clocks.timeline import QuietHours, local_date, time_zone
from club.clocks.units import DAY, HOUR, MINUTE
from club.refusals import Reason, Refused

MAX_QUIET_HOURS = 12
MAX_START_DAYS = 14

_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))?\s*(?:([ap])\.?m\.?|h)?")
_DURATION = re.compile(r"([0-9]{1,4}(?:[.,][0-9]+)?)\s*(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)\s*")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def read_quiet_hours(typed: str) -> QuietHours:
    """From "23-07", "22:30 to 6:30", "11pm–7am" or "none"."""
    text = typed.strip().lower()
    if text in ("none", "no", "off", "0", "-"):
        return QuietHours(0, 0)
    ends = [_minutes(end) for end in re.split(r"\s*(?:[-–—−]|to|until)\s*", text)]
    if len(ends) != 2 or ends[0] is None or ends[1] is None:
        raise Refused(Reason.QUIET_UNREADABLE, typed)
    quiet = QuietHours(ends[0], ends[1])
    if quiet.minutes > MAX_QUIET_HOURS * 60:
        raise Refused(Reason.QUIET_TOO_LONG, typed)
    return quiet


def read_start(typed: str, zone: str | None, now: float) -> float:
    """From "in 2h 30m", or in the reader's zone "20:00", "tomorrow 8pm", "sat 19:30", "2027-01-02 20:00"."""
    text = typed.strip().lower()
    # "20h" and "20h30" are times of day in much of the world, so hours alone need their "in".
    start = _wall_time(text, zone, now) if _minutes(text) is not None else _in_a_while(text, now)
    start = start or _wall_time(text, zone, now)
    if start is None:
        raise Refused(Reason.START_UNREADABLE, typed)
    if not now < start <= now + MAX_START_DAYS * DAY:
        raise Refused(Reason.START_OUT_OF_RANGE, typed)
    return start


def _minutes(text: str) -> int | None:
    match = _CLOCK.fullmatch({"midnight": "0", "noon": "12"}.get(text, text))
    if not match or int(match[1]) > (12 if match[3] else 24):
        return None
    hour = int(match[1]) % 12 + (12 if match[3] == "p" else 0) if match[3] else int(match[1]) % 24
    return hour * 60 + int(match[2] or 0)


def _in_a_while(text: str, now: float) -> float | None:
    text = text.removeprefix("in ").strip()
    if not text or _DURATION.sub("", text):
        return None
    units = {"d": DAY, "h": HOUR, "m": MINUTE}
    return now + sum(float(n.replace(",", ".")) * units[unit[0]] for n, unit in _DURATION.findall(text))


def _wall_time(text: str, zone: str | None, now: float) -> float | None:
    day, clock = "", text
    if _minutes(text) is None:
        day, _, clock = text.replace(" at ", " ").partition(" ")
    minutes = _minutes(clock.strip())
    if minutes is None:
        return None
    today = datetime.combine(local_date(now, zone or "UTC"), time(), time_zone(zone or "UTC"))
    days = [today + timedelta(days=ahead) for ahead in range(-1, MAX_START_DAYS + 1)]
    named = [each for each in days if _names_day(day.rstrip(","), each, today)]
    if not named:
        # A well-formed date that is not among the coming days is out of range, not unreadable.
        return now if re.fullmatch(r"\d{4}-\d\d-\d\d", day) else None
    if zone is None:
        raise Refused(Reason.ZONE_NEEDED)
    moments = [(each + timedelta(minutes=minutes)).timestamp() for each in named]
    return next((moment for moment in moments if moment > now), now)


def _names_day(word: str, day: datetime, today: datetime) -> bool:
    if word in ("today", "tonight", "tomorrow"):
        return (day - today).days == (word == "tomorrow")
    return word in ("", day.date().isoformat()) or (
        len(word) >= 3 and _WEEKDAYS[day.weekday()].startswith(word)
    )
