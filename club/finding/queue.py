"""A server's queues, one for each pace, and the rules by which people are matched."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from club.clocks.timeline import Span, Timeline
from club.clocks.units import DAY, HOUR, MINUTE
from club.people.players import Person
from club.refusals import Refused
from club.tables.pace import Pace

KIND = "queue"
TABLE = 4
FEWEST_PEOPLE = 2
TIME_TO_ANSWER = 2 * MINUTE
# For this long, people who queue in one channel can fill a table before older entries from others join them.
TIME_TO_GATHER = 2 * MINUTE

Access = Mapping[int, Collection[int]]
"""By player, the channels in which they can play. Someone who is left out is not matched yet."""


class QueueReason(Enum):
    NOT_QUEUED = auto()
    CALL_IS_OVER = auto()
    NOT_CALLED = auto()


def lifetime(pace: Pace) -> int:
    return 30 * MINUTE if pace is Pace.LIVE else 7 * DAY


def long_enough(pace: Pace) -> int:
    """To wait for people, before computers fill the table."""
    return 5 * MINUTE if pace is Pace.LIVE else 12 * HOUR


@dataclass(frozen=True)
class ReadyCheck:
    """For a live game, which starts only with those who answer."""

    number: int
    channel_id: int
    language: str
    made_at: float


@dataclass(frozen=True, kw_only=True)
class Wish:
    """Stored as JSON: add fields with defaults, and rename none."""

    channel_id: int
    language: str
    since: float
    computers: bool = False
    call: ReadyCheck | None = None
    answered: bool = False
    in_vain: ReadyCheck | None = None
    """The last call that they answered, if it came to nothing."""


@dataclass(frozen=True, kw_only=True)
class Waiter(Wish):
    person: Person
    pace: Pace

    @property
    def key(self) -> tuple[int, Pace]:
        return self.person.player.id, self.pace

    @property
    def lapses_at(self) -> float:
        return self.since + lifetime(self.pace)

    @property
    def gathers_until(self) -> float:
        return self.since + TIME_TO_GATHER

    @property
    def tires_at(self) -> float:
        return self.since + long_enough(self.pace)


class Match(NamedTuple):
    waiters: list[Waiter]
    channel_id: int
    language: str


@dataclass
class Queue:
    waiters: list[Waiter]
    """Oldest first."""
    matches: list[Match] = field(default_factory=list)
    """Whose tables open with this change."""
    busy: Collection[int] = ()
    """The players who are in a live game, or expected at one. They are called to no other meanwhile."""

    def of(self, user_id: int) -> list[Waiter]:
        return [each for each in self.waiters if each.person.player.user_id == user_id]

    def at(self, pace: Pace) -> list[Waiter]:
        return [each for each in self.waiters if each.pace is pace]

    @property
    def calls(self) -> dict[ReadyCheck, list[Waiter]]:
        calls = dict.fromkeys(each.call for each in self.waiters)
        return {
            call: [each for each in self.waiters if each.call == call]
            for call in calls
            if call
        }

    @property
    def calls_in_vain(self) -> dict[ReadyCheck, list[Waiter]]:
        calls = dict.fromkeys(each.in_vain for each in self.waiters)
        return {
            call: [each for each in self.waiters if each.in_vain == call]
            for call in calls
            if call
        }

    def enter(self, waiter: Waiter) -> None:
        """A second tap keeps their place."""
        if all(each.key != waiter.key for each in self.waiters):
            self.waiters.append(waiter)

    def leave(self, user_id: int, pace: Pace) -> None:
        self.remove([self._own(user_id, pace)])

    def agree_to_computers(self, user_id: int, pace: Pace, agrees: bool) -> None:
        self._update(replace(self._own(user_id, pace), computers=agrees))

    def answer(self, user_id: int, number: int) -> None:
        if not any(call.number == number for call in self.calls):
            raise Refused(QueueReason.CALL_IS_OVER)
        if not (
            own := [
                each
                for each in self.of(user_id)
                if each.call and each.call.number == number
            ]
        ):
            raise Refused(QueueReason.NOT_CALLED)
        self._update(replace(own[0], answered=True))

    def remove(self, waiters: Collection[Waiter]) -> None:
        keys = {each.key for each in waiters}
        self.waiters = [each for each in self.waiters if each.key not in keys]

    def is_held_back(self, waiter: Waiter) -> bool:
        return waiter.pace is Pace.LIVE and waiter.person.player.id in self.busy

    def call_off(self, is_out_of_reach: Callable[[int], bool]) -> None:
        """End each call in a channel that is out of reach. Its people keep their places."""
        for call, called in self.calls.items():
            if is_out_of_reach(call.channel_id):
                self._release(call, called)

    def settle(
        self, now: float, downtime: tuple[Span, ...], access: Access, rng: Random
    ) -> None:
        for waiter in self.waiters:
            if waiter.call and self.is_held_back(waiter):
                self._update(replace(waiter, call=None, answered=False))
        for call, called in self.calls.items():
            if (
                len(called) < TABLE
                and sum(each.computers for each in called) < FEWEST_PEOPLE
            ):
                self._release(call, called)
            elif (
                all(each.answered for each in called) or _ends_at(call, downtime) <= now
            ):
                self._close(call, called)
        self.remove(
            [each for each in self.waiters if not each.call and each.lapses_at <= now]
        )
        for pace in Pace:
            while match := next(
                _matches(self.candidates(pace, now), access, now), None
            ):
                if pace is Pace.LIVE:
                    call = ReadyCheck(
                        rng.getrandbits(31), match.channel_id, match.language, now
                    )
                    for each in match.waiters:
                        self._update(replace(each, call=call, in_vain=None))
                else:
                    self._seat(match)

    def candidates(self, pace: Pace, now: float) -> list[Waiter]:
        """Those who are free to be matched, if there are enough of them for that."""
        free = [waiter for waiter in self._uncalled(pace) if waiter.lapses_at > now]
        return free if len(free) >= TABLE or _with_computers(free, now) else []

    def wake_at(self, now: float, downtime: tuple[Span, ...]) -> float | None:
        free = [each for each in self.waiters if not each.call]
        wakes = [_ends_at(call, downtime) for call in self.calls] + [
            each.lapses_at for each in free
        ]
        wakes += [
            each.tires_at for each in free if each.computers and each.tires_at > now
        ]
        for pace in Pace:
            gathering = [waiter.gathers_until for waiter in self.candidates(pace, now)]
            wakes += [moment for moment in gathering if moment > now]
        return min(wakes, default=None)

    def _uncalled(self, pace: Pace) -> list[Waiter]:
        return [
            waiter
            for waiter in self.at(pace)
            if not waiter.call and not self.is_held_back(waiter)
        ]

    def _close(self, call: ReadyCheck, called: list[Waiter]) -> None:
        """Those who did not answer leave the queue. Those who did, and get no table, keep their places."""
        self.remove([each for each in called if not each.answered])
        here = [each for each in called if each.answered]
        self._release(call, here)
        willing = [each for each in here if each.computers]
        others_wait = len(self._uncalled(Pace.LIVE)) >= TABLE and len(called) == TABLE
        if len(here) == TABLE:
            self._seat(Match(here, call.channel_id, call.language))
        elif len(willing) >= FEWEST_PEOPLE and not others_wait:
            self._seat(Match(willing, call.channel_id, call.language))

    def _release(self, call: ReadyCheck, called: list[Waiter]) -> None:
        for each in called:
            self._update(replace(each, call=None, answered=False, in_vain=call))

    def _seat(self, match: Match) -> None:
        """One async table is enough, so its people leave the other async queue too."""
        self.remove(match.waiters)
        seated = {
            waiter.person.player.id
            for waiter in match.waiters
            if waiter.pace is not Pace.LIVE
        }
        theirs = [
            waiter for waiter in self.waiters if waiter.person.player.id in seated
        ]
        self.remove([waiter for waiter in theirs if waiter.pace is not Pace.LIVE])
        self.matches.append(match)

    def _own(self, user_id: int, pace: Pace) -> Waiter:
        if not (own := [each for each in self.of(user_id) if each.pace is pace]):
            raise Refused(QueueReason.NOT_QUEUED)
        return own[0]

    def _update(self, waiter: Waiter) -> None:
        self.waiters = [
            waiter if each.key == waiter.key else each for each in self.waiters
        ]


def _ends_at(call: ReadyCheck, downtime: tuple[Span, ...]) -> float:
    return Timeline(gaps=downtime).after(call.made_at, TIME_TO_ANSWER)


def _with_computers(waiters: list[Waiter], now: float) -> list[Waiter]:
    willing = [each for each in waiters if each.computers]
    return (
        willing
        if sum(each.tires_at <= now for each in willing) >= FEWEST_PEOPLE
        else []
    )


def _matches(waiters: list[Waiter], access: Access, now: float) -> Iterator[Match]:
    """Yield the possible tables, best first. Each is in the channel where one of its people queued."""
    crews = []
    for host in waiters:
        able = [
            waiter
            for waiter in waiters
            if host.channel_id in access.get(waiter.person.player.id, ())
        ]
        if host in able:
            crews.append((host, able))
    for host, able in crews:
        if crew := _four_people(host, able, now):
            yield Match(crew, host.channel_id, host.language)
    for host, able in crews:
        willing = _with_computers(able, now)
        if host in willing:
            yield Match(willing[:TABLE], host.channel_id, host.language)


def _four_people(host: Waiter, able: list[Waiter], now: float) -> list[Waiter] | None:
    """Pick a table for the host's channel from those who can play there, the longest waiting first."""
    if len(able) < TABLE:
        return None
    if host in able[:TABLE]:
        return able[:TABLE]
    # Those ahead queued in channels that are not open to enough of the others.
    neighbours = [waiter for waiter in able if waiter.channel_id == host.channel_id]
    if len(neighbours) >= TABLE:
        return neighbours[:TABLE]
    if host.gathers_until <= now:
        return [*able[: TABLE - 1], host]
    return None
