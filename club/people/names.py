"""Names that can be seen, and told apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

LONGEST = 18
"""Where a name is cut on most screens."""
NUMBERED = re.compile(r"(.*?) ?\((\d+)\)")
"""A namesake's, as `told_apart` writes it."""

_JOINER = "\u200d"
# Letters and signs that Unicode counts as such, and that fonts leave blank.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\t\n"), " ")
Key = TypeVar("Key")


@lru_cache(maxsize=1024)
def visible(name: str) -> str:
    """Without what controls the text around it. Empty if nothing of it would show."""
    chars = name.translate(_BLANKS)
    kept = "".join(c for c in chars if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(kept.split()) if any(unicodedata.category(c)[0] in "LNPS" for c in kept) else ""


def told_apart(names: Mapping[Key, str]) -> dict[Key, str]:
    """The first of two namesakes keeps the name, and the other is "Robin (2)". Long ones keep their ends."""
    return dict(zip(names, _told_apart(tuple(names.values())), strict=True))


@lru_cache(maxsize=256)
def _told_apart(names: tuple[str, ...]) -> list[str]:
    shown = [*map(visible, names)]
    spellings = Counter(_as_cut(name) for name in {name.casefold(): name for name in shown}.values())
    taken, apart = set(), []
    for name in shown:
        is_cut_alike = len(name) > LONGEST and spellings[_as_cut(name)] > 1
        unique = name = f"{name[: LONGEST // 2 - 1]}…{name[-LONGEST // 2 :]}" if is_cut_alike else name
        number = 1
        while _as_cut(unique) in taken:
            number += 1
            room = LONGEST - len(f" ({number})")
            unique = f"{name if len(name) <= room else name[: room - 1] + '…'} ({number})".strip()
        taken.add(_as_cut(unique))
        apart.append(unique)
    return apart


def _as_cut(name: str) -> str:
    cut = name[: LONGEST - 1] + "…" if len(name) > LONGEST else name
    return unicodedata.normalize("NFKC", cut).casefold().replace(_JOINER, "")
