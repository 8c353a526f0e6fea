"""A server's score pads in brief, and the statistics that they add up to.

A pad keeps the score of a game with real cards. Its players are members of the server,
or guests, who have only a name. None of this touches a rating.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from club.pad.guest_names import is_guest, usual_name
from club.pad.pad import PadStage
from game.scoring import places

MAX_PADS_LISTED = 2000
"""How many of a server's latest pads are read. That is five a week for seven years."""
CARDS_IN_A_FULL_GAME = 50
"""A game with this many cards is not short. The standard one has 55."""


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
    cards: int = 0
    """The sum of the scheduled hand sizes of the rounds that they played."""
    guest_id: str = ""
    """A guest's id, which is the same on all their pads."""
    former_name: str = ""
    """The name that the seat had before it was joined to another guest."""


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
    keeper_name: str = ""
    scheduled_cards: int = 0
    """The sum of the hand sizes of all the scheduled rounds."""
    is_abandoned: bool = False
    erased_people: frozenset[str] = frozenset()
    """The key from `PadPlayer.erased` of each keeper or player who has been erased."""

    @property
    def company(self) -> set[int | str]:
        """A key for the keeper, and for each member who plays."""
        user_ids = [self.keeper, *(line.user_id for line in self.players)]
        company: set[int | str] = {user_id for user_id in user_ids if user_id}
        company |= self.erased_people
        # Earlier releases left no key for the erased. The channel is then the best sign
        # that two pads had the same people.
        return company or {f"channel {self.seen_in}"}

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
    short_games: int = 0
    """How many of the games are left out of the average."""
    guest_id: str = ""
    host: str = ""
    """The name of whoever has kept the most of their pads."""
    first_played_at: float = 0
    last_played_at: float = 0


class _PlayedGame(NamedTuple):
    pad: ListedPad
    line: ListedPlayer


def stats_by_player(pads: Iterable[ListedPad]) -> list[PadPlayerStats]:
    """Return the record of everyone who played, by most wins and then by average.

    Abandoned pads do not count. A member is listed under the name that they have where
    they first appear in `pads`, and a guest under the one that they have most often.
    """
    games_by_player: dict[int | str, list[_PlayedGame]] = defaultdict(list)
    for pad in pads:
        if pad.stage is not PadStage.FINISHED or pad.is_abandoned:
            continue
        for line in pad.players:
            # Someone who was erased, or took their name off the pad, has an empty name.
            if line.name and line.rounds:
                player_key = line.user_id or line.guest_id
                games_by_player[player_key].append(_PlayedGame(pad, line))

    all_stats = [_add_up(games) for games in games_by_player.values()]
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


def _add_up(games: list[_PlayedGame]) -> PadPlayerStats:
    lines = [game.line for game in games]
    latest = lines[0]
    name = usual_name(line.name for line in lines) if is_guest(latest) else latest.name
    bids_made = sum(line.bids_made for line in lines)
    rounds = sum(line.rounds for line in lines)

    longest = max(_length(game) for game in games)
    totals_to_average = [game.line.total for game in games if _length(game) == longest]
    return PadPlayerStats(
        name=name,
        user_id=latest.user_id,
        games=len(lines),
        wins=sum(line.place == 1 for line in lines),
        best=max(line.total for line in lines),
        average=round(sum(totals_to_average) / len(totals_to_average)),
        bids_made=bids_made / rounds,
        short_games=len(lines) - len(totals_to_average),
        guest_id=latest.guest_id,
        host=usual_name(game.pad.keeper_name for game in games),
        first_played_at=min(game.pad.opened_at for game in games),
        last_played_at=max(game.pad.opened_at for game in games),
    )


def _length(game: _PlayedGame) -> tuple[bool, int]:
    """Return a key by which a player's games are ranked for their average.

    All full games rank the same, and highest. Next come the short games that the player
    played from start to end, by their number of cards, and then the rest.
    """
    cards = game.line.cards
    if cards >= CARDS_IN_A_FULL_GAME:
        return True, CARDS_IN_A_FULL_GAME
    return cards == game.pad.scheduled_cards, cards
