"""The screens that teach, which only draw and do no I/O.

`help.py` is what a newcomer sees first, and it leads to `tutorial.py` and
`rulebook.py`, whose pages on clocks and the like are in `table_topics.py`.

`coach.py` shows a hint, and `review.py` a review with a picture from
`position.py`. Both take their reasons from `because.py` and their figures from
`comparison.py`.
"""
