"""Counts the Discord calls of a ten-round live game of four people.

The game is played through the real bot on simcord. Each tap waits until the bot has
gone quiet, so the bot never saves a call by combining two edits of a message. Each
figure is the highest of several games.

Run: python -m benchmarks.calls
"""

import asyncio
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.support.server import running_server

GAMES = 5
PEOPLE = 4
ROUNDS = 10


class GameTraffic(NamedTuple):
    calls: int
    calls_in_channel: int
    lasting_messages: int
    """The number of public messages that are left when the game is over."""


async def main() -> None:
    await report("hands stay open", reopen_hands=False)
    await report("hands reopened each round", reopen_hands=True)


async def report(label: str, *, reopen_hands: bool) -> None:
    games = [await play_game(seed, reopen_hands=reopen_hands) for seed in range(GAMES)]
    calls = max(game.calls for game in games)
    calls_in_channel = max(game.calls_in_channel for game in games)
    lasting_messages = max(game.lasting_messages for game in games)
    print(
        f"{label}: {calls} calls, {calls_in_channel} in the channel, "
        f"{lasting_messages} messages (most of {GAMES} games)"
    )


async def play_game(seed: int, *, reopen_hands: bool) -> GameTraffic:
    """Play one game. With `reopen_hands`, everyone reopens their hand each round."""
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "calls.db")
        async with running_server(database, seed, pictures=True) as server:
            crew = server.crew(PEOPLE)
            calls_before = len(server.calls)

            await server.start_game(crew)
            if reopen_hands:
                for round_number in range(2, ROUNDS + 1):
                    await server.play_to(crew, f"Round {round_number} of")
                    for person in crew:
                        await person.open_hand()
            await server.play(crew)

            calls = server.calls[calls_before:]
            in_channel = [call for call in calls if call.path.startswith("/channels/")]
            return GameTraffic(
                calls=len(calls),
                calls_in_channel=len(in_channel),
                lasting_messages=len(server.public),
            )


if __name__ == "__main__":
    asyncio.run(main())
