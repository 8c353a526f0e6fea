import gc
import logging
import os
from contextlib import AsyncExitStack

import pytest
from hypothesis import settings

from tests.support.server import running_server

os.environ["OPENBLAS_NUM_THREADS"] = (
    "1"  # As in the bot. More only fight over the cores.
)
collect_ignore = [
    "training/test_torch.py"
]  # scripts/test-torch runs it, where torch is.

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, max_examples=40
)
settings.load_profile("quick")
# The simulator keeps every call, so the default collector would walk them again and again.
gc.set_threshold(50_000, 20, 100)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores: tests of the real process spend much of their time waiting."""
    return (yield) + 1


@pytest.fixture
async def start_server(tmp_path, caplog, request):
    """The bot answers even when it fails, so a logged error is what fails the test."""
    async with AsyncExitStack() as stack:

        async def start(**options):
            return await stack.enter_async_context(
                running_server(tmp_path / "skullking.db", **options)
            )

        yield start
    if not request.node.get_closest_marker("logs_errors"):
        assert not [
            each.getMessage()
            for each in caplog.get_records("call")
            if each.levelno >= logging.ERROR
        ]


@pytest.fixture
async def server(start_server):
    return await start_server()
