"""How much room the disks have for the database and its backups."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from cli.settings import Settings

MEGABYTE = 2**20
MIN_FREE_BYTES = 100 * MEGABYTE
"""A disk should have this much free, besides room for two copies of the database."""


class Room(NamedTuple):
    """The free space on the disk that holds a folder."""

    folder: Path
    free_megabytes: int
    is_enough: bool

    def describe(self) -> str:
        text = f"The disk of {self.folder} has {self.free_megabytes:,} MB free."
        if self.is_enough:
            return text
        return f"{text} It is nearly full, so make room on it."


def measure_room(settings: Settings) -> list[Room]:
    """Return the room on each disk that the bot writes to. This can raise `OSError`."""
    database = settings.database
    bytes_needed = MIN_FREE_BYTES
    if database.exists():
        bytes_needed += 2 * database.stat().st_size

    folders = [nearest_existing(database.parent)]
    # `os.path.isdir` is False for a drive that is away, where `Path.is_dir` may raise.
    if settings.backup_folder and os.path.isdir(settings.backup_folder):  # noqa: PTH112
        folders.append(settings.backup_folder)

    room_by_disk: dict[int, Room] = {}
    for folder in folders:
        free_bytes = shutil.disk_usage(folder).free
        room = Room(folder, free_bytes // MEGABYTE, free_bytes > bytes_needed)
        room_by_disk.setdefault(folder.stat().st_dev, room)
    return list(room_by_disk.values())


def nearest_existing(folder: Path) -> Path:
    """Return the folder, or else the one in which it would have to be made."""
    # `os.path.exists` is False behind a closed folder, where `Path.exists` would raise.
    for candidate in [folder, *folder.parents]:
        if os.path.exists(candidate):  # noqa: PTH110
            return candidate
    return folder
