"""A server's score pads in brief, and the statistics that they add up to.

A pad keeps the score of a game with real cards. Its players are members of the server,
or guests, who have only a name. None of this touches a rating.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from club.pad.pad import PadStage
from game.scoring import places

MAX_PADS_LISTED = 2000
"""How many of a server's latest pads are read. That is five a week for seven years."""


class ListedPlayer(NamedTuple):
    """One player of one pad, which this module calls a "line".

    The numbers are filled in once the pad is finished, if the player played a round.
    """

    name: str
    user_id: int | None
    place: int | None
    total: int
    bids_made: int
    """The number of rounds in which they made their bid."""
    rounds: int


class ListedPad(NamedTuple):
    """One pad in the list of a server's pads."""

    id: str
    seen_in: int
    """The channel whose readers may see the pad."""
    stage: PadStage
    opened_at: float
    keeper: int | None
    """The user id of whoever opened the pad, or None if they have been erased."""
    players: list[ListedPlayer]
    """The players, in the order of their seats."""

    def has(self, user_id: int) -> bool:
        """Return whether the user keeps this pad or plays on it."""
        if user_id == self.keeper:
            return True
        return any(line.user_id == user_id for line in self.players)


class PadPlayerStats(NamedTuple):
    """One member's or guest's record over finished pads."""

    name: str
    user_id: int | None
    games: int
    wins: int
    best: int
    average: int
    bids_made: float
    """The share of their rounds in which they made their bid."""


def stats_by_player(pads: Iterable[ListedPad]) -> list[PadPlayerStats]:
    """Return the record of everyone who played, by most wins and then by average.

    A guest is recognised by their name, whatever its case. Each player is listed under
    the name that they have where they first appear in `pads`.
    """
    lines_by_player: dict[int | str, list[ListedPlayer]] = defaultdict(list)
    for pad in pads:
        if pad.stage is not PadStage.FINISHED:
            continue
        for line in pad.players:
            # Someone who was erased, or took their name off the pad, has an empty name.
            if line.name and line.rounds:
                player_key = line.user_id or line.name.casefold()
                lines_by_player[player_key].append(line)

    all_stats = [_add_up(lines) for lines in lines_by_player.values()]
    return sorted(all_stats, key=lambda stats: (-stats.wins, -stats.average))


def recompute_places(lines: list[ListedPlayer]) -> list[ListedPlayer]:
    """Return a pad's lines with places among only those who played a round.

    The stored places will not do, because earlier releases gave one to everybody.
    """
    totals = [line.total for line in lines if line.rounds]
    place_of_total = dict(zip(totals, places(totals), strict=True))

    placed_lines = []
    for line in lines:
        place = place_of_total[line.total] if line.rounds else None
        placed_lines.append(line._replace(place=place))
    return placed_lines


def _add_up(lines: list[ListedPlayer]) -> PadPlayerStats:
    totals = [line.total for line in lines]
    bids_made = sum(line.bids_made for line in lines)
    rounds = sum(line.rounds for line in lines)
    return PadPlayerStats(
        name=lines[0].name,
        user_id=lines[0].user_id,
        games=len(lines),
        wins=sum(line.place == 1 for line in lines),
        best=max(totals),
        average=round(sum(totals) / len(totals)),
        bids_made=bids_made / rounds,
    )
