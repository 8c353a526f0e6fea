"""The fixtures and settings that all tests share."""

import asyncio
import gc
import logging
import os
import shutil
from contextlib import AsyncExitStack

import pytest
from hypothesis import settings

from club.store.database import open_database
from tests.support.server import running_server

# The bot does this too. More threads would only fight over the cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

# This test needs torch, so scripts/test-torch runs it.
collect_ignore = ["training/test_torch.py"]

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, max_examples=40
)
settings.load_profile("quick")

# simcord keeps every call, and the default collector would walk them again and again.
gc.set_threshold(50_000, 20, 100)


def pytest_addoption(parser):
    parser.addoption(
        "--real-discord",
        action="store_true",
        help="run only the trial on the real Discord, which CONTRIBUTING.md describes",
    )


def pytest_collection_modifyitems(config, items):
    """Run the trial on the real Discord only with its flag, and then nothing else."""
    wants_real_discord = config.getoption("--real-discord")
    selected = []
    deselected = []
    for item in items:
        uses_real_discord = item.get_closest_marker("real_discord") is not None
        if uses_real_discord == wants_real_discord:
            selected.append(item)
        else:
            deselected.append(item)
    config.hook.pytest_deselected(items=deselected)
    items[:] = selected


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Use one worker more than there are cores, since some tests mostly wait."""
    cores = yield
    return cores + 1


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With `NO_SKIPS` set, fail a test that would be skipped for want of a tool."""
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        _path, _line, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"NO_SKIPS is set. {reason}"
    return report


@pytest.fixture(autouse=True)
def disk_syncs(monkeypatch):
    """Let the database skip waiting for the disk, which only matters in a power cut."""
    monkeypatch.setattr(
        "club.store.database.DURABILITY_PRAGMAS", "PRAGMA synchronous=OFF;"
    )


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Run the migrations once, and return a database that tests can copy."""
    path = tmp_path_factory.mktemp("empty") / "skullking.db"

    async def create():
        async with open_database(path):
            pass

    asyncio.run(create())
    return path


@pytest.fixture
async def start_server(tmp_path, caplog, request, empty_database):
    """Give the test a function that starts the bot on a simulated server.

    The bot answers even when it fails, so any error that it logs fails the test, unless
    the test is marked `logs_errors`.
    """
    async with AsyncExitStack() as stack:

        async def start(**options):
            database = tmp_path / "skullking.db"
            if not database.exists():
                shutil.copy(empty_database, database)
            server = running_server(database, **options)
            return await stack.enter_async_context(server)

        yield start

    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("call")
        errors = [record for record in records if record.levelno >= logging.ERROR]
        assert [error.getMessage() for error in errors] == []


@pytest.fixture
async def server(start_server):
    return await start_server()
