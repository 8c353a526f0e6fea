"""A server's defaults and its open tables, for its managers."""

from cogs.admin.check import check
from cogs.admin.handlers import held_rules, list_tables, save_settings, show_settings
from cogs.admin.routes import SERVER
from cogs.core.commands import Bot
from cogs.i18n import N_

__all__ = ["save_settings", "setup", "show_settings"]


def setup(bot: Bot) -> None:
    bot.services.slots.rule_holders[SERVER] = held_rules
    bot.admin_commands.add(
        "settings",
        N_("Default rules and pace, allowed channels and language"),
        show_settings,
    )
    bot.admin_commands.add(
        "tables", N_("List the open tables, and end one"), lambda tap: list_tables(tap)
    )
    bot.admin_commands.add(
        "check", N_("Try each thing that a game needs in this channel"), check
    )
