"""Names that can be seen, and told apart."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import takewhile
from typing import TypeVar

LONGEST = 18
"""Where a name is cut on most screens."""
NUMBERED = re.compile(r"(.*?) ?\((\d+)\)")
"""A namesake's, as `told_apart` writes it."""

_HEAD = 7
_JOINER = "\u200d"
# Letters and signs that Unicode counts as such, and that fonts leave blank.
_BLANKS = dict.fromkeys(
    map(ord, "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\t\n"), " "
)
Key = TypeVar("Key")


@lru_cache(maxsize=1024)
def visible(name: str) -> str:
    """Without what controls the text around it. Empty if nothing of it would show."""
    chars = name.translate(_BLANKS)
    kept = "".join(
        c
        for c in chars
        if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return (
        " ".join(kept.split())
        if any(unicodedata.category(c)[0] in "LNPS" for c in kept)
        else ""
    )


def told_apart(names: Mapping[Key, str]) -> dict[Key, str]:
    """The first namesake keeps the name, and the next is "Robin (2)". Long ones lose their middle."""
    return dict(zip(names, _told_apart(tuple(names.values())), strict=True))


@lru_cache(maxsize=256)
def _told_apart(names: tuple[str, ...]) -> list[str]:
    shown = [*map(visible, names)]
    cut_alike = defaultdict(set)
    for name in shown:
        cut_alike[_as_cut(name)].add(name)
    taken, apart = set(), []
    for name in shown:
        if len(name) > LONGEST and len(alike := cut_alike[_as_cut(name)]) > 1:
            name = f"{name[:_HEAD].rstrip()}…{own_ending(name, alike)[: LONGEST - _HEAD - 1].rstrip()}"
        unique = name
        number = 1
        while _as_cut(unique) in taken:
            number += 1
            room = LONGEST - len(f" ({number})")
            unique = f"{name if len(name) <= room else name[: room - 1] + '…'} ({number})".strip()
        taken.add(_as_cut(unique))
        apart.append(unique)
    return apart


def own_ending(name: str, alike: Iterable[str]) -> str:
    """From where these names begin to differ, or from the start of that word if it is near."""
    shared = len(
        [*takewhile(lambda letters: len(set(letters)) == 1, zip(*alike, strict=False))]
    )
    word = name.rfind(" ", max(shared - 3, 0), shared) + 1
    return name[word or shared :].strip()


def _as_cut(name: str) -> str:
    cut = name[: LONGEST - 1] + "…" if len(name) > LONGEST else name
    return unicodedata.normalize("NFKC", cut).casefold().replace(_JOINER, "")
