"""The computer players. Each is given the view of its seat and nothing else.

Start with `players.py`, which lists the levels. `medium` is `heuristic.py`, with its
arithmetic in `odds.py`. `hard` is `learned.py`, which describes a position with
`features/` and hands that to the neural network in `network.py`.
`docs/computer-players.md` says how they play and how they are trained.
"""
