"""Comparing the names of guests, who are on a score pad without a Discord account."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol

from club.people.names import make_distinct


class _Seated(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def is_guest(self) -> bool: ...


def name_key(name: str) -> str:
    """Return a text that is equal for two spellings that differ only in their case."""
    return unicodedata.normalize("NFKC", name).casefold()


def usual_name(names: Iterable[str]) -> str:
    """Return the commonest of the names, or the first of those that are as common."""
    ((name, _count),) = Counter(names).most_common(1)
    return name


def number_namesakes(players: Sequence[_Seated]) -> dict[int, str]:
    """Return a name such as "Sam (2)" for each seat that repeats an earlier guest's.

    The number becomes part of the name, and so follows the guest to any other seat.
    """
    taken_keys = set()
    numbered_names = {}
    for seat, player in enumerate(players):
        if not player.is_guest:
            continue
        name = player.name
        if name_key(name) in taken_keys:
            all_names = dict(enumerate(other.name for other in players))
            name = make_distinct(all_names)[seat]
            numbered_names[seat] = name
        taken_keys.add(name_key(name))
    return numbered_names
