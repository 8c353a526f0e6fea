"""`/skullking settings`: a player's time zone, quiet hours and other preferences.

A player has one set of them for all servers. Start with `handlers`. `finding_zones`
turns a typed place into a time zone, and other features use it too when they need a
person's zone.
"""

from cogs.core.commands import Bot, CommandOption
from cogs.settings import handlers
from cogs.settings.finding_zones import ask_which_zone, autocomplete_zone, find_zone
from cogs.settings.screens.settings import NOTIFY_LABELS, ask_for_zone, zone_form
from presentation.i18n import N_

__all__ = ["ZONE", "ask_for_zone", "ask_which_zone", "find_zone", "setup", "zone_form"]

ZONE = CommandOption(
    N_("A city, a country, an abbreviation or an offset"), suggest=autocomplete_zone
)
"""The description and autocomplete for any slash command's time zone option."""


def setup(bot: Bot) -> None:
    bot.commands.add(
        "settings",
        N_("Your time zone, quiet hours and notifications"),
        handlers.settings_command,
        zone=ZONE,
        quiet=CommandOption(N_("When you sleep, such as 23-07")),
        notify=CommandOption(
            N_("How to tell you that a table waits on you"), choices=NOTIFY_LABELS
        ),
        dm_hand=CommandOption(N_("Send me my hand by DM")),
        cards_as_words=CommandOption(N_("Cards as words, for screen readers")),
    )
