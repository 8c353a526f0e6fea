"""The record of a finished game, a JSON document that anyone can replay and check.

Its format is described in `docs/stable-surface.md`.
"""

from dataclasses import dataclass
from enum import Enum, auto
from hashlib import sha256
from typing import Any

import msgspec

from game.deal import SeededDealer
from game.errors import IllegalMove, UnplayableRules
from game.game import Game
from game.moves import decode
from game.options import OPTIONS
from game.rules import Rules

FORMAT = "skullking-record"
VERSION = 2
"""The newest version of the format.

A record is written in the oldest version that knows its rules, so that older programs
can read as many records as possible.
"""
_FIRST_VERSION_WITH_POINTS = 2
MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class RecordedMove:
    round: int
    seat: int
    kind: str
    payload: str
    by: str = "person"
    """Who or what made the move, such as a standing order or a stand-in."""


@dataclass(frozen=True, kw_only=True)
class Record:
    format: str = FORMAT
    version: int = 1
    table: str = ""
    rules: dict[str, Any]
    seed: str
    seed_hash: str
    seats: list[str]
    totals: list[int]
    moves: list[RecordedMove]

    def __post_init__(self) -> None:
        """Increase the version, if need be, to the first that knows all the rules."""
        version = max(self.version, 1)
        has_custom_point_values = "points" in self.rules
        if has_custom_point_values:
            version = max(version, _FIRST_VERSION_WITH_POINTS)
        for option in OPTIONS:
            if self.rules.get(option.name):
                version = max(version, option.record_version)
        # The dataclass is frozen, so a plain assignment would be refused.
        object.__setattr__(self, "version", version)

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


class Flaw(Enum):
    """What is wrong with a record."""

    MALFORMED = auto()
    NEWER_VERSION = auto()
    WRONG_SEED = auto()
    BAD_RULES = auto()
    BAD_MOVE = auto()
    UNFINISHED = auto()
    WRONG_TOTALS = auto()


class BadRecord(Exception):
    """A record cannot be read, or does not describe a real game.

    If it breaks a rule, `__cause__` is the `IllegalMove` or the `UnplayableRules`.
    """

    def __init__(self, flaw: Flaw, detail: str = "") -> None:
        super().__init__(flaw.name)
        self.flaw = flaw
        self.detail = detail


def seed_hash(seed: str) -> str:
    """Return the hash that a table shows at the start, to prove its shuffle later."""
    return sha256(seed.encode()).hexdigest()


def read_record(text: str) -> Record:
    """Parse a record without replaying it. Raise `BadRecord` if that fails."""
    try:
        document = msgspec.json.decode(text, type=dict[str, Any])
        if document.get("format") != FORMAT:
            raise BadRecord(Flaw.MALFORMED, f'"format" is not "{FORMAT}"')
        if msgspec.convert(document.get("version"), int) > VERSION:
            raise BadRecord(Flaw.NEWER_VERSION)
        return msgspec.convert(document, Record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadRecord(Flaw.MALFORMED, str(error)) from error


def verify(record: Record) -> Game:
    """Replay the record and return its game.

    Raise `BadRecord` unless the seed, every move and the totals are all right.
    """
    if seed_hash(record.seed) != record.seed_hash.lower():
        raise BadRecord(Flaw.WRONG_SEED)

    try:
        rules = Rules.from_json(record.rules)
        game = Game.start(rules, len(record.seats), SeededDealer(record.seed))
    except (UnplayableRules, msgspec.ValidationError) as error:
        raise BadRecord(Flaw.BAD_RULES, str(error)) from error

    for number, recorded in enumerate(record.moves, start=1):
        game = _apply_recorded_move(game, number, recorded)

    if not game.finished:
        raise BadRecord(Flaw.UNFINISHED)
    if list(game.totals) != record.totals:
        raise BadRecord(Flaw.WRONG_TOTALS, str(list(game.totals)))
    return game


def _apply_recorded_move(game: Game, number: int, recorded: RecordedMove) -> Game:
    description = (
        f"{number} (round {recorded.round}, seat {recorded.seat}, "
        f"{recorded.kind} {recorded.payload})"
    )
    try:
        move = decode(recorded.round, recorded.seat, recorded.kind, recorded.payload)
    except ValueError as error:
        raise BadRecord(Flaw.BAD_MOVE, description) from error
    try:
        return game.apply(move)
    except IllegalMove as error:
        raise BadRecord(Flaw.BAD_MOVE, description) from error
