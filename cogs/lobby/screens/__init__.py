"""The lobby's screens, which only draw and do no I/O.

`lobby.py` has the public lobby, `setup.py` the private screen on which it is set up,
and `words.py` the lines that those two share. `notices.py` has the messages that call
people to a lobby. `timing.py` has the screens for a table's times, and `starts.py` the
start picker, which events use too.
"""
