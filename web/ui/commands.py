"""The base of the commands that a page's buttons send to the server."""

import msgspec


class Command(msgspec.Struct, frozen=True, tag_field="do", tag=True):
    """A button holds its command as JSON, in the attribute `data-send`."""

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()


class Look(Command, frozen=True):
    """The script sends this by itself, when its page has come into view."""


class OpenPanel(Command, frozen=True):
    panel: str
    topic: str = ""


class ClosePanel(Command, frozen=True):
    pass
