"""What a manager can do about one member: suspend them, or take away one seat.

Start with `members.py`, which shows the screen about a member. `suspending.py` and
`seats.py` handle its controls. Each handler checks that the caller is a manager, by
reading `tap.managed_guild_id`. The rules are in `club.moderation`.
"""

from functools import partial

from club import moderation
from cogs.core.commands import Bot, CommandOption

# Importing `seats` joins its handlers to their routes.
from cogs.moderation import members, seats, suspending  # noqa: F401
from cogs.moderation.screens.suspensions import REASONS
from presentation.i18n import N_


def setup(bot: Bot) -> None:
    moderation.setup(bot.club)
    bot.services.slots.reasons |= REASONS
    bot.services.slots.erasing.append(partial(suspending.note_what_stays, bot.club))

    bot.member_menu.add(
        N_("Moderate in Skull King"), members.open_member, for_managers=True
    )
    bot.admin_commands.add(
        "member",
        N_("Suspend a member, or hand one of their seats to a stand-in"),
        members.open_member,
        member=CommandOption(N_("The member to deal with")),
    )
    bot.admin_commands.add(
        "suspended",
        N_("List who is suspended, and lift a suspension"),
        suspending.suspended_command,
    )
