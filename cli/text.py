"""Turning the bytes of a file that somebody saved into text."""

import json
import logging

from bs4.dammit import UnicodeDammit

# It warns of lost characters when a file is merely empty.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode_text(data: bytes) -> str:
    """Decode Unicode as any editor saves it, or else the Western code page of Windows."""
    # A byte order mark comes first, and then the first of these that fits. Latin-1 fits anything, so no
    # code page is ever guessed from statistics, which a few accents in a path would mislead.
    encodings = [json.detect_encoding(data), "cp1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
