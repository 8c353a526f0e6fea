"""Picking a table's people from a queue, while some of them must be kept apart."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Protocol, TypeVar

from club.hooks import PlayerPair


class HasPlayer(Protocol):
    @property
    def player_id(self) -> int: ...


Candidate = TypeVar("Candidate", bound=HasPlayer)


class KeptApart:
    """The pairs of players who must not get one table. No screen may show them."""

    def __init__(self, pairs: Collection[PlayerPair] = ()) -> None:
        self._pairs = pairs

    def allows(self, group: Sequence[HasPlayer]) -> bool:
        """Return whether all these people may sit together."""
        return not any(self._holds(*pair) for pair in combinations(group, 2))

    def who_may_sit_with(
        self, person: HasPlayer, candidates: Sequence[Candidate]
    ) -> list[Candidate]:
        """Return those who may sit with the person, which includes that person."""
        return [other for other in candidates if not self._holds(person, other)]

    def first_group(
        self, candidates: Sequence[Candidate], size: int
    ) -> list[Candidate] | None:
        """Return that many who may all sit together, preferring earlier candidates."""
        if size == 0:
            return []
        for index, first in enumerate(candidates):
            later = self.who_may_sit_with(first, candidates[index + 1 :])
            others = self.first_group(later, size - 1)
            if others is not None:
                return [first, *others]
        return None

    def _holds(self, one: HasPlayer, other: HasPlayer) -> bool:
        return frozenset({one.player_id, other.player_id}) in self._pairs
