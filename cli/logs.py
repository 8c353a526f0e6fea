"""Setting up logging, with tokens blanked out wherever they turn up."""

import logging
import re

# An interaction's token is part of the address to which its answers are sent.
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"]+")

# These messages of discord.py are dropped. The first warns that voice will not work,
# which this bot does not use. The second notes each login, and would only distract from
# our own message when a token is rejected.
_UNWANTED_MESSAGES = ("voice will NOT", "using static token")


def set_up_logging(level: str, token: str = "") -> None:
    """Log to standard error at this level, with `token` blanked out."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))

    # Libraries never log at DEBUG, where they would print whole messages and SQL
    # values, which show hands and bids.
    library_level = max(logging.INFO, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=library_level, handlers=[handler], force=True)
    for our_package in ("cli", "cogs", "web", "club"):
        logging.getLogger(our_package).setLevel(level)
    logging.getLogger("discord.client").addFilter(_is_wanted)


def _is_wanted(record: logging.LogRecord) -> bool:
    message = record.getMessage()
    return not any(unwanted in message for unwanted in _UNWANTED_MESSAGES)


class RedactingFormatter(logging.Formatter):
    """A formatter that blanks out the bot's token and those of interactions."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        text = _TOKEN_IN_URL.sub(r"\1[token]", text)
        if self._token:
            text = text.replace(self._token, "[token]")
        return text
