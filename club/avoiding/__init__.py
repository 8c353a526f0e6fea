"""Each player's private list of people with whom they do not want to play.

Start with `lists.py`, which reads and changes a list. `keeping_apart.py` applies the
lists to lobbies and queues, and `erased_names.py` takes a name off them. A list holds
in every server, and only its owner may learn anything of it.
"""

from functools import partial

from club.avoiding import erased_names, keeping_apart, sql
from club.club import Club


def setup(club: Club) -> None:
    require_not_avoided = partial(keeping_apart.require_not_avoided_by_host, club)
    club.tables.hooks.joining.append(require_not_avoided)
    club.tables.hooks.taking_over.append(require_not_avoided)
    club.hooks.kept_apart.append(partial(keeping_apart.find_pairs, club))

    club.hooks.erased |= sql.ERASE
    club.hooks.erasure_requested.append(partial(erased_names.erase_from_all, club))
    club.hooks.erasing.append(partial(erased_names.erase_with_player, club))
    club.hooks.restored.append(partial(erased_names.erase_again, club))
    club.hooks.exported.append(sql.export)
