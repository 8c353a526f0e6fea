"""The rules screen, on which house rules are changed, and a server's saved presets.

A preset is a set of rules that is saved under a name. One screen serves everything that
holds rules: a lobby, an event, a score pad (for a game with real cards) or a server's
defaults. The feature that owns such a holder registers it in `Slots.rule_holders`.
Every id here then names the holder by its `kind`, such as "lobby", and its `key`, such
as the lobby's id.

Start with `screens.rules` for what is shown, and `handlers` for what each control does.
"""

from cogs.core.commands import Bot
from cogs.house import handlers  # noqa: F401  (handlers join their routes on import)
from cogs.house.screens.forms import REASONS


def setup(bot: Bot) -> None:
    bot.services.slots.reasons |= REASONS
