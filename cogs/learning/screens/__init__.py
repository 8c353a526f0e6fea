"""The screens that teach, which only draw and do no I/O.

`help.py` is what a newcomer sees first, and it leads to `tutorial.py` and
`rulebook.py`. `coach.py` shows reviews and hints, with their reasons from `because.py`.
"""
