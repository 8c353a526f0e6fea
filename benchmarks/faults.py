"""Throws faults at the real process, and then checks that none has done any harm.

Games at every pace run all the while, and so do "gatherings": events and a queue.
Each kind of fault is thrown once, then Discord has an outage, and then the process is
killed again and again. An audit checks that nothing was lost, repeated or left stale.
Last, a second process is overloaded with taps, and has to send its pings first.

Run: python -m benchmarks.faults [--kills 500] [--outage 3600]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from benchmarks.bursts import check_pings_go_before_boards
from tests.support.chaos import Chaos, chaos

KILLS_PER_REPORT = 50


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument(
        "--outage", type=int, default=20, help="seconds without HTTP or the gateway"
    )
    options = parser.parse_args()

    folder = Path(tempfile.mkdtemp(prefix="skullking-faults-"))
    print(f"The database and the log are in {folder}", flush=True)
    async with chaos(folder, tables=6, gatherings=True) as run:
        run.discord.limited = True  # The fake Discord enforces its rate limits.
        await run.progress(moves=30)

        await throw_each_fault(run)
        await take_discord_down(run, seconds=options.outage)
        print(
            f"Each fault once, and {options.outage} s of outage: "
            f"{count_moves_after_timeouts(run)} moves made for people who timed out",
            flush=True,
        )

        await kill_repeatedly(run, kills=options.kills)
        audited = await run.audit(seconds=300)
        print("Nothing lost, repeated or left stale:", audited)

    timings = await check_pings_go_before_boards()
    print("Pings went before boards while calls were short:", timings)


async def throw_each_fault(run: Chaos) -> None:
    """Throw each kind of fault once, and wait after each until the games go on."""
    faults = (
        run.bad_answers,
        run.hung_requests,
        run.dropped_gateway,
        run.deleted_boards,
        run.archived_and_deleted_threads,
        run.deleted_channel,
        run.lost_permissions,
        run.removed_from_a_server,
        run.full_disk,
        run.locked_database,
        run.frozen,
    )
    for throw_fault in faults:
        await throw_fault()
        await run.progress()


async def take_discord_down(run: Chaos, seconds: int) -> None:
    """Cause an outage, print how the bot came back, and wait until the games go on."""
    logins_before = run.discord.logins
    seconds_to_return = await run.outage(seconds)
    logins = run.discord.logins - logins_before
    print(f"Back {seconds_to_return:.0f} s after the outage, with {logins} logins")
    await run.progress()


def count_moves_after_timeouts(run: Chaos) -> int:
    """Return how many moves stand-ins have made for people who ran out of time.

    The server with the events is left out, because its organiser tells stand-ins to
    finish games.
    """
    assert run.gatherings is not None
    rows = run.sql(
        """SELECT count(*)
           FROM moves
           JOIN tables ON id = table_id
           WHERE author = 'stand_in' AND guild_id != ?""",
        run.gatherings.guild,
    )
    return int(rows[0][0])


async def kill_repeatedly(run: Chaos, kills: int) -> None:
    """Kill and restart the bot that many times, and then wait until the games go on."""
    for kill in range(1, kills + 1):
        await run.kill()
        if kill % KILLS_PER_REPORT == 0:
            print(f"{kill} kills, {len(run.answered)} answered moves", flush=True)
    await run.progress()


if __name__ == "__main__":
    asyncio.run(main())
