"""`/skullking avoid`: a player's private list of people not to play with.

Start with `handlers`. The rules are in `club.avoiding`.
"""

from club import avoiding
from cogs.avoiding import handlers, screens
from cogs.core.commands import Bot
from presentation.i18n import N_


def setup(bot: Bot) -> None:
    avoiding.setup(bot.club)
    bot.services.slots.reasons |= screens.REASONS
    bot.commands.add(
        "avoid",
        N_("Your private list of people not to play with"),
        handlers.avoid_command,
    )
    bot.member_menu.add(N_("Avoid in Skull King"), handlers.avoid_member)
