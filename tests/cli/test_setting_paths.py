"""A path in a setting means the same place from whichever folder a command is run."""

import sys

import pytest

from cli import BadSettings
from cli.settings import load_settings


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    folder.mkdir()
    return folder


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """Return the working folder, which is not the one with the `.env`."""
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


def put_database(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("games")


def test_a_path_in_the_file_is_relative_to_the_file(checkout, elsewhere):
    (checkout / ".env").write_text(
        "SKULLKING_DB=./data/skullking.db\nSKULLKING_BACKUP_FOLDER=synced"
    )

    settings = load_settings({}, [elsewhere, checkout])

    assert settings.database == checkout / "data/skullking.db"
    assert settings.backup_folder == checkout / "synced"


def test_a_path_in_the_environment_is_relative_to_the_working_folder(
    checkout, elsewhere
):
    (checkout / ".env").write_text("SKULLKING_DB=other.db")
    put_database(elsewhere / "games.db")

    settings = load_settings({"SKULLKING_DB": "games.db"}, [elsewhere, checkout])

    assert settings.database == elsewhere / "games.db"
    assert not settings.hints


@pytest.mark.parametrize("home", ["$HOME", "${HOME}", "%HOME%", "%Home%", "~"])
@pytest.mark.parametrize("name", ["SKULLKING_DB", "SKULLKING_BACKUP_FOLDER"])
def test_the_home_folder_is_expanded(checkout, tmp_path, monkeypatch, name, home):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    (checkout / ".env").write_text(f"{name}={home}/games")

    settings = load_settings({"HOME": str(tmp_path)}, [checkout])

    assert tmp_path / "games" in (settings.database, settings.backup_folder)


@pytest.mark.parametrize("variable", ["$DATA", "${DATA:-/srv}", "%DATA%", "$env"])
def test_a_variable_that_is_not_set_is_refused(variable):
    with pytest.raises(BadSettings, match="no such variable") as refusal:
        load_settings({"SKULLKING_DB": f"{variable}/games.db"}, [], problems=[])

    assert variable in str(refusal.value)


@pytest.mark.parametrize("written", ["data/games.db", "$HOME/games.db"])
def test_a_database_that_is_only_at_the_literal_place_is_not_left_behind(
    checkout, elsewhere, written
):
    environment = {"HOME": str(checkout / "data")}
    (checkout / ".env").write_text(f"SKULLKING_DB={written}")
    put_database(elsewhere / written)

    with pytest.raises(BadSettings) as refusal:
        load_settings(environment, [checkout])

    assert str(checkout / "data/games.db") in str(refusal.value)
    assert str(elsewhere / written) in str(refusal.value)

    (checkout / ".env").write_text(f"SKULLKING_DB={elsewhere / written}")
    settings = load_settings(environment, [checkout])

    assert settings.database == elsewhere / written


def test_a_second_database_at_the_literal_place_is_pointed_out(checkout, elsewhere):
    (checkout / ".env").write_text("SKULLKING_DB=games.db")
    put_database(checkout / "games.db")
    put_database(elsewhere / "games.db")

    settings = load_settings({}, [checkout])

    (hint,) = settings.hints
    assert settings.database == checkout / "games.db"
    assert str(elsewhere / "games.db") in hint


@pytest.mark.skipif(sys.platform == "win32", reason="there a backslash ends a folder")
def test_a_path_that_was_dragged_into_a_terminal_loses_its_escapes(checkout):
    (checkout / ".env").write_text(r"SKULLKING_BACKUP_FOLDER=/Dropbox/Skull\ King")

    settings = load_settings({}, [checkout])

    assert str(settings.backup_folder) == "/Dropbox/Skull King"
