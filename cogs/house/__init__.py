"""One screen for every rule: of a lobby, an event or a server's defaults. And a server's own presets."""

from cogs.core.commands import Bot
from cogs.house import handlers  # noqa: F401  (handlers join their routes on import)
from cogs.house.screens.forms import REASONS


def setup(bot: Bot) -> None:
    bot.services.slots.reasons |= REASONS
