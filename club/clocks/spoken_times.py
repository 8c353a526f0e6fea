"""Times as they are spoken, put into figures: "quarter to nine", "20 Uhr 30", "día y medio"."""

import re

SPOKEN = "~"
"""In place of the colon. It is on a clock of twelve hours, whatever the language."""

_AHEAD = re.compile(r"ahead(?P<by>[-+]\d\d) (?P<hour>\d\d?)\b")
_BEHIND = re.compile(r"\b(?P<hour>\d\d?)(?: h)?(?P<half> pm)? behind(?P<by>[-+]\d\d)")
_AND_A_HALF = re.compile(r"(?:(\d+) )?\b(m|hours|d|w) behind\+30")
# In "20 Uhr 15. Januar" the 15 is a day.
_OCLOCK = re.compile(r"(\d) oclock ([0-5]\d)(?=$| (?:am|pm|night|to|-)\b)")


def in_figures(spelled: str) -> str:
    """From the words of `time_words`."""
    spelled = _OCLOCK.sub(r"\1:\2", spelled).replace(" oclock", "")
    spelled = _AND_A_HALF.sub(lambda found: f"{found[1] or 1}.5 {found[2]}", spelled)
    spelled = re.sub(
        r"(\d h) behind\+(\d\d)", r"\1 \2", spelled
    )  # "2 h 30" is a length as well.
    return _BEHIND.sub(_on_the_clock, _AHEAD.sub(_on_the_clock, spelled))


def _on_the_clock(found: re.Match[str]) -> str:
    hour, minutes = divmod(60 * int(found["hour"]) + int(found["by"]), 60)
    half = found.groupdict().get("half") or ""
    # A quarter to noon is in the morning.
    return f"{hour or 12}{SPOKEN}{minutes}{' am' if half and hour == 11 else half}"
