"""The way from Discord to the card table in the browser."""

from club import browser
from cogs.core.commands import Bot


def setup(bot: Bot) -> None:
    # This runs even if the page is off. It may have been on before, and what was stored
    # then must still be exported, erased and deleted in time.
    browser.setup(bot.club, bot.services.api.is_member)
