"""The daily backups go to another folder, and `restore` finds them there."""

import io
import shutil
import time
from pathlib import Path

import pytest

from bot import main
from club.store.backups import automatic_backups, ledger_of, own_folder
from club.store.daily_backups import back_up_daily
from club.store.errors import StoreError
from club.store.files import check_database, exclusive_use
from club.store.ledger import Ledger

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def synced(database, tmp_path, monkeypatch):
    """Return the folder that is set for the backups, which is empty."""
    shutil.copy(STORED / "first.db", database)
    (tmp_path / "drive/skullking").mkdir(parents=True)
    monkeypatch.setenv("SKULLKING_BACKUP_FOLDER", str(tmp_path / "drive/skullking"))
    return tmp_path / "drive/skullking"


@pytest.fixture
def restore_answering(monkeypatch):
    """Return a function that runs `restore` with no file, and types some lines."""

    def run(typed):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["restore"])

    return run


def put_backup(folder, day, stored="first.db"):
    folder.mkdir(exist_ok=True)
    return Path(
        shutil.copy(STORED / stored, folder / f"202001{day:02}T000000Z-daily.db")
    )


def test_backups_rotate_in_the_folder_and_other_files_there_stay(database, synced):
    put_backup(own_folder(database), day=1)
    earlier = put_backup(own_folder(database), day=2)
    (synced / "recipes.db").write_text("mine")

    back_up_daily(database, 2, outside_folder=synced)

    older, newest = automatic_backups(database, synced)
    assert older.path == synced / earlier.name
    assert newest.path.parent == synced
    assert check_database(newest.path) == 1
    assert (synced / "recipes.db").read_text() == "mine"
    assert [path.name for path in own_folder(database).iterdir()] == [
        "restore-ledger.sqlite"
    ]


def test_the_ledger_is_copied_again_only_when_it_has_changed(database, synced):
    back_up_daily(database, 2, outside_folder=synced)
    copy = Ledger(synced)
    first_file = copy.path.stat().st_ino

    back_up_daily(database, 2, outside_folder=synced)
    assert copy.path.stat().st_ino == first_file

    ledger_of(database).note_erasure(7, erased_at=time.time())
    back_up_daily(database, 2, outside_folder=synced)
    assert copy.erased_after(0, [7, 8]) == [7]


def test_a_backup_waits_beside_the_database_while_the_drive_is_away(
    database, synced, capsys
):
    synced.rmdir()  # The empty mount point stays.

    with pytest.raises(StoreError, match="there is no folder"):
        back_up_daily(database, 2, outside_folder=synced)
    doctor_code = main(["doctor"])

    (waiting,) = automatic_backups(database)
    assert not synced.exists()
    assert doctor_code == 1
    assert f"there is no folder {synced}" in capsys.readouterr().out

    synced.mkdir()
    back_up_daily(database, 2, outside_folder=synced)

    (moved,) = automatic_backups(database, synced)
    assert moved.path == synced / waiting.path.name


def test_a_second_bot_leaves_the_first_ones_folder_alone(database, synced, tmp_path):
    back_up_daily(database, 1, outside_folder=synced)
    before = {path: path.read_bytes() for path in synced.iterdir()}
    second = Path(shutil.copy(STORED / "first.db", tmp_path / "second.db"))

    with pytest.raises(StoreError, match="has not put there"):
        back_up_daily(second, 1, outside_folder=synced)

    assert {path: path.read_bytes() for path in synced.iterdir()} == before
    assert len(automatic_backups(second)) == 1


def test_a_restore_does_not_make_another_bots_folder_ours(
    database, synced, tmp_path, capsys, restore_answering
):
    other = Path(shutil.copy(STORED / "second.db", tmp_path / "other.db"))
    back_up_daily(other, 1, outside_folder=synced)
    put_backup(own_folder(database), day=1)

    exit_code = restore_answering("yes\n")

    assert exit_code == 0
    assert "ANOTHER BOT'S" in capsys.readouterr().out
    assert check_database(database) == 1
    with pytest.raises(StoreError, match="has not put there"):
        back_up_daily(database, 1, outside_folder=synced)


def test_an_archive_of_backups_is_not_pruned(database, synced):
    archive = {put_backup(synced, day) for day in (1, 2, 3)}

    with pytest.raises(StoreError, match="choose an empty folder"):
        back_up_daily(database, 1, outside_folder=synced)

    assert set(synced.iterdir()) == archive


def test_a_damaged_copy_of_the_ledger_does_not_stop_a_local_restore(database, synced):
    back_up_daily(database, 1, outside_folder=synced)
    Ledger(synced).path.write_text("half of a download" * 99)

    exit_code = main(["restore", str(STORED / "second.db")])

    assert exit_code == 0
    assert check_database(database) == 2


def test_a_damaged_ledger_beside_the_backup_is_named_and_nothing_is_left(
    database, synced, capsys
):
    backup = put_backup(synced, day=1)
    Ledger(synced).path.write_text("half of a download" * 99)

    exit_code = main(["restore", str(backup)])

    assert exit_code == 1
    assert f"{Ledger(synced).path} cannot be used" in capsys.readouterr().err
    assert not Path(f"{database}.incoming").exists()


def test_backups_rotate_beside_the_database_while_they_cannot_be_moved(
    database, synced, monkeypatch
):
    def refuse(*_paths):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(shutil, "copyfile", refuse)
    for day in (1, 2, 3):
        own_folder(database).mkdir(exist_ok=True)
        (own_folder(database) / f"2020010{day}T000000Z-daily.db").touch()

    with pytest.raises(StoreError, match="skullking cannot be written"):
        back_up_daily(database, 2, outside_folder=synced)

    assert len(automatic_backups(database)) == 2


def test_a_backup_that_is_dated_ahead_holds_up_no_other(database):
    shutil.copy(STORED / "first.db", database)
    own_folder(database).mkdir()
    (own_folder(database) / "29990101T000000Z-daily.db").touch()

    back_up_daily(database, 1)

    taken, ahead = automatic_backups(database)
    assert taken.taken_at == pytest.approx(time.time(), abs=600)
    assert ahead.is_dated_ahead


def test_a_new_machine_takes_over_from_the_folder_alone(
    database, synced, capsys, restore_answering
):
    ledger_of(database).note_erasure(7, erased_at=time.time())
    back_up_daily(database, 1, outside_folder=synced)
    database.unlink()
    shutil.rmtree(own_folder(database))

    doctor_code = main(["doctor"])
    assert doctor_code == 1
    assert "it is missing, but there are backups" in capsys.readouterr().out

    restore_code = restore_answering("yes\n")
    back_up_daily(database, 1, outside_folder=synced)
    doctor_code = main(["doctor"])

    assert restore_code == 0
    assert doctor_code == 0
    assert ledger_of(database).erased_after(0, [7]) == [7]


@pytest.mark.parametrize(
    ("typed", "version"), [("y\n", 2), (" YES \r\n", 2), ("2\n", 1), ("7\n2.\n", 1)]
)
def test_restore_offers_the_newest_and_takes_any_other(
    database, synced, capsys, restore_answering, typed, version
):
    older = put_backup(own_folder(database), day=1)
    newer = put_backup(synced, day=2, stored="second.db")
    ledger_of(database).copy_to(Ledger(synced).path)

    exit_code = restore_answering(typed)

    said = capsys.readouterr().out
    assert exit_code == 0
    assert said.index(str(newer)) < said.index(str(older)) < said.index("undoes")
    assert check_database(database) == version


@pytest.mark.parametrize("typed", ["", "\n", "no\n", "maybe\n"])
def test_restore_changes_nothing_without_a_yes(
    database, synced, capsys, restore_answering, typed
):
    put_backup(synced, day=2, stored="second.db")

    exit_code = restore_answering(typed)

    assert exit_code != 0
    assert "Nothing has changed" in capsys.readouterr().err
    assert database.read_bytes() == (STORED / "first.db").read_bytes()


def test_restore_does_not_offer_a_damaged_backup(
    database, synced, capsys, restore_answering
):
    put_backup(synced, day=1, stored="second.db")
    put_backup(synced, day=2).write_text("half of a download")

    exit_code = restore_answering("yes\n")

    assert exit_code == 0
    assert "Number 1 cannot be restored: it is damaged" in capsys.readouterr().out
    assert check_database(database) == 2


def test_restore_lists_the_backups_but_asks_nothing_while_the_bot_runs(
    database, synced, capsys, restore_answering
):
    backup = put_backup(synced, day=1)

    with exclusive_use(database):
        exit_code = restore_answering("yes\n")

    said = capsys.readouterr()
    assert exit_code == 1
    assert str(backup) in said.out
    assert "stop the bot first" in said.err


def test_restore_says_where_it_has_looked_in_vain(synced, capsys, restore_answering):
    exit_code = restore_answering("")

    assert exit_code == 1
    assert f"no backups in {synced} or" in capsys.readouterr().err


def test_a_folder_can_be_named_to_back_up_into_and_to_restore_from(
    database, tmp_path, monkeypatch
):
    shutil.copy(STORED / "first.db", database)
    stick = tmp_path / "stick"
    put_backup(stick, day=1, stored="second.db")
    monkeypatch.setattr("sys.stdin", io.StringIO("yes\n"))

    backup_code = main(["backup", str(stick)])
    restore_code = main(["restore", str(stick)])

    (by_hand,) = stick.glob("skullking-*.db")
    assert (backup_code, restore_code) == (0, 0)
    assert check_database(by_hand) == 1
    assert check_database(database) == 2
