"""Showing whether people see their games through, in their statistics and in lobbies.

This package has no screen of its own. The rules are in `club.attendance`, and a host
keeps out those who often leave with a switch in the lobby's Setup.
"""

from functools import partial

from club import attendance
from cogs.attendance import lines
from cogs.core.commands import Bot


def setup(bot: Bot) -> None:
    attendance.setup(bot.club)
    slots = bot.services.slots
    slots.reasons |= lines.REASONS
    slots.honours.append(partial(lines.describe_record, bot.club))
    slots.seat_notes.append(partial(lines.mark_leavers, bot.club))
