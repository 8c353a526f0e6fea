"""The daily deal."""

from club import daily
from cogs.core.commands import Bot
from cogs.daily import handlers, screens
from cogs.i18n import N_


def setup(bot: Bot) -> None:
    daily.setup(bot.club)
    slots, about = (
        bot.services.slots,
        N_("Three hands against the computer, the same for everyone today"),
    )
    slots.reasons |= screens.REASONS
    slots.origins[daily.deal.KIND] = screens.WORDS
    slots.first_games.append(screens.invitation)
    bot.commands.add("daily", about, lambda tap: handlers.todays_deal(tap))
