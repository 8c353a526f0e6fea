"""`/skullking daily`: a short game against computers, dealt alike to a whole server.

The game uses the same private screen of cards as any other. This package only opens its
table, and shows and shares the result. Start with `handlers`. `posting` has the daily
post that a manager can switch on. The rules are in `club.daily`.
"""

from functools import partial

from club import daily
from cogs.core.commands import Bot
from cogs.core.services import WayIn
from cogs.daily import handlers, posting, screens
from presentation.i18n import N_


def setup(bot: Bot) -> None:
    daily.setup(bot.club)

    # Slots are where a feature adds its own texts and buttons to shared screens.
    slots = bot.services.slots
    slots.ways_in.append(WayIn(screens.panel_button))
    slots.reasons |= screens.REASONS
    slots.origins[daily.deal.KIND] = screens.ORIGIN_WORDS
    slots.first_games.append(screens.play_button)
    slots.server_settings.append(partial(posting.settings_parts, bot.services))

    senders = bot.services.delivery.senders
    senders[daily.post.KIND] = partial(posting.PostSender, bot.services)

    bot.commands.add(
        "daily",
        N_("Three hands against the computer, the same for everyone today"),
        handlers.daily_command,
    )
