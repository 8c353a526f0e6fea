"""`/skullking-admin`: a server's settings and open tables, for its managers.

Start with `handlers`, which has the settings and the list of tables. `check` tries out
a channel, and reports on whatever would get in the way of a game there.

A manager is a member with the Manage Server permission. A server can open these
commands to anyone, so each handler checks for itself that the caller is a manager, by
reading `tap.managed_guild_id`.
"""

from cogs.admin import handlers, routes
from cogs.admin.check import check_channel
from cogs.admin.handlers import show_settings
from cogs.core.commands import Bot
from presentation.i18n import N_

__all__ = ["setup", "show_settings"]


def setup(bot: Bot) -> None:
    bot.services.slots.rule_holders[routes.SERVER] = handlers.load_default_rules
    bot.admin_commands.add(
        "settings",
        N_("Default rules and pace, allowed channels and language"),
        handlers.open_settings,
    )
    bot.admin_commands.add(
        "tables", N_("List the open tables, and end one"), handlers.tables_command
    )
    bot.admin_commands.add(
        "check", N_("Try each thing that a game needs in this channel"), check_channel
    )
