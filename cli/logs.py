"""Logging, with tokens blanked out wherever they turn up."""

import logging
import re

# An interaction's token is in the address of its answers.
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"]+")


class RedactingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _TOKEN_IN_URL.sub(r"\1[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def set_up_logging(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    # Libraries stay above DEBUG, where they would print whole messages and SQL values: hands and bids.
    libraries = max(logging.INFO, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=libraries, handlers=[handler], force=True)
    for ours in ("cli", "cogs", "club"):
        logging.getLogger(ours).setLevel(level)
    logging.getLogger("discord.client").addFilter(_is_news)


def _is_news(record: logging.LogRecord) -> bool:
    """This bot has no use for voice, and a rejected token should be the only thing said about it."""
    return not any(
        noise in record.getMessage()
        for noise in ("voice will NOT", "using static token")
    )
