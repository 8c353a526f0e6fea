"""Players and their preferences, which hold in every server.

A user is a Discord account. A player is our own record of a user, with an id of its
own, and a person is a player under the name that they have at one table. `players.py`
has these types, `service.py` looks them up, and `names.py` makes names fit to show.
"""
