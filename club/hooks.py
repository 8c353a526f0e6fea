"""The hooks by which a feature looks after its own data about players and servers.

The hooks in the life of a table are in `club/tables/hooks.py`.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from club.changes.commits import Write
from club.refusals import Barred
from club.store.database import Database

SeenHook = Callable[[Database, int, int, str], Iterable[Write]]
"""A function that takes a server's id, a user's id, and the user's name there."""

ExportHook = Callable[[Database, int, int | None], Awaitable[dict[str, Any]]]
"""A function that takes a player's id and a server's id, or None for all servers."""

ErasingHook = Callable[[int, int], Awaitable[object]]
"""A function that takes a player's id and their Discord id."""

ServerHook = Callable[[int], Iterable[Write]]
"""A function that takes a server's id, and returns writes to save with a change."""

PlayerPair = frozenset[int]
"""The ids of two players, in no order."""

PairsHook = Callable[[Mapping[int, int]], Awaitable[set[PlayerPair]]]
"""A function that takes Discord ids by player id, and returns pairs of the players."""

NUMBERS_ONLY = ""
"""The entry in `Hooks.erased` for a database table that needs no erasing.

Such a table holds only the player's id, which identifies nobody after the erasure.
"""


@dataclass
class Hooks:
    seen: list[SeenHook] = field(default_factory=list)
    """Each returns the writes that follow from a user's use of the bot in a server.

    They run at every press of a button, so they may query only with the quick
    `Database.look_up`.
    """
    waiting: list[Callable[[int], Awaitable[int]]] = field(default_factory=list)
    """Each takes a server's id, and returns how many people wait there for a game."""
    waiting_changed: list[ServerHook] = field(default_factory=list)
    """These run when somebody starts or stops waiting for a game in a server."""
    kept_apart: list[PairsHook] = field(default_factory=list)
    """Each returns the pairs of waiting players whom a queue must not seat together."""
    kept_apart_changed: list[Callable[[int], Iterable[Write]]] = field(
        default_factory=list
    )
    """Each takes the id of a player whose pairs have changed, and returns writes."""
    language_changed: list[ServerHook] = field(default_factory=list)
    """These run when a manager sets the language of a server's public messages."""
    bars: list[Callable[[int, int], Barred | None]] = field(default_factory=list)
    """Each takes a server's id and a user's, and returns any bar on their playing.

    They may query only with the quick `Database.look_up`. `club/bars.py` asks them.
    """
    barred: list[Callable[[int, int], Awaitable[object]]] = field(default_factory=list)
    """Each is called with a server's id and a user's, once that user has been barred.

    By then they are withdrawn from all that `club.changes` knows, as if they had left
    the server. After a crash, a hook may be called again for the same bar.
    """
    exported: list[ExportHook] = field(default_factory=list)
    """Each returns what its feature has stored about a player, for their download."""
    erasure_requested: list[Callable[[int], Awaitable[None]]] = field(
        default_factory=list
    )
    """Each is called with the id of a user who asks for erasure, player or not.

    It erases what others have stored about them, and must make that outlast a restore.
    """
    erasure_begun: list[Callable[[int], None]] = field(default_factory=list)
    """Each is called with a user's id at the very start of their erasure."""
    erasing: list[ErasingHook] = field(default_factory=list)
    """Each is called during an erasure, while the Discord id is still known."""
    erased: dict[str, str] = field(default_factory=dict)
    """For each database table with player ids, SQL that erases the id given as ?1."""
    purged: list[str] = field(default_factory=list)
    """The SQL that deletes the rest of server ?1's data, after its game tables."""
    restored: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """Each is called after a backup is restored, to repeat changes that must last.

    The deletion of a score pad is such a change. A feature notes these changes in the
    ledger, which is in `club/store/ledger.py`.
    """
