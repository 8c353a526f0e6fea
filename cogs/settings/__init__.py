"""A player's own settings."""

from cogs.core.commands import Bot, Input
from cogs.i18n import N_
from cogs.settings import handlers
from cogs.settings.finding_zones import ask_which_zone, find_zone, zone_suggestions
from cogs.settings.screens.settings import NOTIFY, ask_for_zone, zone_form

__all__ = ["ZONE", "ask_for_zone", "ask_which_zone", "find_zone", "setup", "zone_form"]

ZONE = Input(
    N_("A city, a country, an abbreviation or an offset"), suggest=zone_suggestions
)


def setup(bot: Bot) -> None:
    bot.commands.add(
        "settings",
        N_("Your time zone, quiet hours and notifications"),
        handlers.command,
        zone=ZONE,
        quiet=Input(N_("When you sleep, such as 23-07")),
        notify=Input(N_("How to tell you that a table waits on you"), NOTIFY),
        dm_hand=Input(N_("Send me my hand by DM")),
        cards_as_words=Input(N_("Cards as words, for screen readers")),
    )
