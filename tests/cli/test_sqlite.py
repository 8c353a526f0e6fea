"""The bot needs an SQLite that knows its SQL, and commits that outlast a power cut."""

import sqlite3

import pytest

from bot import main
from club.store.database import open_database
from club.store.errors import StoreError


@pytest.fixture
def old_sqlite(database, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    # Even if the refusal were missing, neither command may go on to open a connection.
    monkeypatch.setattr("cli.run.run", lambda _settings: 0)
    monkeypatch.setattr("cli.demo.run", lambda **_options: 0)


@pytest.mark.usefixtures("old_sqlite")
@pytest.mark.parametrize(
    "command", ["", "demo", "backup copy.db", "restore copy.db", "doctor"]
)
def test_too_old_an_sqlite_is_refused_with_the_version_that_is_needed(
    command, tmp_path, capsys
):
    code = main(command.split())

    said = "".join(capsys.readouterr())
    assert code == (1 if command == "doctor" else 78)
    assert "3.35.5 or later" in said
    assert "3.34.1" in said
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


@pytest.mark.usefixtures("old_sqlite")
def test_a_command_that_needs_no_database_runs_on_any_sqlite():
    code = main(["judge", "SK", "MER"])

    assert code == 0


@pytest.mark.usefixtures("old_sqlite")
async def test_a_program_that_opens_the_database_itself_is_refused_too(tmp_path):
    with pytest.raises(StoreError, match=r"3\.35\.5"):
        async with open_database(tmp_path / "skullking.db"):
            pass

    assert not (tmp_path / "skullking.db").exists()


async def test_fullfsync_is_on_before_the_first_migration(tmp_path, monkeypatch):
    statements = []
    connect = sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)

    async with open_database(tmp_path / "skullking.db"):
        pass

    first_write = next(
        index
        for index, statement in enumerate(statements)
        if "CREATE TABLE" in statement
    )
    assert any("fullfsync=ON" in statement for statement in statements[:first_write])
