"""Everything that the bot stores, and the rules for changing it.

Nothing here knows Discord. Start with `club.py`, whose `Club` holds the services that a
front end uses. `changes` has the routine by which things are changed and saved,
`tables` has the games, and `access.py` decides who may see and do what. `store`,
`clocks`, `people` and `servers` complete the core, and every other package is a
feature.
"""
