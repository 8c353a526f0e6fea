"""A folder that is set up as a host would have it, before the first start."""

import pytest

from tests.support.loopback import TOKEN


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").touch()
    monkeypatch.setenv("SKULLKING_DB", str(tmp_path / "skullking.db"))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    return tmp_path / "skullking.db"
