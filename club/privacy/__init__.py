"""What is stored about a player: reading it out, and erasing it."""

from club.privacy import sql
from club.tables.service import Club


def setup(club: Club) -> None:
    club.hooks.erased |= sql.ERASE
