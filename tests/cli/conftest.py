"""A folder that is set up as a host would have it, before the first start."""

import sys

import pytest

from tests.support.loopback import TOKEN

# These need signals to stop or freeze the real process, or Unix's users.
if sys.platform == "win32":
    collect_ignore = [
        "test_demo.py",
        "test_file_access.py",
        "test_operating.py",
        "test_owner_alerts.py",
        "test_play.py",
        "test_real_limits.py",
        "test_run.py",
        "test_setup_at_a_terminal.py",
    ]


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").touch()
    monkeypatch.setenv("SKULLKING_DB", str(tmp_path / "skullking.db"))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    return tmp_path / "skullking.db"


@pytest.fixture(autouse=True)
def disk_syncs():
    """Leave the syncs on for these tests, in place of the fixture that skips them."""
