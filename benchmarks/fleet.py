"""A database full of open tables, for the load benchmark. A hundred games are played, and then copied."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from club.clocks.timers import Timer
from club.people.players import Person, Player, Preferences
from club.store.database import open_database
from club.tables import lobby, play, upkeep
from club.tables import sql as tables
from club.tables.change import Change, World
from club.tables.messages import Topic, wanted_messages
from club.tables.pace import Limits, Pace
from club.tables.table import Author, Table
from game.moves import Bid
from tests.support.cards import random_move
from tests.support.loopback import Discord, Posted

TEMPLATES = 100
TAPS_AHEAD = 8
PLAYERS = 4
_PREFERENCES = '{"zone":"UTC","quiet":{"start":0,"end":0}}'


class Seated(NamedTuple):
    guild: int
    channel: int
    taps: list[tuple[int, str]]
    """The user and the id of each of its next moves."""


def _template(number: int) -> tuple[Change, list[tuple[int, str]]]:
    """A ten-round game of four at a random point. A tenth are live."""
    rng, now = Random(number), time.time()
    preferences = msgspec.json.decode(_PREFERENCES, type=Preferences)
    people = [Person(Player(each, each, preferences), f"Player {each}") for each in range(1, PLAYERS + 1)]
    table = lobby.new_table(0, 0, people[0], now, rng)
    table.pace = Pace.LIVE if number % 10 == 0 else (Pace.AT_ONCE, Pace.BY_ROUND)[number % 2]
    table.limits = Limits(move_seconds=600)
    change = Change(table, now, World(rng=rng))
    for person in people[1:]:
        lobby.join(change, person)
    lobby.deal(change)

    def step(change: Change) -> tuple[int, str]:
        game = change.table.running_game
        move = random_move(game, rng)
        play.attend(change, move.seat)
        change.move(move, Author.PERSON)
        upkeep.settle(change)
        trick = len(game.round(move.round).tricks) + 1
        tap = (
            f"bid:{{}}:{move.round}:{move.tricks}"
            if isinstance(move, Bid)
            else f"play:{{}}:{move.round}:{trick}:{move.card.id}"
        )
        return change.table.seats[move.seat].holder, tap

    for _ in range(rng.randrange(1, 205)):
        step(change)
    for seat in table.seats:
        seat.active_at = 0  # They have gone, so the turn that a tap passes on is pinged.
    upkeep.settle(change)
    ahead = Change(table.copy(), now, change.world)
    return change, [step(ahead) for _ in range(TAPS_AHEAD)]


def _copy(template: Table, number: int, guild: int, channel: int) -> Table:
    first = number * PLAYERS
    table = replace(template.copy(), id=f"{number:016x}", guild_id=guild, channel_id=channel, host=first + 1)
    table.people = {
        first + key: replace(person, player=replace(person.player, id=first + key, user_id=first + key))
        for key, person in template.people.items()
    }
    for seat in table.seats:
        seat.occupants = (first + seat.occupants[0],)
    return table


async def fill(path: Path, discord: Discord, count: int) -> list[Seated]:
    """Every message that the tables should have is also put up in the stand-in."""
    async with open_database(path):
        pass
    templates, guilds, fleet = [_template(each) for each in range(TEMPLATES)], list(discord.guilds), []
    with closing(sqlite3.connect(path)) as connection, connection:
        players = [(each, each, _PREFERENCES) for each in range(1, count * PLAYERS + 1)]
        connection.executemany("INSERT INTO players VALUES (?, ?, ?)", players)
        for number in range(count):
            (change, taps), guild = templates[number % TEMPLATES], guilds[number % len(guilds)]
            table = _copy(change.table, number, guild, discord.guilds[guild][number // len(guilds)])
            for statement in tables.save(None, replace(change, table=table)):
                connection.execute(*statement)
            connection.execute(*Timer(table.owner, table.wake_at).statement)
            for purpose in (each for each in wanted_messages(table) if each.topic != Topic.START):
                message = Posted(next(discord.ids), table.channel_id, {})
                discord.messages[message.id] = message
                connection.execute(
                    """INSERT INTO messages (kind, key, topic, number, player_id, by_dm, sent,
                       channel_id, message_id) VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?)""",
                    (*table.owner, *purpose, table.channel_id, message.id),
                )
            own = [(number * PLAYERS + user, tap.format(table.id)) for user, tap in taps]
            fleet.append(Seated(guild, table.channel_id, own))
    return fleet
