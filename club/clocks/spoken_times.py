"""Putting spoken times into figures: "quarter to nine", "20 Uhr 30", "día y medio".

The text has been through the vocabulary of `time_words` already. That turns words that
come before the hour into a token such as "ahead-15" ("quarter to"), and words that come
after it into one such as "behind+30" ("y media"). The number is the minutes to add.
"""

import re

SPOKEN_COLON = "~"
"""The sign that stands in place of the colon in a time that was spoken, as in "8~45".

Such a time is on a clock of twelve hours, whatever the language.
"""

# "ahead-15 9" becomes "8~45".
_MINUTES_THEN_HOUR = re.compile(
    r"ahead(?P<minutes>[-+]\d\d) (?P<hour>\d\d?)\b(?: pm\b)?"
)
# "9 behind+15" becomes "9~15". A "pm" may stand before the minutes or after them.
_HOUR_THEN_MINUTES = re.compile(
    r"\b(?P<hour>\d\d?)(?: h)?(?: pm)? behind(?P<minutes>[-+]\d\d)(?: pm\b)?"
)
# "d behind+30" becomes "1.5 d".
_LENGTH_AND_A_HALF = re.compile(
    r"(?:(?P<count>\d+) )?\b(?P<unit>m|hours|d|w) behind\+30"
)
# "2 h behind+30" becomes "2 h 30".
_H_THEN_MINUTES = re.compile(r"(\d h) behind\+(\d\d)")
# "20 oclock 30" becomes "20:30". Only a few words may follow the minutes, since the 15
# in "20 Uhr 15. Januar" is a day.
_OCLOCK_THEN_MINUTES = re.compile(r"(\d) oclock ([0-5]\d)(?=$| (?:am|pm|night|to|-)\b)")


def put_into_figures(text: str) -> str:
    """Return the text with each spoken time or length in figures."""
    text = _OCLOCK_THEN_MINUTES.sub(r"\1:\2", text)
    text = text.replace(" oclock", "")
    text = _LENGTH_AND_A_HALF.sub(_write_length, text)
    # "2 h 30" keeps its unit, because it can be a length as well as a time of day.
    text = _H_THEN_MINUTES.sub(r"\1 \2", text)
    text = _MINUTES_THEN_HOUR.sub(_write_time_of_day, text)
    return _HOUR_THEN_MINUTES.sub(_write_time_of_day, text)


def _write_length(match: re.Match[str]) -> str:
    count = match["count"] or 1
    return f"{count}.5 {match['unit']}"


def _write_time_of_day(match: re.Match[str]) -> str:
    spoken_hour = int(match["hour"])
    minutes_to_add = int(match["minutes"])
    hour, minutes = divmod(60 * spoken_hour + minutes_to_add, 60)
    if hour == 0:
        hour = 12  # A quarter to one is 12~45.
    figures = f"{hour}{SPOKEN_COLON}{minutes}"

    if " pm" not in match[0]:
        return figures
    # Noon arrives as "12 pm", and a time that is counted back from it is in the
    # morning.
    if spoken_hour == 12 and minutes_to_add < 0:
        return f"{figures} am"
    return f"{figures} pm"
