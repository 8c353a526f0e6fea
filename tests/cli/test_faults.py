"""The real process runs games at every pace while things go wrong.

`benchmarks/faults.py` does the same at greater length.
"""

import sys

import pytest

if sys.platform != "linux":
    pytest.skip("the full disk is made with prlimit", allow_module_level=True)

from tests.support.chaos import chaos
from tests.support.loopback import until
from tests.support.rate_limits import Refusal


@pytest.mark.parametrize(
    "faults",
    [
        "kill kill bad_answers kill dropped_gateway full_disk locked_database",
        (
            "deleted_boards archived_and_deleted_threads lost_permissions "
            "deleted_channel removed_from_a_server"
        ),
    ],
)
async def test_no_fault_loses_or_repeats_anything(tmp_path, faults):
    async with chaos(tmp_path) as run:
        await run.progress(20)
        for fault in faults.split():
            await getattr(run, fault)()
            await run.progress()

        audited = await run.audit()
        assert audited["pings"]


async def test_no_kill_seats_a_round_or_a_match_twice(tmp_path):
    async with chaos(tmp_path, tables=0, gatherings=True) as run:
        await until(lambda: run.gatherings.users_by_table("event"))
        await run.kill()
        await until(lambda: run.sql("SELECT 1 FROM tables WHERE ended_at"), 60)
        await run.kill(at_once=True)
        await until(lambda: run.gatherings.users_by_table("queue"))

        audited = await run.audit()
        assert audited["event rounds"]


async def test_a_thread_that_is_made_twice_after_a_server_error_is_put_away(tmp_path):
    async def fail_once(_method, path):
        if path.endswith("/threads"):
            run.discord.fault_after = None
            raise Refusal(500)

    def two_tables_have_threads():
        tables = run.sql("SELECT 1 FROM tables WHERE state ->> '$.thread_id' > 1e18")
        return len(tables) > 1

    async with chaos(tmp_path, tables=0, gatherings=True) as run:
        run.discord.fault_after = fail_once
        await until(lambda: not run.discord.fault_after)
        await until(two_tables_have_threads)

        audited = await run.audit()
        assert audited["event rounds"]
