"""Whose a timer or a message is: a table's, a season's, or anything else's."""

from typing import NamedTuple


class Owner(NamedTuple):
    kind: str
    key: str

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"
