import logging
import shutil
from math import inf

import pytest

from tests.support.parlour import running_parlour


@pytest.fixture
async def parlour(tmp_path, empty_database, monkeypatch, caplog):
    """Run a club and its site. An error that either of them logs fails the test."""
    monkeypatch.setattr("web.core.sockets.FLOOD_PER_SECOND", inf)
    database = shutil.copy(empty_database, tmp_path / "skullking.db")
    async with running_parlour(tmp_path / database) as running:
        yield running

    records = caplog.get_records("call")
    errors = [record for record in records if record.levelno >= logging.ERROR]
    assert [(error.getMessage(), error.exc_info) for error in errors] == []
