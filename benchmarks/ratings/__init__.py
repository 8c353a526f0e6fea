"""Measures how well ratings rank players of known strength, and resist farming.

`leagues.py` makes up the games. `models.py` compares rating models on them, and
`seasons.py` has the bot's own rules count them, with and without a farmer.

Run: python -m benchmarks.ratings
It takes ten to twenty minutes.
"""
