"""A lobby or a game that was stored before clocks had names keeps its limits."""

import json
import shutil
from pathlib import Path

import pytest

from club.tables.change import do_nothing
from club.tables.pace import Limits
from tests.support.club import running_club


# Between them, these have lobbies, and games at every pace.
@pytest.mark.parametrize("name", ["first.db", "sixth.db", "twelfth.db"])
async def test_open_tables_keep_their_limits(tmp_path, name):
    database = Path(shutil.copy(Path(__file__).with_name(name), tmp_path))

    async with running_club(database) as scene:
        open_tables = scene.sql("SELECT id, state FROM tables WHERE ended_at ISNULL")
        assert open_tables
        for table_id, state in open_tables:
            stored_limits = json.loads(state)["limits"]
            table = await scene.club.tables.change(table_id, do_nothing)
            assert table.terms.limits == Limits(**stored_limits)
            assert not table.terms.limits.covers_a_day
