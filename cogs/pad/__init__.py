"""A score pad for real tables."""

from functools import partial

from club import pad
from club.pad.pad import KIND
from cogs.core.commands import Bot
from cogs.i18n import N_
from cogs.pad import bonuses, browsing, closing, entering, opening, players  # noqa: F401  (handlers join their routes on import)
from cogs.pad.screens.words import REASONS
from cogs.pad.sender import PadSender


def setup(bot: Bot) -> None:
    services = bot.services
    pad.setup(bot.club)
    services.delivery.senders[KIND] = partial(PadSender, services)
    services.slots.reasons |= REASONS
    services.slots.rule_holders[KIND] = opening.held_rules
    bot.commands.add(
        "pad", N_("Keep the score of a game with real cards"), browsing.home
    )
