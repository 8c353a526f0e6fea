"""Time: which of it counts on a clock, timers, and reading the times that people type.

A deadline is worked out on a `Timeline` (`timeline.py`), which leaves out a person's
quiet hours and any other gaps. The gaps are the clock stops of a table, a seat or an
event (`stops.py`), and the bot's own outages (`uptime.py`). `timers.py` calls a handler
when a stored time has come, and `steady.py` has the clock that never runs backwards.

The other modules read typed text. `time_words.py` first puts the words of any language
into a few English ones, which `typed_times.py`, `typed_days.py` and `typed_starts.py`
then parse. A parser uses up every word, or refuses the text. `zones.py` finds a time
zone by the name of a place. Babel supplies the names of weekdays, months, countries and
zones, and `places.toml` supplies the rest.
"""
