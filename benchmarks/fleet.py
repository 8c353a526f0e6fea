"""A database full of games in progress. A few games are played, and copied at every stage.

This is the only part of the load benchmark that imports `club`.
"""

import itertools
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from club.clocks.sql import HEARTBEAT
from club.clocks.timers import Timer
from club.people.players import Caller, ClubPlayer, Person, Preferences
from club.store.database import keep, open_database
from club.tables import lobby, play, upkeep
from club.tables import sql as tables
from club.tables.change import Change, World
from club.tables.messages import TableTopic, wanted_messages
from club.tables.pace import Pace
from club.tables.table import Table
from game.moves import Bid, Decision, Owed, Play

PLAYERS = 4
GAMES_A_PACE = 10
# These players have no quiet hours, so that the time of day changes nothing.
_PREFERENCES = '{"zone":"UTC","quiet":{"start":0,"end":0}}'
# The stand-in for Discord counts its own ids from far above this.
_FIRST_MESSAGE_ID = 1 << 40


class Place(NamedTuple):
    guild: int
    channel: int


class SeededTable(NamedTuple):
    id: str
    place: Place
    users: list[int]
    next_user: int
    """Someone whom the table waits on."""
    next_button: str
    """The id of a button that makes a legal move for them."""
    message_ids: list[int]
    """The messages that the bot believes it has sent for this table."""


class _Stage(NamedTuple):
    """A game in progress, with all the moves that led to it and one that could come next."""

    change: Change
    next_move: Bid | Play


async def fill(
    path: Path, places_by_pace: dict[str, list[Place]]
) -> dict[str, list[SeededTable]]:
    """Create a database with a game of four in each place, and return the tables by pace."""
    async with open_database(path):
        pass
    table_numbers = itertools.count()
    message_ids = itertools.count(_FIRST_MESSAGE_ID)
    seeded: dict[str, list[SeededTable]] = {}
    with closing(sqlite3.connect(path)) as connection, connection:
        now = time.time()
        # The bot takes the time since its last heartbeat for an outage, so no clock runs until it starts.
        connection.execute(*keep(HEARTBEAT, now))
        for pace, places in places_by_pace.items():
            stages = _spread_of_stages(Pace(pace), len(places), now)
            seeded[pace] = [
                _save_copy(connection, stage, next(table_numbers), place, message_ids)
                for stage, place in zip(stages, places, strict=True)
            ]
    return seeded


def make_fresh(path: Path) -> None:
    """Record the time since the database was filled as an outage that has already been dealt with.

    Otherwise the bot would take it for a long outage, and redraw every table before the run could begin.
    """
    with closing(sqlite3.connect(path)) as connection, connection:
        now = time.time()
        connection.execute(
            "INSERT INTO outages SELECT value, ? FROM meta WHERE key = ?",
            (now, HEARTBEAT),
        )
        connection.execute(*keep(HEARTBEAT, now))


def _spread_of_stages(pace: Pace, count: int, now: float) -> list[_Stage]:
    """Return that many games, spread evenly from the first bid to the last trick, in a random order."""
    if count == 0:
        return []
    stages = [
        stage
        for seed in range(GAMES_A_PACE)
        for stage in _stages_of_a_game(pace, seed, now)
    ]
    stages.sort(key=lambda stage: len(stage.change.moves))
    chosen = [stages[index * len(stages) // count] for index in range(count)]
    Random(1).shuffle(chosen)
    return chosen


def _stages_of_a_game(pace: Pace, seed: int, now: float) -> Iterator[_Stage]:
    """Play ten rounds at random, and yield the game before each live move, or before each async visit."""
    rng = Random(seed)
    change = _dealt(pace, rng, now)
    while not change.table.status.over:
        owed = rng.choice(change.table.running_game.owed())
        move = _random_move(change.table, owed, rng)
        yield _Stage(_left_alone(change), move)
        _make_move(change, move)
        if pace is not Pace.LIVE:
            _finish_visit(change, owed.seat, rng)


def _dealt(pace: Pace, rng: Random, now: float) -> Change:
    preferences = msgspec.json.decode(_PREFERENCES, type=Preferences)
    people = [
        Person(ClubPlayer(user, user, preferences), f"user{user}")
        for user in range(1, PLAYERS + 1)
    ]
    table = lobby.new_table(0, 0, people[0], now, rng)
    table.terms.pace = pace
    change = Change(table, now, World(rng=rng))
    for person in people[1:]:
        lobby.join(change, person)
    lobby.deal(change)
    upkeep.settle(change)
    return change


def _random_move(table: Table, owed: Owed, rng: Random) -> Bid | Play:
    round_ = table.running_game.round(owed.round)
    if owed.decision is Decision.BID:
        return Bid(owed.round, owed.seat, rng.randint(0, round_.size))
    return Play(owed.round, owed.seat, rng.choice(round_.playable(owed.seat)))


def _make_move(change: Change, move: Bid | Play) -> None:
    caller = Caller(change.table.seats[move.seat].occupants[0])
    if isinstance(move, Bid):
        play.bid(change, caller, move.round, move.tricks)
    else:
        play.play(
            change, caller, move.round, _trick_number(change.table, move), move.card
        )
    upkeep.settle(change)


def _finish_visit(change: Change, seat: int, rng: Random) -> None:
    """Make every move that waits on the seat."""
    while not change.table.status.over:
        waiting = [
            owed for owed in change.table.running_game.owed() if owed.seat == seat
        ]
        if not waiting:
            return
        _make_move(change, _random_move(change.table, waiting[0], rng))


def _left_alone(change: Change) -> Change:
    """Return a copy in which everyone has been away for a while, so that an async turn is pinged."""
    copied = Change(
        change.table.copy(), change.now, change.world, moves=list(change.moves)
    )
    for seat in copied.table.seats:
        seat.visits.active_at = 0
    upkeep.settle(copied)
    return copied


def _trick_number(table: Table, move: Play) -> int:
    return len(table.running_game.round(move.round).tricks) + 1


def _save_copy(
    connection: sqlite3.Connection,
    stage: _Stage,
    number: int,
    place: Place,
    message_ids: Iterator[int],
) -> SeededTable:
    table = _copy(stage.change.table, number, place)
    users = [seat.occupants[0] for seat in table.seats]
    players = [(user, user, _PREFERENCES) for user in users]
    connection.executemany(
        "INSERT INTO players (id, user_id, preferences) VALUES (?, ?, ?)", players
    )
    moves = [
        made._replace(player_id=users[made.move.seat]) for made in stage.change.moves
    ]
    for statement in tables.save(None, replace(stage.change, table=table, moves=moves)):
        connection.execute(*statement)
    connection.execute(*Timer(table.owner, table.times.wake_at).statement)
    sent = _save_messages(connection, table, message_ids)
    next_user = users[stage.next_move.seat]
    return SeededTable(
        table.id, place, users, next_user, _button_id(table, stage.next_move), sent
    )


def _copy(original: Table, number: int, place: Place) -> Table:
    """Return the same game in another place, with people of its own."""
    offset = number * PLAYERS
    table = original.copy()
    table.id = f"{number:016x}"
    table.guild_id, table.place.channel_id = place
    table.host = offset + original.host
    table.lobby.rules_by = table.host
    table.people = {}
    for original_id, person in original.people.items():
        user = offset + original_id
        table.people[user] = Person(
            replace(person.player, id=user, user_id=user), f"user{user}"
        )
    for seat in table.seats:
        seat.occupants = (offset + seat.occupants[0],)
    return table


def _save_messages(
    connection: sqlite3.Connection, table: Table, message_ids: Iterator[int]
) -> list[int]:
    """Record the table's messages as sent, and return their ids."""
    sent = []
    for purpose in wanted_messages(table):
        if purpose.topic == TableTopic.START:
            continue
        sent.append(next(message_ids))
        connection.execute(
            """INSERT INTO messages (kind, key, topic, number, player_id, by_dm, sent, channel_id, message_id)
               VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?)""",
            (*table.owner, *purpose, table.place.channel_id, sent[-1]),
        )
    return sent


def _button_id(table: Table, move: Bid | Play) -> str:
    if isinstance(move, Bid):
        return f"bid:{table.id}:{move.round}:{move.tricks}"
    return f"play:{table.id}:{move.round}:{_trick_number(table, move)}:{move.card.id}"
