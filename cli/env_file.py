"""Finding and reading the `.env` file that holds an operator's settings."""

import io
import os
import re
from collections.abc import Sequence
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from cli import BadSettings
from cli.text import decode_text

MAX_BYTES = 1_000_000

_PROJECT_FOLDER = Path(__file__).parents[1]
_QUOTED_VALUE = re.compile(r"""=[ \t]*(["']).*\1""")


def settings_folders() -> list[Path]:
    """Return the folders in which a `.env` counts. The first one that has it wins."""
    # In a checkout, the .env beside bot.py also counts.
    return [Path.cwd(), _PROJECT_FOLDER]


def find_env_file(folders: Sequence[Path]) -> Path | None:
    """Return the first `.env` in the folders, or None if they have none."""
    for folder in folders:
        path = folder / ".env"
        # Unlike `Path.is_file`, this passes over a folder that is closed to this user,
        # as root's home is after `sudo -u`.
        if os.path.isfile(path):  # noqa: PTH113
            return path
    return None


def env_file_to_write() -> Path:
    """Return the `.env` that is in use, or else the best place for a new one."""
    in_use = find_env_file(settings_folders())
    if in_use:
        return in_use
    is_checkout = (_PROJECT_FOLDER / ".env.example").is_file()
    if is_checkout:
        return _PROJECT_FOLDER / ".env"
    return Path.cwd() / ".env"


def read_env_text(path: Path) -> str:
    """Return the text of a `.env`, or raise `BadSettings`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except PermissionError as error:
        raise BadSettings(
            f"Cannot read {path}: {error.strerror}. Run this as the file's owner, or "
            "give the file to the user that the bot runs as."
        ) from error
    except OSError as error:
        raise BadSettings(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise BadSettings(f"Cannot read {path}: it is larger than 1 MB.")

    text = decode_text(data)
    # Null characters around an equals sign mean UTF-16 that could not be decoded, as
    # happens after `echo >>` has added lines in another encoding.
    if "\0=\0" in text:
        raise BadSettings(
            f"Cannot read {path}: it is not plain text in one encoding. "
            "Save it as UTF-8."
        )
    return text


def read_env_lines(path: Path) -> list[Binding]:
    """Return the parsed lines of a `.env`, with comments and lines that are wrong."""
    return parse_env_text(read_env_text(path))


def parse_env_text(text: str) -> list[Binding]:
    # Pasted text may have zero-width spaces, byte order marks and no-break spaces.
    text = re.sub("[\u200b\ufeff]", "", text).replace("\u00a0", " ")
    # No setting has a use for escapes, and in "C:\new\table.db" they would eat the
    # path. So the backslashes in quoted values are doubled.
    text = _QUOTED_VALUE.sub(lambda quoted: quoted[0].replace("\\", "\\\\"), text)
    return list(parse_stream(io.StringIO(text)))


def read_env_values(path: Path) -> dict[str, str]:
    """Return the values of a `.env` that are not blank, by their names in capitals."""
    values = {line.key.upper(): line.value for line in read_env_lines(path) if line.key}
    return {name: value for name, value in values.items() if value}
