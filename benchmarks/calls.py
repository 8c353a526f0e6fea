"""Counts the Discord calls of a ten-round live game of four people, through the real bot on simcord.

Each tap waits until the bot has gone quiet, so no edits are merged. Run: python -m benchmarks.calls
"""

import asyncio
import tempfile
from pathlib import Path

from tests.support.server import running_server

GAMES = 5


async def count(seed: int, reopen_each_round: bool) -> tuple[int, int, int]:
    with tempfile.TemporaryDirectory() as folder:
        async with running_server(
            Path(folder, "calls.db"), seed, pictures=True
        ) as server:
            crew, before = server.crew(4), len(server.calls)
            await server.start_game(crew)
            for number in range(2, 11) if reopen_each_round else ():
                await server.play_to(crew, f"Round {number} of")
                for person in crew:
                    await person.open_hand()
            await server.play(crew)
            calls = server.calls[before:]
            return (
                len(calls),
                sum(call.path.startswith("/channels/") for call in calls),
                len(server.public),
            )


async def main() -> None:
    for label, reopen in (
        ("hands stay open", False),
        ("hands reopened each round", True),
    ):
        games = [await count(seed, reopen) for seed in range(GAMES)]
        calls, in_channel, lasting = (
            max(column) for column in zip(*games, strict=True)
        )
        print(
            f"{label}: {calls} calls, {in_channel} in the channel, {lasting} messages (most of {GAMES} games)"
        )


if __name__ == "__main__":
    asyncio.run(main())
