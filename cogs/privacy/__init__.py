"""`/skullking privacy`: showing, downloading and deleting what is stored on a player.

Start with `handlers`. The export and the erasure themselves are in `club.privacy`.
"""

from club import privacy
from cogs.core.commands import Bot
from cogs.privacy import handlers
from presentation.i18n import N_


def setup(bot: Bot) -> None:
    privacy.setup(bot.club)
    bot.commands.add(
        "privacy",
        N_("See, download or delete what is stored about you"),
        handlers.show_overview,
    )
