"""The token is saved in `.env` privately, and nothing else there is lost."""

import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from cli import BadSettings
from cli.setup import private_file
from cli.setup.token_file import check_writable, save_token, saved_token
from tests.support.encodings import UNICODE_ENCODINGS, saved_as

TOKEN = "new.token.here"
SOMEBODY = 4321

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="this needs Unix's modes")


@pytest.fixture
def env_file(tmp_path):
    return tmp_path / ".env"


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def failing_with(code):
    def fail(*_arguments, **_options):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize("encoding", [*UNICODE_ENCODINGS, "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_other_lines_are_kept_in_any_encoding(env_file, encoding, line_end):
    lines = ["# Søren’s", "", "DISCORD_TOKEN={}", r'SKULLKING_DB="C:\né\t.db"', "huh ?"]
    text = line_end.join(lines)
    env_file.write_bytes(saved_as(text.format("old"), encoding))

    save_token(env_file, TOKEN)

    assert env_file.read_bytes() == text.format(TOKEN).encode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "DISCORD_TOKEN={0}\n"),
        ("A=1\r\nB=2", "A=1\r\nB=2\r\nDISCORD_TOKEN={0}\r\n"),
        ("#DISCORD_TOKEN=a\n", "#DISCORD_TOKEN=a\nDISCORD_TOKEN={0}\n"),
        ("DISCORD_TOKEN_2=a\n", "DISCORD_TOKEN_2=a\nDISCORD_TOKEN={0}\n"),
        ("export discord_token = 'a' # Mine\n", "export DISCORD_TOKEN={0} # Mine\n"),
        ("DISCORD_TOKEN= # Paste it\n", "DISCORD_TOKEN={0} # Paste it\n"),
        ("DISCORD_TOKEN=a\nDISCORD_TOKEN=\n", "DISCORD_TOKEN={0}\nDISCORD_TOKEN={0}\n"),
        ('DISCORD_TOKEN="a\n', "DISCORD_TOKEN={0}\n"),
        (
            'A="open\nDISCORD_TOKEN=\nB="2"\n',
            'A="open\nDISCORD_TOKEN={0}\nB="2"\nDISCORD_TOKEN={0}\n',
        ),
    ],
)
def test_the_token_goes_where_the_bot_reads_it(env_file, before, after):
    env_file.write_bytes(before.encode())

    save_token(env_file, TOKEN)

    assert env_file.read_bytes().decode() == after.format(TOKEN)
    assert saved_token(env_file) == TOKEN


@on_posix
def test_no_file_that_others_can_read_ever_holds_the_token(env_file, monkeypatch):
    env_file.touch(mode=0o644)
    modes = []

    def note_modes(_descriptor):
        files = env_file.parent.iterdir()
        modes.extend(mode_of(path) for path in files if TOKEN in path.read_text())

    monkeypatch.setattr(os, "fsync", note_modes)

    is_private = save_token(env_file, TOKEN)

    assert is_private
    assert modes == [0o600]
    assert mode_of(env_file) == 0o600


def test_a_full_disk_leaves_the_old_file_and_nothing_else(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=old")
    monkeypatch.setattr(os, "fsync", failing_with(errno.ENOSPC))

    with pytest.raises(BadSettings, match="No space left"):
        save_token(env_file, TOKEN)

    assert env_file.read_text() == "DISCORD_TOKEN=old"
    assert list(env_file.parent.iterdir()) == [env_file]


@on_posix
def test_a_link_stays_a_link(env_file, tmp_path):
    target = tmp_path / "elsewhere.env"
    env_file.symlink_to(target)

    save_token(env_file, TOKEN)

    assert env_file.is_symlink()
    assert TOKEN in target.read_text()
    assert mode_of(target) == 0o600


@on_posix
def test_a_mounted_file_is_written_in_place(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=an.old.token-that-is-longer\n")
    monkeypatch.setattr(Path, "replace", failing_with(errno.EBUSY))

    save_token(env_file, TOKEN)

    assert env_file.read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert mode_of(env_file) == 0o600
    assert list(env_file.parent.iterdir()) == [env_file]


def pretend_owners(monkeypatch, user, owners):
    """Run as that user, among files with those owners. Return who is given a file."""
    real_stat = Path.stat
    given_to = []

    def stat_with_owner(path, **options):
        fields = list(real_stat(path, **options))
        fields[stat.ST_UID] = owners.get(path, user)
        return os.stat_result(fields)

    monkeypatch.setattr(Path, "stat", stat_with_owner)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(os, "fchown", lambda _file, uid, _gid: given_to.append(uid))
    return given_to


@on_posix
@pytest.mark.parametrize(
    ("files_owner", "new_owner"), [(None, SOMEBODY), (0, SOMEBODY), (5678, 5678)]
)
def test_root_leaves_the_file_to_its_owner_or_the_folders(
    env_file, monkeypatch, files_owner, new_owner
):
    if files_owner is not None:
        env_file.touch()
    owners = {env_file.parent: SOMEBODY, env_file: files_owner}
    given_to = pretend_owners(monkeypatch, 0, owners)

    save_token(env_file, TOKEN)

    assert given_to == [new_owner]


@on_posix
def test_in_the_image_root_leaves_the_file_to_the_bots_user(env_file, monkeypatch):
    monkeypatch.setenv("SKULLKING_IN_CONTAINER", "1")
    given_to = pretend_owners(monkeypatch, 0, {})

    save_token(env_file, TOKEN)

    assert given_to == [10001]


@on_posix
def test_one_user_does_not_lock_another_out_of_their_file(env_file, monkeypatch):
    env_file.touch()
    pretend_owners(monkeypatch, 5678, {env_file: SOMEBODY})

    with pytest.raises(BadSettings, match="belongs to another user"):
        check_writable(env_file)


def test_a_folder_called_env_is_named(env_file):
    env_file.mkdir()

    with pytest.raises(BadSettings, match="not an ordinary file"):
        check_writable(env_file)


def test_on_windows_access_is_cut_before_the_token_is_written(env_file, monkeypatch):
    calls = []

    def icacls(command, **_options):
        _program, path, *arguments = command
        calls.append((path.read_bytes(), arguments))

    with monkeypatch.context() as windows:
        windows.setattr(subprocess, "run", icacls)
        windows.setattr(sys, "platform", "win32")
        windows.setenv("USERDOMAIN", "PC")
        windows.setenv("USERNAME", "Ann")
        windows.setenv("SYSTEMROOT", os.environ.get("SYSTEMROOT", "Windows"))
        is_private = private_file.write_private(env_file, b"secret")

    assert is_private
    assert calls == [(b"", ["/inheritance:r", "/grant:r", "PC\\Ann:F"])]
    assert env_file.read_bytes() == b"secret"
