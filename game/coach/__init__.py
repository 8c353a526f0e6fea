"""The coach, which gives hints during a game and reviews one afterwards.

A move is judged only on what its player could know, and by the round's points alone.
`imagining.py` draws deals that fit the player's view, `playouts.py` plays two moves out
over those deals, and `reasons/` finds out why one move did better. `hints.py` and
`review.py` put those steps together, and `findings.py` has the types of their results.
Start with `hints.py`, which is the shorter.
"""
