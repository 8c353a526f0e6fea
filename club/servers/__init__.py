"""What is kept about a Discord server as a whole.

`settings.py` has what its managers have chosen, and `membership.py` keeps track of who
is still in it. `shares.py` remembers what its members have had posted. `removal.py`
deletes its data some time after it has removed the bot.
"""
