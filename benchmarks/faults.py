"""Throws faults at the real process while games, events and a queue run, then audits the outcome.

Run: python -m benchmarks.faults [--kills 500] [--outage 3600]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from benchmarks.bursts import pings_before_boards
from tests.support.chaos import chaos

FAULTS = (
    *(
        "bad_answers",
        "hung_requests",
        "dropped_gateway",
        "deleted_boards",
        "archived_and_deleted_threads",
    ),
    *(
        "deleted_channel",
        "lost_permissions",
        "removed_from_a_server",
        "full_disk",
        "locked_database",
    ),
    "frozen",
)


async def main(kills: int, outage: int) -> None:
    folder = Path(tempfile.mkdtemp(prefix="skullking-faults-"))
    print(f"The database and the log are in {folder}", flush=True)
    async with chaos(folder, tables=6, gatherings=True) as run:
        run.discord.limited = True
        await run.progress(30)
        for fault in FAULTS:
            await getattr(run, fault)()
            await run.progress()
        logins, back = run.discord.logins, await run.outage(outage)
        print(
            f"Back {back:.0f} s after the outage, with {run.discord.logins - logins} logins"
        )
        await run.progress()
        ((timeouts,),) = run.sql(
            """SELECT count(*) FROM moves JOIN tables ON id = table_id
               WHERE author = 'stand_in' AND guild_id != ?""",
            run.gatherings.guild,  # Its organiser has stand-ins finish games.
        )
        print(
            f"Each fault once, and {outage} s of outage: {timeouts} moves made for people who timed out",
            flush=True,
        )
        for kill in range(1, kills + 1):
            await run.kill()
            if kill % 50 == 0:
                print(f"{kill} kills, {len(run.answered)} answered moves", flush=True)
        await run.progress()
        print("Nothing lost, repeated or left stale:", await run.audit(seconds=300))
    print(
        "Pings went before boards while calls were short:", await pings_before_boards()
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument(
        "--outage", type=int, default=20, help="seconds without HTTP or the gateway"
    )
    asyncio.run(main(**vars(parser.parse_args())))
