"""The screens for finding a game.

`find` lists the free seats and the queues, `ready_checks` has the notices of live
games, and `alerts` has the pings for new tables.
"""
