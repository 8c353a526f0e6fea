"""The people of the load benchmark. They know only what their hands show, and tap a legal move at random."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from benchmarks.fleet import Place, SeededTable
from tests.support.loopback import Discord, Interaction, Posted, until

QUICKEST_MOVE, SLOWEST_MOVE = 3, 9
MEAN_MOVE = (QUICKEST_MOVE + SLOWEST_MOVE) / 2
# Seconds. Discord waits three for an answer, but a run that is overloaded should still give its figures.
PATIENCE = 60


class Hand(NamedTuple):
    user: int
    place: Place
    message: Posted

    def moves(self) -> list[str]:
        """Return the ids of the buttons that would make a move which the game is waiting for."""
        if "How many tricks" in self.message.text:
            return self.message.ids("bid")
        return self.message.ids("play")


class LiveMove(NamedTuple):
    tap: Interaction
    seconds_to_all_hands: float


@dataclass
class Crowd:
    """Taps for everyone, and keeps a record of it."""

    discord: Discord
    taps: list[Interaction] = field(default_factory=list)
    live_moves: list[LiveMove] = field(default_factory=list)
    async_moves: list[Interaction] = field(default_factory=list)
    live_games_ended: int = 0

    async def tap(
        self, place: Place, user: int, message: Posted, button_id: str
    ) -> Interaction:
        tap = await self.discord.tap(place.guild, user, message, button_id, PATIENCE)
        assert "⚠️" not in tap.said, f"a tap was refused: {tap.said}"
        self.taps.append(tap)
        return tap

    async def open_lobby(self, place: Place, host: int) -> Posted:
        command = await self.discord.command(
            *place, host, "new", timeout=PATIENCE, pace="live"
        )
        self.taps.append(command)

        def lobbies() -> list[Posted]:
            return [
                message
                for message in self.discord.public(place.channel)
                if message.ids("join")
            ]

        await until(lobbies, PATIENCE)
        return lobbies()[-1]

    async def open_hand(self, place: Place, user: int, table_id: str) -> Hand:
        board = Posted(next(self.discord.ids), place.channel, {})
        tap = await self.tap(place, user, board, f"hand:{table_id}")
        if tap.message is not board:
            return Hand(user, place, tap.message)
        # The answer was deferred, so the hand comes in a message of its own.
        await until(lambda: tap.follow_ups, PATIENCE)
        return Hand(user, place, tap.follow_ups[0])

    async def move(self, hand: Hand, rng: Random) -> Interaction:
        return await self.tap(
            hand.place, hand.user, hand.message, rng.choice(hand.moves())
        )


class LiveTable:
    """Four people who keep their hands open, and start another game when one ends."""

    def __init__(self, crowd: Crowd, seeded: SeededTable) -> None:
        self._crowd = crowd
        self._place = seeded.place
        self._users = seeded.users
        self._table_id = seeded.id
        self._rng = Random(seeded.id)
        self._hands: list[Hand] = []

    async def open_hands(self) -> None:
        openings = (
            self._crowd.open_hand(self._place, user, self._table_id)
            for user in self._users
        )
        self._hands = await asyncio.gather(*openings)

    async def keep_playing(self) -> None:
        # The run begins in the middle of someone's thinking, or all tables would move in step.
        asked_at = time.monotonic() - self._rng.uniform(0, MEAN_MOVE)
        while True:
            await self._make_waiting_moves(asked_at)
            if "The game is over" in self._hands[0].message.text:
                self._crowd.live_games_ended += 1
                await self._start_another_game()
            asked_at = time.monotonic()

    async def _make_waiting_moves(self, asked_at: float) -> None:
        """Play one card, or place the bids, which everyone thinks about at the same time."""
        waiting = [hand for hand in self._hands if hand.moves()]
        assert waiting, f"no hand at table {self._table_id} offers a move"
        self._rng.shuffle(waiting)
        due_times = sorted(asked_at + _thinking_time(self._rng) for _hand in waiting)
        for hand, due in zip(waiting, due_times, strict=True):
            await asyncio.sleep(due - time.monotonic())
            tap = await self._crowd.move(hand, self._rng)
            shown_at = await _wait_until_shown(tap, self._hands)
            self._crowd.live_moves.append(LiveMove(tap, shown_at - tap.began))

    async def _start_another_game(self) -> None:
        host, *guests = self._users
        await asyncio.sleep(_thinking_time(self._rng))
        lobby = await self._crowd.open_lobby(self._place, host)
        self._table_id = lobby.ids("join")[0].split(":")[1]
        for guest in guests:
            await asyncio.sleep(_thinking_time(self._rng))
            await self._crowd.tap(self._place, guest, lobby, f"join:{self._table_id}")
        await asyncio.sleep(_thinking_time(self._rng))
        await self._crowd.tap(self._place, host, lobby, f"start:{self._table_id}")
        await asyncio.sleep(_thinking_time(self._rng))
        await self.open_hands()


async def keep_visiting(
    crowd: Crowd, unvisited: Iterator[SeededTable], rng: Random
) -> None:
    """Visit one async table after another: open a hand that is waited on, and make all of its moves."""
    await asyncio.sleep(rng.uniform(0, MEAN_MOVE))
    thinking_time = 0.0
    for table in unvisited:
        hand = await crowd.open_hand(table.place, table.next_user, table.id)
        assert hand.moves(), f"the hand at table {table.id} offers no move"
        while hand.moves():
            await asyncio.sleep(thinking_time)
            tap = await crowd.move(hand, rng)
            crowd.async_moves.append(tap)
            await _wait_until_shown(tap, [hand])
            thinking_time = _thinking_time(rng)
    raise RuntimeError(
        "Every async table has been visited: use more tables, or a lower rate."
    )


def _thinking_time(rng: Random) -> float:
    return rng.uniform(QUICKEST_MOVE, SLOWEST_MOVE)


async def _wait_until_shown(tap: Interaction, hands: list[Hand]) -> float:
    """Wait until each of the hands has been edited since the tap, and return when the last one was."""
    await until(
        lambda: all(hand.message.edited_at > tap.began for hand in hands), PATIENCE
    )
    return max(hand.message.edited_at for hand in hands)
