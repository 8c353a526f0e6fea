"""Finding what keeps the bot from writing its files, and the command that mends it.

Root can write anything, so trying tells it nothing. For root, the files are judged by
their owners and modes, on behalf of the user that the bot runs as.
"""

import errno
import os
import shlex
import stat
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from cli.disk import nearest_existing
from cli.invocation import is_in_container
from club.store.backups import ledger_of, own_folder
from club.store.ownership import ROOT_UID, is_root

IMAGE_UID = 10001
"""The user that the Dockerfile makes."""


def find_database_problems(database: Path) -> Iterator[str]:
    """Yield a sentence for each file or folder of the database that is out of reach."""
    uid = bots_uid(database)
    problem = find_folder_problem(database.parent, uid, "SKULLKING_DB")
    if problem:
        yield problem
        if not os.access(database.parent, os.X_OK):
            return  # Nothing in the folder can be looked at.
    for path in _files_in_use(database):
        problem = _find_problem(path, uid, "SKULLKING_DB")
        if problem:
            yield problem


def find_folder_problem(folder: Path, uid: int | None, setting: str) -> str | None:
    """Return why that user cannot write in a folder or make it, or None if they can."""
    existing = nearest_existing(folder)
    if not existing.is_dir():
        return f"{existing} is not a folder. Change {setting}."
    if existing == folder:
        return _find_problem(folder, uid, setting)

    cause = _why_unwritable(existing, uid)
    if not cause:
        return None
    text = f"{folder} cannot be made or reached, because {existing} {cause}."
    if uid is None or _is_read_only(existing) or not os.access(existing, os.X_OK):
        return f"{text} Change {setting}."
    command = _as_root("install", "-d", "-o", str(uid), str(folder))
    return f"{text} Change {setting}, or run: {command}"


def bots_uid(database: Path) -> int | None:
    """Return the id of the user that the bot runs as, or None on Windows."""
    if sys.platform == "win32":
        return None
    if not is_root():
        return os.geteuid()
    if is_in_container():
        return IMAGE_UID
    # If root asks, whoever else owns the folder or the database is the bot's user.
    for path in (database.parent, database):
        if os.path.exists(path) and path.stat().st_uid != ROOT_UID:  # noqa: PTH110
            return path.stat().st_uid
    return ROOT_UID


def _files_in_use(database: Path) -> list[Path]:
    """Return those of the files and folders that the bot writes which exist."""
    paths = [database, own_folder(database), ledger_of(database).path]
    for suffix in ("-wal", "-shm", ".lock"):
        paths.append(Path(f"{database}{suffix}"))
    return [path for path in paths if os.path.exists(path)]  # noqa: PTH110


def _find_problem(path: Path, uid: int | None, setting: str) -> str | None:
    cause = _why_unwritable(path, uid)
    if not cause:
        return None
    text = f"The bot cannot write {path}, because it {cause}."
    if uid is None:
        return f"{text} Allow it under Properties, or change {setting}."
    if _is_read_only(path):
        return f"{text} Mount it for writing, or change {setting}."
    if path.stat().st_uid == uid:
        command = _as_root("chmod", "u+rwX", str(path))
        return f"{text} To mend that, run: {command}"
    if _holds_other_folders(path):
        # Giving away a folder such as /var/lib would break other programs.
        return f"{text} Set {setting} to use a folder of its own."
    command = _as_root("chown", str(uid), str(path))
    return f"{text} To mend that, run: {command}"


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
    return f"belongs to {_user_name(owner_uid)}, and the bot runs as {_user_name(uid)}"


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
    needed = stat.S_IRWXO if path.is_dir() else stat.S_IROTH | stat.S_IWOTH
    if status.st_uid == uid:
        needed <<= 6  # These are the owner's bits.
    elif status.st_gid in _groups_of(uid):
        needed <<= 3  # These are the group's bits.
    return status.st_mode & needed == needed


def _holds_other_folders(path: Path) -> bool:
    if not path.is_dir() or not os.access(path, os.R_OK | os.X_OK):
        return False
    for child in path.iterdir():
        is_expected = child.name.endswith((".backups", "lost+found", ".stfolder"))
        if child.is_dir() and not is_expected:
            return True
    return False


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
