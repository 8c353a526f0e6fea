"""The key under which a timer or a message is stored."""

from typing import NamedTuple


class Owner(NamedTuple):
    """The thing that a timer or a message belongs to, such as a table or a season."""

    kind: str
    key: str
    """The id of the thing among those of its kind."""

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"
