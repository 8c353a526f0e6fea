"""The base of the commands that a page's buttons send to the server."""

from enum import StrEnum

import msgspec


class Command(msgspec.Struct, frozen=True, tag_field="do", tag=True):
    """A button holds its command as JSON, in the attribute `data-send`."""

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()


class Look(Command, frozen=True):
    """The script sends this by itself, when its page has come into view."""


class Panel(StrEnum):
    """What can be opened over the table. A tool's icon has its panel's name."""

    LAST_TRICK = "trick"
    SCORES = "scores"
    RULES = "rules"
    CARD = "card"
    HINT = "hint"
    ORDERS = "orders"
    UNDEALT = "undealt"
    REACTIONS = "react"
    REVIEW = "review"
    REMARK = "remark"


class OpenPanel(Command, frozen=True):
    panel: Panel
    topic: str = ""
    """A topic of the rules, or a card's id."""


class ClosePanel(Command, frozen=True):
    pass
