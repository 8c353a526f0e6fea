"""The rules once more, on numpy arrays, for thousands of rounds at a time.

Training the `hard` computer player and running the coach both take millions of moves,
and the ordinary engine is too slow for that.

Start with `tables.py`, which lays a round out as one record of an array, and then read
`play.py`, which makes a move in many rounds at once.

Two rules are simpler here. Of the Pirates' powers, only Harry's can be won and used,
and the Plank always takes the first Pirate. `tests/game/test_batch.py` checks
everything else against the engine, move by move.
"""
