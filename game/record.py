"""The record of a finished game: a JSON document from which anyone can replay and check it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from hashlib import sha256
from typing import Any

import msgspec

from game.deal import SeededDealer
from game.errors import IllegalMove, UnplayableRules
from game.game import Game
from game.moves import Move, decode
from game.options import OPTIONS
from game.rules import Rules

FORMAT = "skullking-record"
VERSION = 2
"""The newest. A record is written in the oldest that knows its rules, so that more can read it."""
_WITH_POINTS = 2
MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class RecordedMove:
    round: int
    seat: int
    kind: str
    payload: str
    by: str = "person"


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
        needed = (
            option.record_version for option in OPTIONS if self.rules.get(option.name)
        )
        version = max(
            self.version, _WITH_POINTS if "points" in self.rules else 1, *needed
        )
        object.__setattr__(self, "version", version)

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


class Flaw(Enum):
    MALFORMED = auto()
    NEWER_VERSION = auto()
    WRONG_SEED = auto()
    BAD_RULES = auto()
    BAD_MOVE = auto()
    UNFINISHED = auto()
    WRONG_TOTALS = auto()


class BadRecord(Exception):
    """For a broken rule, the cause is the `IllegalMove` or `UnplayableRules`."""

    def __init__(self, flaw: Flaw, detail: str = "") -> None:
        super().__init__(flaw.name)
        self.flaw, self.detail = flaw, detail


def seed_hash(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def read_record(text: str) -> Record:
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
    """The game that the record describes, with the seed, every move and the totals checked."""
    if seed_hash(record.seed) != record.seed_hash.lower():
        raise BadRecord(Flaw.WRONG_SEED)
    try:
        game = Game.start(
            Rules.from_json(record.rules), len(record.seats), SeededDealer(record.seed)
        )
    except (UnplayableRules, msgspec.ValidationError) as error:
        raise BadRecord(Flaw.BAD_RULES, str(error)) from error
    for where, move in _moves(record):
        try:
            game = game.apply(move)
        except IllegalMove as error:
            raise BadRecord(Flaw.BAD_MOVE, where) from error
    if not game.finished:
        raise BadRecord(Flaw.UNFINISHED)
    if list(game.totals) != record.totals:
        raise BadRecord(Flaw.WRONG_TOTALS, str(list(game.totals)))
    return game


def _moves(record: Record) -> Iterator[tuple[str, Move]]:
    for number, each in enumerate(record.moves, start=1):
        where = f"{number} (round {each.round}, seat {each.seat}, {each.kind} {each.payload})"
        try:
            yield where, decode(each.round, each.seat, each.kind, each.payload)
        except ValueError as error:
            raise BadRecord(Flaw.BAD_MOVE, where) from error
