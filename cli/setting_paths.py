"""Working out which place on the disk a setting's text means."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from cli import BadSettings

# This matches $NAME, ${NAME} and Windows' %NAME%. `os.path.expandvars` would leave one
# that is not set in the path, and knows the last form only on Windows.
_VARIABLE = re.compile(r"\$([A-Za-z_]\w*)|\$\{([^}]*)\}|%([A-Za-z_]\w*)%")


def resolve_path(
    name: str, text: str, variables: Mapping[str, str], base_folder: Path
) -> Path:
    """Return the absolute path that a setting means, or raise `BadSettings`.

    A leading "~" and any variables are expanded. A relative path starts in the base
    folder.
    """

    def value_of(variable: re.Match[str]) -> str:
        variable_name = variable[1] or variable[2] or variable[3] or ""
        value = variables.get(variable_name) or variables.get(variable_name.upper())
        if not value:
            raise BadSettings(
                f"{name} holds {variable[0]}, and no such variable is set. "
                "Write the path in full."
            )
        return value

    if "\0" in text:
        raise BadSettings(f"{name} holds a character that no path has.")
    path = Path(text)
    # In the full path of a file that exists, a "$" or a "%" is just part of a name.
    if path.is_absolute() and os.path.lexists(path):
        return path

    # A terminal puts a backslash before each space of a path that is dragged into it.
    if sys.platform != "win32":
        path = Path(text.replace("\\ ", " "))
    try:
        path = path.expanduser()
    except RuntimeError as error:
        raise BadSettings(
            f"{name} must be a path, and there is no such home folder."
        ) from error
    return base_folder / _VARIABLE.sub(value_of, str(path))


def check_for_database_left_behind(text: str, database: Path) -> list[str]:
    """Look for a database where the setting's text leads if it is taken literally.

    Version 0.1 read it in that way: from the working folder, with no variable expanded.
    Raise `BadSettings` if the only database is there, since the bot would start afresh
    without its games. If both places have one, return a sentence that says so.
    """
    literal_place = Path(text).expanduser().absolute()
    if not _holds_data(literal_place):
        return []
    if not _holds_data(database):
        raise BadSettings(
            f"SKULLKING_DB means {database}, where there is no database, but there is "
            f"one at {literal_place}. To keep its games, set SKULLKING_DB to that full "
            "path. Or stop the bot, and move it together with all that starts with "
            "its name."
        )
    if database.samefile(literal_place):
        return []
    return [
        f"SKULLKING_DB means {database}, but there is another database at "
        f"{literal_place}. Set SKULLKING_DB to the full path of the one that you want."
    ]


def _holds_data(file: Path) -> bool:
    try:
        return file.is_file() and file.stat().st_size > 0
    except OSError:
        return False
