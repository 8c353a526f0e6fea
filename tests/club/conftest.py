import pytest

from tests.support.club import running_club


@pytest.fixture
async def scene(tmp_path):
    async with running_club(tmp_path / "skullking.db") as running:
        yield running
