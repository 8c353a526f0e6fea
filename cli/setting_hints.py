"""Finding what an operator has set to no effect, such as a misspelt setting.

A hint names settings, files and lines. It never quotes a value, which may be a token.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import Binding

from cli import BadSettings
from cli.env_file import read_env_lines, read_env_values

TOKEN_SETTING = "DISCORD_TOKEN"
SETTING_NAMES = (
    TOKEN_SETTING,
    "SKULLKING_DB",
    "SKULLKING_COMPUTER_DELAY",
    "SKULLKING_LOG_LEVEL",
    "SKULLKING_BACKUPS",
    "SKULLKING_BACKUP_FOLDER",
    "SKULLKING_OWNER_ALERTS",
    "SKULLKING_HEALTH_PORT",
    "SKULLKING_HEALTH_HOST",
    "SKULLKING_WEB_URL",
    "SKULLKING_WEB_HOST",
    "SKULLKING_WEB_PORT",
    "SKULLKING_DOMAIN",  # Only Docker Compose reads this one.
)

_PREFIX = "SKULLKING_"
# The image and the tests set these.
_INTERNAL_NAME = re.compile(r"SKULLKING_(IN_CONTAINER|SEEDS|TEST_\w+)")
# These are other words for a setting, which are too unlike its name to be matched.
_SYNONYMS = {
    "DATABASE": "SKULLKING_DB",
    "DB_PATH": "SKULLKING_DB",
    "BACKUP_DIR": "SKULLKING_BACKUP_FOLDER",
    "BACKUP_PATH": "SKULLKING_BACKUP_FOLDER",
    "TOKEN": TOKEN_SETTING,
    "BOT_TOKEN": TOKEN_SETTING,
}
_SETTING_BY_WORDS = {
    name.removeprefix(_PREFIX): name for name in SETTING_NAMES
} | _SYNONYMS
# How alike two names must be, from 0 to 1. Another program's variable needs more
# likeness to be taken for a slip than one that starts with our prefix.
_FAIRLY_ALIKE = 0.6
_VERY_ALIKE = 0.85

_PLAIN_NAME = re.compile(r"[\w-]{1,50}")
_ENV_IN_FILE_NAME = re.compile(r"(^|[._])env\b", re.IGNORECASE)
_MAX_BAD_LINES_NAMED = 5


def find_hints(
    values: Mapping[str, str], env_file: Path | None, folders: Sequence[Path]
) -> list[str]:
    """Return a sentence for each slip, given all variables and the `.env` in use."""
    lines = read_env_lines(env_file) if env_file else []
    names_in_file = {line.key.upper() for line in lines if line.key}

    hints = list(_hints_on_names(values, names_in_file))
    if "SKULLKING_DOMAIN" in values and "SKULLKING_WEB_URL" not in values:
        hints.append(
            "SKULLKING_DOMAIN counts only in the .env beside compose.yaml, under "
            "Docker Compose. Otherwise, set SKULLKING_WEB_URL."
        )
    if env_file:
        hints += _hints_on_lines(env_file, lines)
    hints += _hints_on_unread_files(values, env_file, folders)
    return hints


def _hints_on_names(
    values: Mapping[str, str], names_in_file: set[str]
) -> Iterator[str]:
    for name in values:
        is_known = name in SETTING_NAMES or _INTERNAL_NAME.fullmatch(name)
        if is_known or not _PLAIN_NAME.fullmatch(name):
            continue

        words = _words_after_our_prefix(name)
        if words is not None:
            nearest = _nearest_setting(words, _FAIRLY_ALIKE)
            advice = f"Did you mean {nearest}?" if nearest else "Remove it."
            yield f"{name} is no setting, and is ignored. {advice}"
        elif name in names_in_file or name.upper().startswith("DIS"):
            # The environment is full of other programs' variables, so there we look
            # only at those that may be meant for the token.
            nearest = _nearest_setting(name.upper(), _VERY_ALIKE)
            if nearest and nearest not in values:
                yield f"{name} is no setting, and is ignored. Did you mean {nearest}?"


def _words_after_our_prefix(name: str) -> str | None:
    """Return what follows "SKULLKING_" in a name, however that word is spelt."""
    name = name.upper().replace("-", "_").replace("SKULL_KING", "SKULLKING")
    if name.startswith("SKULLKING"):
        return name.removeprefix("SKULLKING").lstrip("_")
    first_word, _, rest = name.partition("_")
    if get_close_matches(first_word, ["SKULLKING"], cutoff=_VERY_ALIKE):
        return rest
    return None


def _nearest_setting(words: str, likeness: float) -> str | None:
    if words.startswith("DISCORD") and "TOKEN" in words:
        return TOKEN_SETTING
    matches = get_close_matches(words, _SETTING_BY_WORDS, n=1, cutoff=likeness)
    return _SETTING_BY_WORDS[matches[0]] if matches else None


def _hints_on_lines(env_file: Path, lines: Sequence[Binding]) -> Iterator[str]:
    """Yield a hint for lines that set nothing, and for a value that is overruled."""
    bad_lines = []
    values_so_far: dict[str, str] = {}
    for line in lines:
        name = (line.key or "").upper()
        if line.error or (name and line.value is None):
            bad_lines.append(line)
        elif name in SETTING_NAMES:
            if values_so_far.get(name) not in (None, "", line.value):
                yield (
                    f"{env_file} sets {name} more than once, and only the last counts. "
                    f"That is on line {_line_number(line)}."
                )
            values_so_far[name] = line.value or ""

    for line in bad_lines[:_MAX_BAD_LINES_NAMED]:
        yield (
            f"Line {_line_number(line)} of {env_file} is ignored, "
            "because it does not have the form NAME=value."
        )


def _line_number(line: Binding) -> int:
    """Return where a line's text is. The parser starts at any empty lines above it."""
    text = line.original.string
    space_before = text.removesuffix(text.lstrip())
    return line.original.line + space_before.count("\n")


def _hints_on_unread_files(
    values: Mapping[str, str], env_file: Path | None, folders: Sequence[Path]
) -> Iterator[str]:
    """Yield a hint for each file such as ".env.txt" that holds what we are missing."""
    if env_file and TOKEN_SETTING in values:
        return
    for file in _files_named_like_env(folders):
        if file == env_file:
            continue
        try:
            names = read_env_values(file).keys()
        except BadSettings:
            continue
        missing = [
            name for name in SETTING_NAMES if name in names and name not in values
        ]
        if not missing:
            continue
        if env_file:
            yield f"{missing[0]} is in {file}, but only {env_file} is read."
        else:
            yield f"{missing[0]} is in {file}, which is not read. Rename it to .env."


def _files_named_like_env(folders: Sequence[Path]) -> list[Path]:
    files = set()
    for folder in folders:
        with suppress(OSError):
            for path in folder.iterdir():
                if _ENV_IN_FILE_NAME.search(path.name) and path.is_file():
                    files.add(path)
    return sorted(files)
