"""One change to one table: a copy to alter, the time, and the moves made. It is saved whole or not at all."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from secrets import SystemRandom
from typing import NamedTuple

from club.clocks.stops import Cause, ClockStops
from club.clocks.timeline import Span
from club.people.players import Caller, Person
from club.refusals import Reason, Refused
from club.tables import deadlines
from club.tables.forfeits import Forfeit, contenders, forfeits
from club.tables.reach_problems import FindReachProblem
from club.tables.seat import MadeFor, Ping
from club.tables.status import Ending, Status
from club.tables.table import Author, Table
from game.moves import Choose, Decision, Move, encode
from game.record import RecordedMove

NOBODY_COULD_MOVE = (Cause.OUT_OF_REACH, Cause.NOT_SAVED)
"""The stops that hold up everything at a table, and not only the clocks of its seats."""

LiveGamesOf = Callable[[Collection[int]], list[tuple[int, str]]]
"""Given players, returns the player and the kind of table for each live game that they are in."""


@dataclass
class World:
    """What the front end tells the club."""

    computer_delay: float = 0.0
    """Seconds that a computer player waits before a card in a live game, so that people can follow."""
    rng: Random = field(default_factory=SystemRandom)
    find_reach_problem: FindReachProblem = field(default=lambda _location: None)


class MadeMove(NamedTuple):
    number: int
    move: Move
    author: Author
    player_id: int | None


@dataclass
class Change:
    table: Table
    now: float
    world: World
    outages: tuple[Span, ...] = ()
    """The times when the bot was down."""
    live_games_of: LiveGamesOf = field(default=lambda _player_ids: [])
    moves: list[MadeMove] = field(default_factory=list)
    visitor: int | None = None
    """The seat whose person is answered with their hand, and so sees what comes of this change."""
    visitor_acted: bool = False
    earlier: Sequence[RecordedMove] = ()
    """The stored moves. They are loaded only for working out `forfeits`."""

    @property
    def standstills(self) -> tuple[Span, ...]:
        """The times when no clock ran at this table: the bot was down, or could not reach it."""
        return self.outages + self.table.stops.spans(self.now, *NOBODY_COULD_MOVE)

    def seat_of(self, caller: Caller) -> int:
        """The caller's seat. Also keeps their name at the table up to date."""
        index = self.table.seat_of(caller.user_id)
        if index is None:
            raise Refused(
                Reason.TABLE_CLOSED if self.table.status.over else Reason.NOT_SEATED
            )
        person = self.table.person(self.table.seats[index])
        if caller.name and caller.name != person.name:
            self.admit(replace(person, name=caller.name))
        return index

    def admit(self, person: Person) -> None:
        self.table.people = {**self.table.people, person.player.id: person}

    def move(self, move: Move, author: Author) -> None:
        table = self.table
        before = table.running_game.round(move.round)
        if table.rules.tiebreak:
            self._concede_before(move, author)
        table.game = table.running_game.apply(move)
        seat = table.seats[move.seat]
        if author in (Author.ORDER, Author.STAND_IN) and seat.holder is not None:
            trick, played = (
                len(before.tricks) + 1,
                before.order[: len(before.trick)].count(move.seat),
            )
            seat.visits.made_for += (
                MadeFor(
                    move.round, trick, encode(move)[0], author is Author.ORDER, played
                ),
            )
        deadlines.decided(table, seat, move.round, self.now, self.outages)
        table.times.touched_at = self.now
        self._record(move, author)
        if table.game.finished:
            self._end(Status.FINISHED)

    def forfeits(self, *coming: tuple[Move, Author]) -> dict[int, Forfeit]:
        """If the game ended with those moves. Nobody is blamed for what a hurried game's stand-ins did."""
        new = [*((each.move, each.author) for each in self.moves), *coming]
        made = [
            *self.earlier,
            *(RecordedMove(it.round, it.seat, *encode(it), by) for it, by in new),
        ]
        return forfeits(
            self.table.seats,
            [] if self.table.hurried else made,
            self.table.origin.refereed,
        )

    def _concede_before(self, move: Move, author: Author) -> None:
        """If it is the game's last move but for a tiebreak: the engine cannot know who has forfeited."""
        table, game = self.table, self.table.running_game
        if len(game.rounds) < len(table.rules.hand_sizes):
            return
        if all(each.scores for each in game.apply(move).rounds[: len(game.rounds)]):
            still_in = contenders(game.seats, self.forfeits((move, author)))
            for seat in sorted(set(range(game.seats)) - still_in - game.conceded):
                concession = Choose(move.round, seat, Decision.CONCEDE, 0)
                table.game = table.running_game.apply(concession)
                self._record(concession, Author.FORCED)

    def _record(self, move: Move, author: Author) -> None:
        table = self.table
        table.move_count += 1
        self.moves.append(
            MadeMove(table.move_count, move, author, table.seats[move.seat].holder)
        )

    def move_to(self, channel_id: int, thread_id: int | None = None) -> None:
        place = self.table.place
        place.channel_id = channel_id
        place.thread_id = thread_id
        place.in_thread = thread_id is not None
        place.reach_problem = None

    def close(self, ending: Ending) -> None:
        self.table.result.ending = ending
        self._end(Status.CLOSED)

    def pass_on_host(self) -> None:
        """After somebody has left: a table needs a person, if only one whom a stand-in plays for."""
        table = self.table
        if not table.holders:
            self.close(Ending.DESERTED)
        elif table.host not in table.holders:
            table.host = (
                table.present[0].occupants[-1] if table.present else table.holders[0]
            )

    def _end(self, status: Status) -> None:
        table = self.table
        table.status = status
        table.times.ended_at = self.now
        table.stops = ClockStops()
        table.marks.sent_away = ()
        table.marks.hands_seen = ()
        table.place.reach_problem = None
        table.lobby.waits_for = ()
        for seat in table.seats:
            seat.timing.clock = None
            seat.timing.deadline = None
            seat.orders.cancel_all()
            seat.pings.clear()
            # In a live game, people are looking at their hands, which say that it is over.
            if table.game and not table.live:
                seat.pings.untold = Ping.ENDED


Action = Callable[[Change], object]
"""Something that is done at a table. If it raises, nothing changes."""


def just_settle(_change: Change) -> None:
    """Do nothing, so that the change only brings about what follows from the state and the time."""
