"""Keeping the messages in Discord up to date with what is stored.

There are two kinds of message:

- Ordinary messages, in channels and DMs, are listed in `club.outbox` whenever they need
  to be sent, edited or deleted. `workers` works through that list. Start there.
- The ephemeral messages that show players their hands can be edited only with the token
  of a recent interaction, so they are tracked in memory, by `open_hands`.

`api` makes the calls to Discord's channels, at the pace that `pacer` sets.
"""
