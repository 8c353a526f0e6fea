"""The screens for finding a game.

`find` lists the free seats and the queues, `calls` has the ready checks of live games,
and `alerts` has the pings for new tables.
"""
