"""Finding the token in what somebody pasted, or saying what they pasted instead."""

import re
import unicodedata

MAX_PASTE_LENGTH = 1000

# A terminal sends these for an arrow key, and may put them around a paste.
_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-9;]*[A-Za-z~]")
_INVISIBLE_CATEGORIES = ("Cc", "Cf")
# This is a setting's name or a caption, with any word of a shell before it.
_LABEL = re.compile(r'^(\$env:)?[a-z_ "]+[=:](?!//)', re.IGNORECASE)
_BOT_PREFIX = re.compile(r"^bot\s+", re.IGNORECASE)
_COMMENT = re.compile(r"\s#.*")
_WRAPPING = " \"'“”‘’„«»`<>|,;."
_REPEATED_PASTE = re.compile(r"^(.{16,}?)(?: *\1)+$")

_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_MISTAKES = {
    r"\d{17,20}": "That is the Application ID, and not the token.",
    r"[0-9a-fA-F]{64}": "That is the Public Key, and not the token.",
    r"[\w-]{32}": "That looks like the Client Secret, and not the token.",
    r"https?://.*": "That is a link, and not the token.",
}
_WHERE_THE_TOKEN_IS = "The token is on the portal's Bot page, under Reset Token."
_HOW_TO_PASTE = "If Ctrl+V does not paste here, try a right click or Ctrl+Shift+V."


class NotAToken(Exception):
    """A paste that cannot be a token. The message never repeats the paste."""


def token_in(paste: str) -> str:
    """Return the token without whatever was copied with it, or raise `NotAToken`."""
    if len(paste) > MAX_PASTE_LENGTH:
        raise NotAToken(
            f"That is over {MAX_PASTE_LENGTH:,} characters, and a token has about 70. "
            "Copy only the token."
        )
    text = _unwrap(_visible_text(paste))
    if not text:
        raise NotAToken(f"Nothing was pasted. {_HOW_TO_PASTE}")

    for pattern, mistake in _MISTAKES.items():
        if re.fullmatch(pattern, text, re.ASCII):
            raise NotAToken(f"{mistake} {_WHERE_THE_TOKEN_IS}")
    if not _TOKEN.fullmatch(text):
        raise NotAToken(
            "That is not a whole token, which is about 70 letters and digits in three "
            f"parts, with dots between them. {_WHERE_THE_TOKEN_IS}"
        )
    return text


def _visible_text(paste: str) -> str:
    """Return the paste with plain spaces, and no character that cannot be seen."""
    text = re.sub(r"\s", " ", _ESCAPE_SEQUENCE.sub("", paste))
    return "".join(
        character
        for character in text
        if unicodedata.category(character) not in _INVISIBLE_CATEGORIES
    )


def _unwrap(text: str) -> str:
    # Since nothing shows, people often paste more than once.
    text = _REPEATED_PASTE.sub(r"\1", text.strip())
    for extra in (_COMMENT, _LABEL, _BOT_PREFIX):
        text = extra.sub("", text.strip(_WRAPPING))
    return text.strip(_WRAPPING).replace(" ", "")
