"""Finished games: the list, replays and records."""

from cogs.core.commands import Bot, Input
from cogs.history import handlers
from cogs.history.screens import winners
from cogs.i18n import N_

__all__ = ["setup", "winners"]


def setup(bot: Bot) -> None:
    player = Input(N_("Only this player's games"))
    bot.commands.add(
        "history",
        N_("Finished games, to replay or download"),
        handlers.command,
        player=player,
    )
