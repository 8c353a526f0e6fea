"""The ways in which editors and shells save text."""

# Notepad starts UTF-16 with a byte order mark, which Python's utf-16-le and utf-16-be
# codecs leave out.
_MARKED = " with a mark"
UNICODE_ENCODINGS = [
    "utf-8",
    "utf-8" + _MARKED,
    "utf-16-le",
    "utf-16-le" + _MARKED,
    "utf-16-be",
    "utf-16-be" + _MARKED,
]


def saved_as(text, encoding):
    if encoding.endswith(_MARKED):
        text = "\ufeff" + text
    return text.encode(encoding.removesuffix(_MARKED))
