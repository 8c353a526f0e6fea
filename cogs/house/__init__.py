"""The rules screen, on which house rules are changed, and a server's saved presets.

One screen serves every holder of rules: a lobby, an event, a score pad or a server's
defaults. The feature that owns a holder registers it in `Slots.rule_holders`. Every id
here then names the holder by its `kind`, such as "lobby", and its `key`, such as the
lobby's id.

Start with `screens.rules` for what is shown, and `handlers` for what each control does.
"""

from cogs.core.commands import Bot
from cogs.house import handlers  # noqa: F401  (handlers join their routes on import)
from cogs.house.screens.forms import REASONS


def setup(bot: Bot) -> None:
    bot.services.slots.reasons |= REASONS
