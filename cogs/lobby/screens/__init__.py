"""The lobby's screens, which only draw and do no I/O.

`lobby.py` has the public lobby, the host's screens and the notices. `timing.py` has
those for a table's times, and `starts.py` the start picker, which events use too.
"""
