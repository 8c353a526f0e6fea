"""Comparing the names of guests, who are on a score pad without a Discord account."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol, Self, TypeVar

from club.people.names import make_distinct


class _Seated(Protocol):
    """A `PadPlayer` or a `ListedPlayer`."""

    @property
    def name(self) -> str: ...

    @property
    def user_id(self) -> int | None: ...

    def _replace(self, *, name: str) -> Self: ...


Seated = TypeVar("Seated", bound=_Seated)


def is_guest(player: _Seated) -> bool:
    """Return whether the player has a name but no account. The erased have neither."""
    return bool(player.name) and player.user_id is None


def name_key(name: str) -> str:
    """Return a text that is equal for two spellings that differ only in their case."""
    return unicodedata.normalize("NFKC", name).casefold()


def usual_name(names: Iterable[str]) -> str:
    """Return the commonest of the names, or the first of those that are as common."""
    ((name, _count),) = Counter(names).most_common(1)
    return name


def number_namesakes(players: Sequence[Seated]) -> list[Seated]:
    """Return the players, with a name such as "Sam (2)" where a guest's is repeated.

    The number becomes part of the name, and so follows the guest to any other seat.
    """
    taken_keys = set()
    numbered = list(players)
    for seat, player in enumerate(players):
        if not is_guest(player):
            continue
        if name_key(player.name) in taken_keys:
            all_names = dict(enumerate(other.name for other in players))
            numbered[seat] = player._replace(name=make_distinct(all_names)[seat])
        taken_keys.add(name_key(numbered[seat].name))
    return numbered
