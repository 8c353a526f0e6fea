"""Open table: the way from Discord to the card table in the browser.

Start with `handlers`. `club.browser` keeps who is signed in, and the page itself is
in `web`.
"""

from club import browser
from cogs.browser import handlers, screens  # noqa: F401
from cogs.core.commands import Bot


def setup(bot: Bot) -> None:
    # This runs even if the page is off. It may have been on before, and what was stored
    # then must still be exported, erased and deleted in time.
    browser.setup(bot.club, bot.services.api.is_member)
    if bot.services.runtime.web_url:
        bot.services.slots.game_buttons.append(screens.open_table_button)
