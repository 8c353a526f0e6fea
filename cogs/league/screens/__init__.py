"""The league's screens, which only draw and do no I/O.

Players see `boards.py` and `stats.py`, which get their pictures from `charts.py`, and
the words for achievements from `achievements.py`. Managers see `managing.py`.
"""
