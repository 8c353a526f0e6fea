"""A table in memory, on a clock that moves only when it is told to."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from club.clocks.units import DAY
from club.people.players import ClubPlayer, Person, Preferences
from club.tables import lobby, upkeep
from club.tables.change import Action, Change, World, do_nothing
from club.tables.pace import Pace
from club.tables.table import Author
from club.tables.views import TableView, view_table
from game.rules import Rules

EARLIEST_START = 1_800_000_000
"""Each game starts at a random moment in the day after this Unix time."""


class SimulatedTable:
    """A dealt table with the default clock. Its people are the users 1, 2 and so on."""

    def __init__(
        self,
        seed: int,
        pace: Pace,
        rules: Rules,
        utc_offsets: Sequence[int],
        *,
        computers: int = 0,
        seat_by_zone: bool = True,
    ) -> None:
        rng = Random(seed)
        self._world = World(rng=rng)
        self.started_at = EARLIEST_START + rng.uniform(0, DAY)
        self.now = self.started_at
        self.moves_by_author: Counter[Author] = Counter()

        people = []
        for user, offset in enumerate(utc_offsets, start=1):
            player = ClubPlayer(user, user, Preferences(zone=f"UTC{offset:+03}:00"))
            people.append(Person(player, f"Player {user}"))

        self.table = lobby.new_table(
            guild_id=1, channel_id=1, host=people[0], now=self.now, rng=rng
        )
        self.table.terms.pace = pace
        self.table.rules = rules
        self.table.lobby.seat_by_zone = seat_by_zone
        self.apply(partial(lobby.seat_and_deal, people=people, computers=computers))

    @property
    def is_over(self) -> bool:
        return self.table.status.is_over

    @property
    def seconds_played(self) -> float:
        """The length of the game, which has to be over."""
        assert self.table.times.ended_at is not None
        return self.table.times.ended_at - self.started_at

    def view(self, user: int) -> TableView:
        return view_table(self.table, user)

    def apply(self, action: Action) -> None:
        """Change the table as the club would, and count who made each move."""
        change = Change(self.table.copy(), self.now, self._world)
        action(change)
        upkeep.settle(change)
        self.table = change.table
        self.moves_by_author.update(made.author for made in change.moves)

    def wait_until(self, moment: float) -> None:
        """Move the clock on, and fire the table's timer whenever it falls due."""
        while True:
            wake_at = self.table.times.wake_at
            if wake_at is None or wake_at > moment:
                break
            self.now = wake_at
            self.apply(do_nothing)
        self.now = moment
