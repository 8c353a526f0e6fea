"""The draft of one change to one table, which is saved whole or not at all."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from secrets import SystemRandom
from typing import NamedTuple

from club.clocks.stops import ClockStops, StopCause
from club.clocks.timeline import Span
from club.people.players import Caller, Person
from club.refusals import Reason, Refused
from club.tables import deadlines
from club.tables.forfeits import Forfeit, contenders, forfeits
from club.tables.reach_problems import FindReachProblem
from club.tables.seat import MoveMadeForPerson, Ping, Seat
from club.tables.status import Ending, Status
from club.tables.table import Author, Table
from game.moves import Choose, Decision, Move, encode
from game.record import RecordedMove
from game.round import Round

NOBODY_COULD_MOVE = (StopCause.OUT_OF_REACH, StopCause.NOT_SAVED)
"""The causes that stop a table's own timeouts too, and not only its seats' clocks."""

LiveGamesOf = Callable[[Collection[int]], list[tuple[int, str]]]
"""A function that finds the live games that some players are in.

For each of their seats, it returns the player's id and the kind of the table's origin.
"""

HasRoomToHost = Callable[[int, int], bool]
"""A function that takes a server's id and a player's.

It says whether the player may host one more lobby there.
"""


@dataclass
class World:
    """What the front end supplies to the club."""

    computer_delay: float = 0.0
    """The seconds that the bot waits before a live card, so that people can follow."""
    rng: Random = field(default_factory=SystemRandom)
    find_reach_problem: FindReachProblem = field(default=lambda _location: None)


class MadeMove(NamedTuple):
    """A move that a change has made, and will save."""

    number: int
    """Its position among all the moves of the game, from 1."""
    move: Move
    author: Author
    player_id: int | None
    """The player who held the seat at the time."""


@dataclass
class Change:
    """A copy of a table for an action to alter, with the time and the moves made."""

    table: Table
    now: float
    world: World
    outages: tuple[Span, ...] = ()
    """The times when the bot was down."""
    live_games_of: LiveGamesOf = field(default=lambda _player_ids: [])
    has_room_to_host: HasRoomToHost = field(default=lambda _guild_id, _player_id: True)
    moves: list[MadeMove] = field(default_factory=list)
    """The moves that this change has made so far."""
    visiting_seat: int | None = None
    """The seat whose person asked for this change, and is shown their hand after it."""
    visitor_acted: bool = False
    """Whether that person has moved or left a standing order in this change."""
    earlier_moves: Sequence[RecordedMove] = ()
    """The moves from before this change. They are loaded only for the result."""

    @property
    def standstills(self) -> tuple[Span, ...]:
        """The times when the bot was down, or could not show or save this table."""
        return self.outages + self.table.stops.spans(self.now, *NOBODY_COULD_MOVE)

    def seat_of(self, caller: Caller) -> int:
        """Return the index of the caller's seat, or refuse if they hold none.

        This also brings their name at the table up to date.
        """
        index = self.table.seat_of(caller.user_id)
        if index is None:
            if self.table.status.is_over:
                raise Refused(Reason.TABLE_CLOSED)
            raise Refused(Reason.NOT_SEATED)

        person = self.table.occupant_of(self.table.seats[index])
        if caller.name and caller.name != person.name:
            self.add_person(replace(person, name=caller.name))
        return index

    def add_person(self, person: Person) -> None:
        """Add a person to the table's people, or update them. This gives no seat."""
        self.table.people = self.table.people | {person.player.id: person}

    def move(self, move: Move, author: Author) -> None:
        """Make a move in the game, and finish the table if it was the last one."""
        table = self.table
        round_before = table.running_game.round(move.round)
        if table.rules.tiebreak:
            self._concede_forfeited_seats_before(move, author)
        table.game = table.running_game.apply(move)

        seat = table.seats[move.seat]
        if author in (Author.ORDER, Author.STAND_IN) and seat.holder is not None:
            _note_move_made_for_person(seat, move, author, round_before)
        deadlines.note_move(table, seat, move.round, self.now, self.outages)
        table.times.touched_at = self.now
        self._record(move, author)

        if table.game.finished:
            self._end(Status.FINISHED)

    def find_forfeits(
        self, next_move: RecordedMove | None = None
    ) -> dict[int, Forfeit]:
        """Return the seats that forfeit if the game ends now, or with `next_move`.

        A seat forfeits if its person has left, or a stand-in made too many moves.
        """
        moves = self._all_moves()
        if next_move is not None:
            moves.append(next_move)
        if self.table.stand_ins_must_finish:
            # Nobody is blamed for the moves of stand-ins who were told to finish.
            moves = []
        return forfeits(self.table.seats, moves, refereed=self.table.origin.refereed)

    def count_stand_in_moves(self) -> dict[int, int]:
        """Return how many moves stand-ins have made in each seat, by its index."""
        moves = self._all_moves()
        return dict(Counter(move.seat for move in moves if move.by == Author.STAND_IN))

    def _all_moves(self) -> list[RecordedMove]:
        new_moves = [_as_recorded(made.move, made.author) for made in self.moves]
        return [*self.earlier_moves, *new_moves]

    def move_to(self, channel_id: int, thread_id: int | None = None) -> None:
        """Move the table to another channel or thread."""
        place = self.table.place
        place.channel_id = channel_id
        place.thread_id = thread_id
        place.in_thread = thread_id is not None
        place.reach_problem = None

    def close(self, ending: Ending) -> None:
        """End the table before its last card."""
        self.table.result.ending = ending
        self._end(Status.CLOSED)

    def pass_on_host(self) -> None:
        """Choose a new host if the host has left, or close the table if all have.

        A person for whom a stand-in plays is enough to keep the table open, but becomes
        its host only if nobody is playing in person.
        """
        table = self.table
        if not table.holder_ids:
            self.close(Ending.DESERTED)
            return
        if table.host in table.holder_ids:
            return
        if table.status is Status.LOBBY:
            self._pass_on_lobby()
        elif table.attended_seats:
            current_occupant = table.attended_seats[0].occupants[-1]
            table.host = current_occupant
        else:
            table.host = table.holder_ids[0]

    def _pass_on_lobby(self) -> None:
        """Give the lobby to its first person who may host another, or else close it."""
        table = self.table
        for player_id in table.holder_ids:
            if self.has_room_to_host(table.guild_id, player_id):
                table.host = player_id
                return
        self.close(Ending.NO_HOST)

    def _concede_forfeited_seats_before(self, move: Move, author: Author) -> None:
        """Concede for each seat that has forfeited, if the move would end the game.

        The engine adds a tiebreak round when the leaders are level, but cannot know who
        has forfeited. A concession keeps that seat's total out of any tie.
        """
        table = self.table
        game = table.running_game
        rounds_dealt = len(game.rounds)
        if rounds_dealt < len(table.rules.hand_sizes):
            return
        # The move is only tried out here. The slice leaves out any tiebreak round that
        # it deals.
        rounds_after_move = game.apply(move).rounds[:rounds_dealt]
        ends_last_round = all(round_.scores for round_ in rounds_after_move)
        if not ends_last_round:
            return

        forfeited = self.find_forfeits(_as_recorded(move, author))
        contending_seats = contenders(game.seats, forfeited)
        for seat in range(game.seats):
            if seat in contending_seats or seat in game.conceded:
                continue
            concession = Choose(move.round, seat, Decision.CONCEDE, number=0)
            table.game = table.running_game.apply(concession)
            self._record(concession, Author.FORCED)

    def _record(self, move: Move, author: Author) -> None:
        table = self.table
        table.move_count += 1
        player_id = table.seats[move.seat].holder
        self.moves.append(MadeMove(table.move_count, move, author, player_id))

    def _end(self, status: Status) -> None:
        """Give the table its final status, and clear what only an open table needs."""
        table = self.table
        table.status = status
        table.times.ended_at = self.now
        table.times.result_ends_at = None
        table.times.ping_edits = {}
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
            if _hears_of_the_end_by_dm(table, seat):
                seat.pings.untold = Ping.ENDED


def _hears_of_the_end_by_dm(table: Table, seat: Seat) -> bool:
    """Return whether the seat's person gets a ping of their own when the game ends.

    In a live game, people are looking at their hands, which say that it is over. In an
    async game, the public result mentions all those who are pinged in the channel.
    """
    if table.game is None or table.is_live or seat.holder is None:
        return False
    return table.occupant_of(seat).player.preferences.is_pinged_by_dm


def _note_move_made_for_person(
    seat: Seat, move: Move, author: Author, round_before: Round
) -> None:
    """Remember a move by an order or a stand-in, to tell the seat's person of it."""
    decision, _payload = encode(move)
    seats_that_have_played = round_before.order[: len(round_before.trick)]
    # With the Last Volley, a seat may play twice to one trick.
    own_cards_in_trick = seats_that_have_played.count(move.seat)
    made_for = MoveMadeForPerson(
        round=move.round,
        trick=len(round_before.tricks) + 1,
        decision=decision,
        by_order=author is Author.ORDER,
        nth=own_cards_in_trick,
    )
    seat.visits.made_for += (made_for,)


def _as_recorded(move: Move, author: Author) -> RecordedMove:
    decision, payload = encode(move)
    return RecordedMove(move.round, move.seat, decision, payload, author)


Action = Callable[[Change], object]
"""Something that is done at a table. If it raises, nothing changes."""


def do_nothing(_change: Change) -> None:
    """Do nothing. A change with this action only runs what is due, such as timeouts."""
