"""Turning the bytes of a file that somebody saved into text."""

import json
import logging

from bs4.dammit import UnicodeDammit

# The decoder warns of lost characters when a file is merely empty.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode_text(data: bytes) -> str:
    """Decode Unicode as any editor saves it, or else Windows' Western code page."""
    # The decoder goes by a byte order mark, or else takes the first of these encodings
    # that fits. `json.detect_encoding` tells UTF-8, -16 and -32 apart in any text that
    # starts with ASCII. Latin-1 fits anything, so the decoder never goes on to guess
    # from statistics, which a few accents in a path would mislead.
    encodings = [json.detect_encoding(data), "cp1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
