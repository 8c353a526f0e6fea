"""`/skullking history`: the list of finished games, their replays and their records.

A replay shows a game trick by trick, with all hands open. A record is a file of all its
moves. Start with `handlers`. The list of games comes from `club.league.history`.
"""

from cogs.core.commands import Bot, CommandOption
from cogs.history import handlers
from cogs.history.screens import standings_label
from presentation.i18n import N_

__all__ = ["setup", "standings_label"]


def setup(bot: Bot) -> None:
    bot.commands.add(
        "history",
        N_("Finished games, to replay or download"),
        handlers.history_command,
        player=CommandOption(N_("Only this player's games")),
    )
