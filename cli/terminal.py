"""Asking questions of a person at a terminal.

Every question raises `EOFError` on Ctrl+D. No answer is ever repeated in a message,
because somebody may paste their token at the wrong question.
"""

import os
import string
import sys
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TypeVar

if sys.platform == "win32":
    from getpass import getpass
else:
    import termios

Choice = TypeVar("Choice")

_LINE_WIDTH = 79
_AROUND_AN_ANSWER = string.whitespace + "\"'“”‘’`.!()[]"
_YES_OR_NO = {"": True, "y": True, "yes": True, "n": False, "no": False}
_LOCAL_MODES = 3  # This is their position among a terminal's attributes.


def is_attended() -> bool:
    """Return whether a person can see a question and answer it."""
    for stream in (sys.stdin, sys.stdout):
        if stream is None or not stream.isatty():
            return False
    if sys.platform != "win32":
        # A job in the background would be suspended as soon as it read an answer.
        with suppress(OSError):
            return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return True


def print_paragraph(text: str) -> None:
    """Print a blank line, and then the text in lines that leave every link whole."""
    lines = textwrap.fill(
        text, _LINE_WIDTH, break_long_words=False, break_on_hyphens=False
    )
    print(f"\n{lines}", flush=True)


def ask_choice(prompt: str, choices: Mapping[str, Choice], reminder: str) -> Choice:
    """Ask until the answer is one of the keys, which are in lower case."""
    while True:
        # Some terminals leave half of a letter behind when it is deleted.
        with suppress(UnicodeDecodeError):
            answer = input(prompt).strip(_AROUND_AN_ANSWER).lower()
            if answer in choices:
                return choices[answer]
        print(reminder)


def ask_yes_or_no(question: str) -> bool:
    """Return whether the answer is yes, which is also what Enter alone means."""
    reminder = "Type y for yes or n for no, and press Enter."
    return ask_choice(f"{question} [Y/n] ", _YES_OR_NO, reminder)


@contextmanager
def typing_hidden() -> Iterator[None]:
    """Show nothing that is typed, and at the end drop whatever has not been read.

    `getpass` hides only one line, so it would lose or show the rest of a longer paste,
    and show a second paste that is made while the first is being checked.
    """
    if sys.platform == "win32":
        yield  # Windows shows what is typed only when a program reads it.
    else:
        usual = termios.tcgetattr(sys.stdin)
        hidden = list(usual)
        hidden[_LOCAL_MODES] &= ~termios.ECHO
        try:
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, hidden)
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, usual)


def ask_secret(prompt: str) -> str:
    """Return a line that is not shown. Call this inside `typing_hidden`."""
    if sys.platform == "win32":
        return getpass(prompt)
    print(prompt, end="", flush=True)
    line = sys.stdin.buffer.readline()
    if not line:
        raise EOFError
    print()
    return line.decode(sys.stdin.encoding, errors="replace")
