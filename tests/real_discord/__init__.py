"""A trial of the bot's commands and screens on the real Discord.

It runs only with `--real-discord`, and CONTRIBUTING.md says how to set it up.

- `test_real_discord.py` is the test that the flag selects. Start there.
- `settings.py` reads the token and the channel.
- `spare.py` makes sure that the application is a spare one, and can use the channel.
- `client.py` is the bot that makes the calls.
- `screens.py` picks the largest of each kind of screen.
- `trial.py` has the steps, and `tidying.py` undoes them.
- `report.py` collects what Discord refused.

The ordinary suite runs all of that against the stand-in for Discord on loopback, in
`test_on_the_stand_in.py`. That starts pytest through `child.py`.
"""


class CannotRun(Exception):
    """The trial cannot begin. The message says why, and what to do about it."""
