"""Discord's developer portal: the steps to a token, and settings that break the bot."""

from cli.branding import NAME
from cli.settings import PORTAL_URL
from cli.setup.application import Application

STEPS_TO_A_TOKEN = f"""
Discord gives every bot a secret password, which is called its token. To get one:

  1. Open {PORTAL_URL} and sign in.
  2. Choose New Application, name it (say, {NAME}), and choose Create.
     If you have made one for this bot before, open that instead.
  3. Choose Bot in the menu on the left. Leave the switches there as they are.
  4. Choose Reset Token, confirm, and then choose Copy.

The portal shows the token only once, so leave that page open for now. Give the
token to nobody, since whoever has it controls your bot."""

_GUILD_INSTALL = "0"  # This is Discord's key for installing an application in a server.


def find_breaking_settings(application: Application) -> list[str]:
    """Return a paragraph for each setting that would break the bot, with its cure."""
    pages = f"{PORTAL_URL}/{application.id}"
    problems = []
    if application.interactions_endpoint_url:
        problems.append(
            "An Interactions Endpoint URL is set, so Discord sends every command and "
            "tap there, and none to this bot. Unless another program needs it, empty "
            f"that field under General Information: {pages}/information"
        )
    if application.bot_require_code_grant:
        problems.append(
            '"Requires OAuth2 Code Grant" is on, so the invite link cannot add the bot '
            f"to a server. Switch it off under Bot: {pages}/bot"
        )
    install_contexts = application.integration_types_config
    if install_contexts and _GUILD_INSTALL not in install_contexts:
        problems.append(
            '"Guild Install" is off, so the bot cannot be added to a server. Tick it '
            f"under Installation, in Installation Contexts: {pages}/installation"
        )
    return problems
