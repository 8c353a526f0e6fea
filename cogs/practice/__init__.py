"""Play now: a private practice game against computers, dealt with one tap.

The game uses the same hand as any other. This package only deals or finds its table,
and has the screen that sets up the next game. Start with `handlers`. The rules are in
`club.practice`.
"""

from club import practice
from cogs.core.commands import Bot
from cogs.core.services import WayIn
from cogs.practice import handlers, routes, screens
from cogs.practice.screens import play_now_button

__all__ = ["play_now_button", "setup"]


def setup(bot: Bot) -> None:
    practice.setup(bot.club)

    slots = bot.services.slots
    slots.origins[practice.games.KIND] = screens.ORIGIN_WORDS
    slots.rule_holders[routes.RULE_HOLDER] = handlers.load_held_rules
    slots.ways_in.append(WayIn(play_now_button))
    slots.first_games.append(play_now_button)
