"""The people of the load benchmark.

They know only what their hands show, and tap a legal move at random. A `LiveTable`
plays live games, and `keep_visiting` plays async ones. Both tap through one `Crowd`,
which keeps the record that the figures come from.
"""

import asyncio
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Generic, NamedTuple, TypeVar

from benchmarks.seeding import GuildChannel, SeededTable
from tests.support.loopback import Discord, Interaction, Posted, until

MIN_THINKING_SECONDS = 3
MAX_THINKING_SECONDS = 9
MEAN_THINKING_SECONDS = (MIN_THINKING_SECONDS + MAX_THINKING_SECONDS) / 2
TIMEOUT_SECONDS = 60
"""How long a person waits for the bot.

Discord waits only three seconds, but an overloaded run should still give its figures.
"""

Seat = TypeVar("Seat")
"""What one person plays through, such as their hand in the chat."""


class PersonsHand(NamedTuple):
    """The private message in which one person sees their cards."""

    user: int
    place: GuildChannel
    message: Posted

    @property
    def offered_moves(self) -> list[str]:
        return self.message.offered_moves

    @property
    def offered_taps(self) -> list[str]:
        """The ids of the moves, or else of the answers to an async game's offer."""
        return self.offered_moves or self.message.offered_answers

    @property
    def trick(self) -> list[str]:
        """The words that say which trick is in play. While bidding there are none."""
        return re.findall(r"Trick \d+ of", self.message.text)


class LiveMove(NamedTuple):
    tap: Interaction
    seconds_to_all_hands: float
    """The time from the tap until every hand at the table had been edited."""
    changes_board: bool
    """Whether the move was the last bid, or the last card of a trick."""


@dataclass
class Crowd:
    """The means to tap for any person, and a record of all those taps."""

    discord: Discord
    taps: list[Interaction] = field(default_factory=list)
    """Every tap and command that has been answered, whether or not it was a move."""
    live_moves: list[LiveMove] = field(default_factory=list)
    async_moves: list[Interaction] = field(default_factory=list)
    live_games_ended: int = 0

    async def tap(
        self, place: GuildChannel, user: int, message: Posted, button_id: str
    ) -> Interaction:
        """Tap the button, wait for the answer, and fail if that is a refusal."""
        tap: Interaction = await self.discord.tap(
            place.guild, user, message, button_id, timeout=TIMEOUT_SECONDS
        )
        assert "⚠️" not in tap.said, f"a tap was refused: {tap.said}"
        self.taps.append(tap)
        return tap

    async def open_lobby(self, place: GuildChannel, host: int) -> Posted:
        """Open a live table, and return its lobby once that is in the channel."""
        command = await self.discord.command(
            place.guild,
            place.channel,
            host,
            "new",
            timeout=TIMEOUT_SECONDS,
            pace="live",
        )
        self.taps.append(command)

        def list_lobbies() -> list[Posted]:
            messages = self.discord.public(place.channel)
            return [message for message in messages if message.ids("join")]

        await until(list_lobbies, TIMEOUT_SECONDS)
        return list_lobbies()[-1]

    async def tap_board(self, place: GuildChannel, user: int, button_id: str) -> Posted:
        """Tap a table's public button, and return the private message that answers."""
        # A tap must come from some message, so a blank one stands for the board.
        board = Posted(next(self.discord.ids), place.channel, body={})
        tap = await self.tap(place, user, board, button_id)
        was_answered_with_new_message = tap.message is not board
        if was_answered_with_new_message:
            assert tap.message is not None
            return tap.message

        # The answer was deferred, so it comes in a message of its own.
        await until(lambda: tap.follow_ups, TIMEOUT_SECONDS)
        return tap.follow_ups[0]

    async def open_hand(
        self, place: GuildChannel, user: int, table_id: str
    ) -> PersonsHand:
        message = await self.tap_board(place, user, f"hand:{table_id}")
        return PersonsHand(user, place, message)

    async def make_random_move(self, hand: PersonsHand, rng: Random) -> Interaction:
        assert hand.offered_taps, f"a hand offers no move:\n{hand.message.text}"
        button_id = rng.choice(hand.offered_taps)
        return await self.tap(hand.place, hand.user, hand.message, button_id)


class Regulars(ABC, Generic[Seat]):
    """Four people who play a live game, and start another one when it ends.

    This class has their pace. A subclass says how they see the game and make a move.
    """

    def __init__(self, crowd: Crowd, seeded: SeededTable) -> None:
        self._crowd = crowd
        self._place = seeded.place
        self._users = seeded.users
        self._table_id = seeded.id
        self._rng = Random(seeded.id)

    @abstractmethod
    async def sit_down(self) -> None:
        """Open the current game for each of the people."""

    @abstractmethod
    def _is_over(self) -> bool: ...

    @abstractmethod
    def _list_awaited_seats(self) -> list[Seat]: ...

    @abstractmethod
    async def _make_move(self, seat: Seat) -> None:
        """Make a random move, wait until everybody is shown it, and record that."""

    async def keep_playing(self) -> None:
        """Play one game after another, until the task is cancelled."""
        # The run begins while someone is already thinking. Otherwise all tables would
        # move in step.
        asked_at = time.monotonic() - self._rng.uniform(0, MEAN_THINKING_SECONDS)
        while True:
            await self._make_waiting_moves(asked_at)
            # The bot plays a round's last cards itself, and then shows its result.
            await until(self._is_waiting_for_people, TIMEOUT_SECONDS)
            if self._is_over():
                self._crowd.live_games_ended += 1
                await self._start_another_game()
            asked_at = time.monotonic()

    def _is_waiting_for_people(self) -> bool:
        return self._is_over() or bool(self._list_awaited_seats())

    async def _make_waiting_moves(self, asked_at: float) -> None:
        """Play one card, or place all bids. The bidders think at the same time."""
        waiting = self._list_awaited_seats()
        self._rng.shuffle(waiting)
        due_times = sorted(asked_at + _draw_thinking_time(self._rng) for _ in waiting)

        for seat, due_at in zip(waiting, due_times, strict=True):
            await asyncio.sleep(due_at - time.monotonic())
            await self._make_move(seat)

    async def _start_another_game(self) -> None:
        host, *guests = self._users
        await self._think()
        lobby = await self._crowd.open_lobby(self._place, host)
        join_id = lobby.ids("join")[0]
        self._table_id = join_id.split(":")[1]

        for guest in guests:
            await self._think()
            await self._crowd.tap(self._place, guest, lobby, f"join:{self._table_id}")
        await self._think()
        await self._crowd.tap(self._place, host, lobby, f"start:{self._table_id}")
        await self._think()
        await self.sit_down()

    async def _think(self) -> None:
        await asyncio.sleep(_draw_thinking_time(self._rng))


class LiveTable(Regulars[PersonsHand]):
    """Four people who play in the chat, and keep their hands open."""

    def __init__(self, crowd: Crowd, seeded: SeededTable) -> None:
        super().__init__(crowd, seeded)
        self._hands: list[PersonsHand] = []

    async def sit_down(self) -> None:
        openings = [
            self._crowd.open_hand(self._place, user, self._table_id)
            for user in self._users
        ]
        self._hands = await asyncio.gather(*openings)

    def _is_over(self) -> bool:
        return "The game is over" in self._hands[0].message.text

    def _list_awaited_seats(self) -> list[PersonsHand]:
        return [hand for hand in self._hands if hand.offered_moves]

    async def _make_move(self, hand: PersonsHand) -> None:
        trick_before = hand.trick
        tap = await self._crowd.make_random_move(hand, self._rng)
        shown_at = await _wait_until_shown(tap, self._hands)
        changes_board = hand.trick != trick_before
        move = LiveMove(tap, shown_at - tap.began, changes_board)
        self._crowd.live_moves.append(move)


async def keep_visiting(
    crowd: Crowd, unvisited: Iterator[SeededTable], rng: Random
) -> None:
    """Visit one async table after another, until the task is cancelled.

    A visit opens the hand of someone whom the table waits on, and makes all of their
    moves. It answers offers at random, and each answer counts as a move. Raise
    `RuntimeError` if the tables run out.
    """
    await asyncio.sleep(rng.uniform(0, MEAN_THINKING_SECONDS))
    # The wait above takes the place of thinking about the visitor's very first move.
    thinking_seconds = 0.0
    for table in unvisited:
        hand = await crowd.open_hand(table.place, table.next_user, table.id)
        assert hand.offered_moves, f"the hand at table {table.id} offers no move"
        while hand.offered_taps:
            await asyncio.sleep(thinking_seconds)
            tap = await crowd.make_random_move(hand, rng)
            crowd.async_moves.append(tap)
            await _wait_until_shown(tap, [hand])
            thinking_seconds = _draw_thinking_time(rng)
    raise RuntimeError(
        "Every async table has been visited: use more tables, or a lower rate."
    )


def _draw_thinking_time(rng: Random) -> float:
    return rng.uniform(MIN_THINKING_SECONDS, MAX_THINKING_SECONDS)


async def _wait_until_shown(tap: Interaction, hands: list[PersonsHand]) -> float:
    """Wait until all the hands are edited after the tap, and return when that was."""

    def are_all_edited() -> bool:
        return all(hand.message.edited_at > tap.began for hand in hands)

    await until(are_all_edited, TIMEOUT_SECONDS)
    return max(hand.message.edited_at for hand in hands)
