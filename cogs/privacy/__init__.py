"""Showing, exporting and deleting what is stored about a player."""

from club import privacy
from cogs.core.commands import Bot
from cogs.i18n import N_
from cogs.privacy import handlers


def setup(bot: Bot) -> None:
    privacy.setup(bot.club)
    bot.commands.add(
        "privacy",
        N_("See, download or delete what is stored about you"),
        handlers.overview,
    )
