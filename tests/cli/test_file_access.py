"""The bot's user keeps its files, and the doctor says how to mend it if it has not."""

import os
import shlex
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from bot import main
from cli.file_access import find_database_problems
from club.store.daily_backups import back_up_daily
from club.store.database import open_database
from club.store.ownership import make_folder
from tests.support.loopback import TOKEN

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="needs root, to be two users")

STORED = Path(__file__).parents[1] / "stored/first.db"
SERVICE_UID = 4321


@pytest.fixture
def data(monkeypatch):
    """Return a data folder that root owns, in a place that every user can reach."""
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        top.chmod(0o755)
        (top / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
        (top / ".env").chmod(0o644)
        (top / "data").mkdir(0o755)
        monkeypatch.chdir(top)
        monkeypatch.setenv("SKULLKING_DB", str(top / "data/skullking.db"))
        yield top / "data"


@contextmanager
def as_the_service():
    # The other user may not be able to read Python's own folder, to import this later.
    import pwd  # noqa: F401

    import cli.doctor  # noqa: F401

    os.setresuid(SERVICE_UID, SERVICE_UID, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


def follow_advice(report):
    """Run each command that the doctor has printed. We are root already."""
    commands = [line.partition(": sudo ")[2] for line in report.splitlines()]
    for command in filter(None, commands):
        subprocess.run(shlex.split(command), check=True)


def owners_in(folder):
    return {path.stat().st_uid for path in folder.rglob("*")}


@pytest.mark.parametrize("database_name", ["skullking.db", "not/made/skullking.db"])
def test_a_folder_of_roots_is_named_with_a_command_that_mends_it(
    data, monkeypatch, capsys, database_name
):
    monkeypatch.setenv("SKULLKING_DB", str(data / database_name))

    with as_the_service():
        exit_code = main(["doctor"])

    report = capsys.readouterr().out
    assert exit_code == 1
    assert "belongs to root, and not to user 4321" in report
    assert "first start makes one" not in report

    follow_advice(report)
    with as_the_service():
        exit_code = main(["doctor"])

    assert exit_code == 0


def test_in_the_container_root_is_told_too_and_gets_a_command_for_compose(
    data, monkeypatch, capsys
):
    monkeypatch.setenv("SKULLKING_IN_CONTAINER", "1")

    exit_code = main(["doctor"])

    assert exit_code == 1
    assert f"--entrypoint chown skullking 10001 {data}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("owner_uid", "mode", "advice"),
    [(0, 0o755, "a folder of its own"), (4322, 0o700, "run this check as that user")],
)
def test_a_folder_that_others_use_is_not_to_be_given_away(
    data, capsys, owner_uid, mode, advice
):
    (data / "passwd.bak").touch()
    os.chown(data, owner_uid, owner_uid)
    data.chmod(mode)

    with as_the_service():
        exit_code = main(["doctor"])

    report = capsys.readouterr().out
    assert exit_code == 1
    assert advice in report
    assert "chown" not in report


def test_a_closed_mount_gets_the_command_even_if_it_is_the_working_folder(
    data, monkeypatch, capsys
):
    monkeypatch.setenv("SKULLKING_IN_CONTAINER", "1")
    monkeypatch.setattr("cli.settings.settings_folders", lambda: [data])
    data.chmod(0o700)

    with as_the_service():
        main(["doctor"])

    assert f"--entrypoint chown skullking 4321 {data}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "name", ["", ".lock", "-wal", ".backups", ".backups/restore-ledger.sqlite"]
)
def test_root_is_told_of_each_file_that_locks_the_service_out(data, capsys, name):
    database = data / "skullking.db"
    os.chown(data, SERVICE_UID, SERVICE_UID)
    main(["restore", str(STORED)])
    spoilt = Path(f"{database}{name}")
    spoilt.parent.mkdir(exist_ok=True)
    if name == ".backups":
        spoilt.mkdir(exist_ok=True)
    spoilt.touch()
    os.chown(spoilt, 0, 0)

    exit_code = main(["doctor"])

    report = capsys.readouterr().out
    assert exit_code == 1
    assert f"The bot cannot write {spoilt}, because it belongs to root" in report

    follow_advice(report)
    with as_the_service():
        problems = list(find_database_problems(database))

    assert not problems


def test_a_write_protected_database_is_named(data, capsys):
    os.chown(data, SERVICE_UID, SERVICE_UID)
    main(["restore", str(STORED)])
    (data / "skullking.db").chmod(0o400)

    with as_the_service():
        main(["doctor"])

    assert (
        "is write-protected. To mend that, run: sudo chmod" in capsys.readouterr().out
    )


async def test_all_that_root_makes_in_the_services_folder_is_the_services(data):
    database = data / "skullking.db"
    os.chown(data, SERVICE_UID, SERVICE_UID)

    exit_codes = [main(["restore", str(STORED)])]
    async with open_database(database) as db:
        db.ledger.note_erasure(1, erased_at=1)
        make_folder(data / "synced")
        back_up_daily(database, 1, outside_folder=data / "synced")
    exit_codes.append(main(["backup", str(data / "by hand/copy.db")]))
    exit_codes.append(main(["restore", str(data / "by hand/copy.db")]))

    assert exit_codes == [0, 0, 0]
    assert owners_in(data) == {SERVICE_UID}
    assert database.stat().st_mode & 0o077 == 0


def test_a_restored_database_keeps_its_owner_in_a_shared_folder(data):
    database = data / "skullking.db"
    data.chmod(0o777)
    shutil.copy(STORED, database)
    os.chown(database, SERVICE_UID, SERVICE_UID)

    exit_code = main(["restore", str(STORED)])

    assert exit_code == 0
    assert not list(find_database_problems(database))
    assert database.stat().st_uid == SERVICE_UID
