"""Finding what keeps the bot from writing its files, and the command that mends it.

Root can write anything, so trying tells it nothing. For root, the files are judged by
their owners and modes, on behalf of the user that the bot runs as.
"""

import errno
import os
import re
import shlex
import stat
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from cli.disk import nearest_existing
from cli.invocation import is_in_container
from club.store.backups import ledger_of, own_folder
from club.store.ownership import ROOT_UID, find_owner, is_root

IMAGE_UID = 10001
"""The user that the Dockerfile makes."""

# These are a bot's files, and what a disk or a sync program puts in any folder.
_EXPECTED_NAME = re.compile(r"\.(db|sqlite3?)\b|^(\.env|lost\+found|\.stfolder)$")


def find_database_problems(database: Path) -> Iterator[str]:
    """Yield a sentence for each file or folder of the database that is out of reach."""
    uid = bots_uid(database)
    problem = _find_data_folder_problem(database.parent, uid)
    if problem:
        yield problem
        if not os.access(database.parent, os.X_OK):
            return  # Nothing in the folder can be looked at.
    for path in _files_in_use(database):
        problem = find_problem(path, uid, "SKULLKING_DB")
        if problem:
            yield problem


def _find_data_folder_problem(folder: Path, uid: int | None) -> str | None:
    """Return why that user cannot write in the folder or make it, or None."""
    existing = nearest_existing(folder)
    if not existing.is_dir():
        return f"{existing} is not a folder. Change SKULLKING_DB."
    if existing == folder:
        return find_problem(folder, uid, "SKULLKING_DB")

    cause = _why_unwritable(existing, uid)
    if not cause:
        return None
    text = f"{folder} cannot be made or reached, because {existing} {cause}."
    if uid is None or _is_read_only(existing) or not os.access(existing, os.X_OK):
        return f"{text} Change SKULLKING_DB."
    command = _as_root("install", "-d", "-o", str(uid), str(folder))
    return f"{text} Change SKULLKING_DB, or run: {command}"


def bots_uid(path: Path) -> int | None:
    """Return the id of the user whose bot uses this file, or None on Windows."""
    if sys.platform == "win32":
        return None
    if not is_root():
        return os.geteuid()
    owner = find_owner(path)
    if owner:
        return owner.uid
    return IMAGE_UID if is_in_container() else ROOT_UID


def _files_in_use(database: Path) -> list[Path]:
    """Return those of the files and folders that the bot writes which exist."""
    paths = [database, own_folder(database), ledger_of(database).path]
    for suffix in ("-wal", "-shm", ".lock"):
        paths.append(Path(f"{database}{suffix}"))
    return [path for path in paths if os.path.exists(path)]  # noqa: PTH110


def find_problem(path: Path, uid: int | None, setting: str) -> str | None:
    """Return why that user cannot write a file or a folder, and what to do, or None."""
    cause = _why_unwritable(path, uid)
    if not cause:
        return None
    text = f"The bot cannot write {path}, because it {cause}."
    if uid is None:
        return f"{text} Allow it under Properties, or change {setting}."
    if _is_read_only(path):
        return f"{text} Mount it for writing, or change {setting}."

    owner_uid = path.stat().st_uid
    if owner_uid == uid:
        command = _as_root("chmod", "u+rwX", str(path))
        return f"{text} To mend that, run: {command}"
    if _holds_other_things(path):
        # Giving away a folder such as /var/lib would break other programs.
        return f"{text} Set {setting} to use a folder of its own."
    may_be_the_wrong_user = not is_root() and not is_in_container()
    if owner_uid != ROOT_UID and may_be_the_wrong_user:
        return (
            f"{text} If the bot runs as {_user_name(owner_uid)}, run this check as "
            f"that user. If not, set {setting} to use a folder of the bot's own."
        )
    command = _as_root("chown", str(uid), str(path))
    return f"{text} If it is meant for the bot alone, run: {command}"


def _why_unwritable(path: Path, uid: int | None) -> str | None:
    """Return words such as "belongs to root", or None if that user can write there."""
    error = _try_writing(path)
    is_denied = error is not None and error.errno in (errno.EACCES, errno.EPERM)
    if error and (uid is None or not is_denied):
        return f"refuses that ({error.strerror})"
    if uid is None:
        return None
    if is_root() and uid != ROOT_UID:
        is_denied = not _mode_allows(path, uid)
    if not is_denied:
        return None

    owner_uid = path.stat().st_uid
    if owner_uid == uid:
        return "is write-protected"
    return f"belongs to {_user_name(owner_uid)}, and not to {_user_name(uid)}"


def _try_writing(path: Path) -> OSError | None:
    """Return the error that writing gives. Nothing is changed or left behind."""
    try:
        if path.is_dir():
            tempfile.TemporaryFile(dir=path).close()
        elif not os.access(path, os.R_OK | os.W_OK):
            # Only a refusal is tried for its cause. Closing a database's file would
            # drop the locks that this process holds on it.
            path.open("r+b").close()
    except OSError as error:
        return error
    return None


def _mode_allows(path: Path, uid: int) -> bool:
    """Return whether the mode of a file or a folder lets that user change it."""
    status = path.stat()
    if status.st_uid == uid:
        read, write, enter = stat.S_IRUSR, stat.S_IWUSR, stat.S_IXUSR
    elif status.st_gid in _groups_of(uid):
        read, write, enter = stat.S_IRGRP, stat.S_IWGRP, stat.S_IXGRP
    else:
        read, write, enter = stat.S_IROTH, stat.S_IWOTH, stat.S_IXOTH

    needed = [read, write, enter] if path.is_dir() else [read, write]
    return all(status.st_mode & bit for bit in needed)


def _holds_other_things(path: Path) -> bool:
    """Return whether this is a folder that visibly holds more than a bot's files."""
    if not path.is_dir() or not os.access(path, os.R_OK):
        return False
    return not all(_EXPECTED_NAME.search(child.name) for child in path.iterdir())


def _is_read_only(path: Path) -> bool:
    error = _try_writing(path)
    return error is not None and error.errno == errno.EROFS


def _as_root(program: str, *arguments: str) -> str:
    """Return the command that runs a program as root, where the bot's files are."""
    if is_in_container():
        compose = ["docker", "compose", "run", "--rm", "--user", "root"]
        return shlex.join([*compose, "--entrypoint", program, "skullking", *arguments])
    return shlex.join(["sudo", program, *arguments])


def _user_name(uid: int) -> str:
    import pwd  # Windows has no such module.

    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return f"user {uid}"


def _groups_of(uid: int) -> list[int]:
    import pwd  # Windows has no such module.

    try:
        user = pwd.getpwuid(uid)
    except KeyError:
        return [uid]
    return os.getgrouplist(user.pw_name, user.pw_gid)
