"""The token's line in `.env`: reading it, and saving it among the other lines."""

import re
from pathlib import Path

from cli import BadSettings
from cli.env_file import find_env_file, parse_env_text, read_env_text, read_env_values
from cli.invocation import command_for, is_in_container
from cli.settings import token_among
from cli.setup import private_file

_NEW_FILE = "# Skull King's settings. Keep this file to yourself: it holds the token.\n"
_LINE_END = re.compile(r"\r\n|\n|\r")
_TOKEN_LINE = re.compile(
    r"""
    (?P<start> [\s\u200b\ufeff]* (export\s+)? )
    DISCORD_TOKEN [\s\u200b]* = .*?
    (?P<comment> \s+\#.* )?
    """,
    re.IGNORECASE | re.VERBOSE,
)


def saved_token(env_file: Path) -> str:
    """Return the token that the bot would read in that file, or "" for none."""
    if not find_env_file([env_file.parent]):
        return ""
    return token_among(read_env_values(env_file))


def check_writable(env_file: Path) -> None:
    """Raise `BadSettings` if a token could not be saved in that file."""
    try:
        private_file.check_writable(env_file)
    except OSError as error:
        raise _cannot_save(env_file, error) from error


def save_token(env_file: Path, token: str) -> bool:
    """Save the token, or raise `BadSettings`. Return whether the file is private.

    The file is saved as UTF-8, which is the only encoding that every tool can read.
    """
    try:
        text = read_env_text(env_file) if env_file.exists() else _NEW_FILE
        return private_file.write_private(env_file, _with_token(text, token).encode())
    except OSError as error:
        raise _cannot_save(env_file, error) from error


def _with_token(text: str, token: str) -> str:
    """Return a file's text with the token in it, and every other line as it was."""

    def rewrite(line: re.Match[str]) -> str:
        parts = _TOKEN_LINE.fullmatch(line[0])
        if not parts:
            return line[0]
        return f"{parts['start']}DISCORD_TOKEN={token}{parts['comment'] or ''}"

    text = re.sub(r"[^\r\n]+", rewrite, text)
    # Even a line that is there does not count if it follows a quote that is left open.
    values = {line.key.upper(): line.value for line in parse_env_text(text) if line.key}
    if values.get("DISCORD_TOKEN") == token:
        return text

    first_line_end = _LINE_END.search(text)
    line_end = first_line_end[0] if first_line_end else "\n"
    if text and not text.endswith(("\n", "\r")):
        text += line_end
    return f"{text}DISCORD_TOKEN={token}{line_end}"


def _cannot_save(env_file: Path, error: OSError) -> BadSettings:
    problem = f"Cannot save the token in {env_file}: {error.strerror}."
    if not isinstance(error, PermissionError):
        return BadSettings(problem)
    if is_in_container():
        advice = f"`{command_for('doctor')}` says how to mend that."
    else:
        advice = (
            "The file must not be read-only, and set-up has to run as the user who "
            "owns the file and its folder, or as an administrator."
        )
    return BadSettings(f"{problem} {advice}")
