"""What the tests share: three ways to run the product, and helpers for each.

`server.py` runs the real bot on simcord, a simulated Discord with a virtual clock. Most
tests use it, through the `server` fixture, so start there. `events.py`, `pad.py`,
`games.py`, `titles.py` and `mishaps.py` play longer scenes on it.

`club.py` runs the club with no front end at all, for tests of its rules.

`loopback/` runs the real process against a stand-in for Discord, in real time.
`chaos.py` throws faults at that process.

`cards.py`, `mixes.py` and `mirror.py` set up positions and games for the engine.
`worst_screens.py` draws every screen at its largest.
"""
