"""A server's queues, one for each pace, and the rules by which people are matched.

One queue is for live games, and the other for async games with all rounds at once.

Four people make a table. So do two or three who allow computers, once two of them have
waited long enough. An async match gets its table at once. A live match first gets a
ready check, which calls its people and gives them a short time to answer.

Some people are kept apart. The queue then takes the longest waiting who may all sit
together, and tells nobody why.

Nothing happens to a waiting person unseen. They are told when a lobby opens that they
could join, and when their place lapses.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from club.clocks.timeline import Span, Timeline
from club.clocks.units import DAY, HOUR, MINUTE
from club.finding.kept_apart import KeptApart
from club.people.players import Person
from club.refusals import Refused
from club.tables.pace import Pace

KIND = "queue"
QUEUE_PACES = (Pace.LIVE, Pace.AT_ONCE)
SEATS_PER_TABLE = 4
"""The number of seats at a table that a queue opens."""
MIN_PEOPLE = 2
"""The fewest people at a table whose other seats are filled by computers."""
SECONDS_TO_ANSWER = 2 * MINUTE
"""The time that people have to answer a ready check."""
GATHERING_SECONDS = 2 * MINUTE
"""How long a newcomer waits for a full table of people from their own channel.

This applies when four people ahead of them could play in that channel, but can open no
table in their own channels. After the wait, three of those are matched with them.
"""

ChannelsByPlayer = Mapping[int, Collection[int]]
"""The channels in which each player can play. An unlisted player is not matched."""


class QueueReason(Enum):
    """The reasons for which a request about a queue is refused."""

    NOT_QUEUED = auto()
    CALL_IS_OVER = auto()
    NOT_CALLED = auto()


def queue_pace_for(pace: Pace) -> Pace:
    """Return the pace of the queue that is nearest to this one."""
    return Pace.LIVE if pace is Pace.LIVE else Pace.AT_ONCE


def max_seconds_in_queue(pace: Pace) -> int:
    """Return the time after which a place in the queue lapses."""
    return 30 * MINUTE if pace is Pace.LIVE else 7 * DAY


def seconds_before_computers(pace: Pace) -> int:
    """Return the seconds to wait for people before computers may fill a table."""
    return 5 * MINUTE if pace is Pace.LIVE else 12 * HOUR


def seconds_between_lobby_news(pace: Pace) -> int:
    """Return the least time between telling a waiting person of two lobbies."""
    return 5 * MINUTE if pace is Pace.LIVE else 6 * HOUR


def seconds_to_show_lapse(pace: Pace) -> int:
    """Return how long the message stays that tells a person their place has lapsed."""
    return HOUR if pace is Pace.LIVE else DAY


@dataclass(frozen=True)
class LobbyNews:
    """A message that tells waiting people of a lobby which they could join."""

    number: int
    """A random number that identifies the message."""
    table_id: str
    told_at: float


@dataclass(frozen=True)
class ReadyCheck:
    """A call to the people of a live match. Only those who answer are dealt in."""

    number: int
    """A random number that identifies the check."""
    channel_id: int
    language: str
    made_at: float


@dataclass(frozen=True, kw_only=True)
class WaiterState:
    """The part of a `Waiter` that is stored as JSON.

    Add fields with defaults, and rename none.
    """

    channel_id: int
    """The channel in which the person queued."""
    language: str
    since: float
    computers: bool = False
    """Whether the person allows computers to fill their table."""
    call: ReadyCheck | None = None
    """The ready check that is calling the person now."""
    answered: bool = False
    """Whether the person has answered that check."""
    in_vain: ReadyCheck | None = None
    """The person's last ready check, if it led to no game."""
    told_of: LobbyNews | None = None
    """The latest lobby that the person has been told of."""
    lapsed_at: float | None = None
    """When the place ran out, if it has. If it has a `call` too, they missed that."""


@dataclass(frozen=True, kw_only=True)
class Waiter(WaiterState):
    """One person's place in the queue for one pace."""

    person: Person
    pace: Pace

    @property
    def player_id(self) -> int:
        return self.person.player.id

    @property
    def key(self) -> tuple[int, Pace]:
        return self.player_id, self.pace

    @property
    def lapses_at(self) -> float:
        return self.since + max_seconds_in_queue(self.pace)

    @property
    def forgotten_at(self) -> float:
        """When a place that has lapsed is deleted, with the message that says so."""
        assert self.lapsed_at is not None
        return self.lapsed_at + seconds_to_show_lapse(self.pace)

    @property
    def gathers_until(self) -> float:
        """The end of this person's wait for others from the same channel."""
        return self.since + GATHERING_SECONDS

    @property
    def computers_due_at(self) -> float:
        """The time when this person has waited long enough to play with computers."""
        return self.since + seconds_before_computers(self.pace)


class QueueMatch(NamedTuple):
    """People who are to play together, and the place and language of their table."""

    waiters: list[Waiter]
    channel_id: int
    language: str


@dataclass
class Queue:
    """Everyone who is waiting for a game in one server, at any pace."""

    waiters: list[Waiter]
    """The places in the queues, oldest first."""
    matches: list[QueueMatch] = field(default_factory=list)
    """The matches whose tables open with the change that is being made."""
    busy: Collection[int] = ()
    """The players who are in a live game or expected at one, and so are not called."""
    lapsed: list[Waiter] = field(default_factory=list)
    """The places that have run out lately, whose people are being told so."""
    kept_apart: KeptApart = field(default_factory=KeptApart, compare=False)

    def places_of(self, user_id: int) -> list[Waiter]:
        """Return the user's places: one for each pace at which they wait."""
        return [
            waiter for waiter in self.waiters if waiter.person.player.user_id == user_id
        ]

    def waiting_at(self, pace: Pace) -> list[Waiter]:
        """Return everyone who waits at this pace, oldest first."""
        return [waiter for waiter in self.waiters if waiter.pace is pace]

    @property
    def open_checks(self) -> dict[ReadyCheck, list[Waiter]]:
        """The ready checks that are open, each with the people whom it calls."""
        waiters_by_check: dict[ReadyCheck, list[Waiter]] = {}
        for waiter in self.waiters:
            if waiter.call:
                waiters_by_check.setdefault(waiter.call, []).append(waiter)
        return waiters_by_check

    @property
    def failed_checks(self) -> dict[ReadyCheck, list[Waiter]]:
        """The ready checks that led to no game, each with its people who still wait."""
        waiters_by_check: dict[ReadyCheck, list[Waiter]] = {}
        for waiter in self.waiters:
            if waiter.in_vain:
                waiters_by_check.setdefault(waiter.in_vain, []).append(waiter)
        return waiters_by_check

    @property
    def lobby_news(self) -> dict[LobbyNews, list[Waiter]]:
        """The news of lobbies, each with the people who were told and still wait."""
        waiters_by_news: dict[LobbyNews, list[Waiter]] = {}
        for waiter in self.waiters:
            if waiter.told_of:
                waiters_by_news.setdefault(waiter.told_of, []).append(waiter)
        return waiters_by_news

    def available_at(self, pace: Pace) -> list[Waiter]:
        """Return those who wait at this pace, without any who are busy elsewhere."""
        return [
            waiter for waiter in self.waiting_at(pace) if not self.is_held_back(waiter)
        ]

    def count_available_people(self) -> int:
        """Return how many people wait at any pace, without any who are busy."""
        player_ids: set[int] = set()
        for pace in QUEUE_PACES:
            player_ids.update(waiter.player_id for waiter in self.available_at(pace))
        return len(player_ids)

    def list_open_to_lobby(self, lobby_pace: Pace, now: float) -> list[Waiter]:
        """Return those who would want to hear now of a lobby with this pace."""
        waiters = self._list_free(queue_pace_for(lobby_pace))
        return [waiter for waiter in waiters if not _was_told_lately(waiter, now)]

    def tell_of_lobby(
        self, news: LobbyNews, lobby_pace: Pace, player_ids: Collection[int]
    ) -> None:
        """Tell those of these players of a lobby who are still open to it."""
        for waiter in self.list_open_to_lobby(lobby_pace, news.told_at):
            if waiter.player_id in player_ids:
                self._update(replace(waiter, told_of=news))

    def is_held_back(self, waiter: Waiter) -> bool:
        """Return whether the person waits for a live game but is busy with another."""
        return waiter.pace is Pace.LIVE and waiter.player_id in self.busy

    def list_candidates(self, pace: Pace, now: float) -> list[Waiter]:
        """Return those who are free to be matched, or nobody if they are too few."""
        free = [waiter for waiter in self._list_free(pace) if waiter.lapses_at > now]
        can_fill_a_table = len(free) >= SEATS_PER_TABLE
        can_play_with_computers = len(_list_due_for_computers(free, now)) >= MIN_PEOPLE
        if can_fill_a_table or can_play_with_computers:
            return free
        return []

    def wake_at(self, now: float, outages: tuple[Span, ...]) -> float | None:
        """Return the next time at which the queue can change by itself, if any."""
        times = [_compute_deadline(check, outages) for check in self.open_checks]
        for waiter in self.waiters:
            if waiter.call:
                continue  # A place does not lapse while a ready check is calling it.
            times.append(waiter.lapses_at)
            if waiter.computers and waiter.computers_due_at > now:
                times.append(waiter.computers_due_at)

        times += [waiter.forgotten_at for waiter in self.lapsed]

        for pace in QUEUE_PACES:
            for waiter in self.list_candidates(pace, now):
                if waiter.gathers_until > now:
                    times.append(waiter.gathers_until)
        return min(times, default=None)

    def enter(self, newcomer: Waiter) -> None:
        """Add a person to a queue. Someone who is in it already keeps their place."""
        if all(waiter.key != newcomer.key for waiter in self.waiters):
            self.waiters.append(newcomer)
        self.lapsed = [waiter for waiter in self.lapsed if waiter.key != newcomer.key]

    def leave(self, user_id: int, pace: Pace) -> None:
        self.remove([self._require_waiter(user_id, pace)])

    def agree_to_computers(self, user_id: int, pace: Pace, agrees: bool) -> None:
        waiter = self._require_waiter(user_id, pace)
        self._update(replace(waiter, computers=agrees))

    def answer(self, user_id: int, number: int) -> None:
        """Note the user's answer to the ready check with this number.

        Raise `Refused` if that check is over, or does not call them.
        """
        if not any(check.number == number for check in self.open_checks):
            raise Refused(QueueReason.CALL_IS_OVER)
        for waiter in self.places_of(user_id):
            if waiter.call and waiter.call.number == number:
                self._update(replace(waiter, answered=True))
                return
        raise Refused(QueueReason.NOT_CALLED)

    def remove(self, leaving: Collection[Waiter]) -> None:
        keys = {waiter.key for waiter in leaving}
        self.waiters = [waiter for waiter in self.waiters if waiter.key not in keys]

    def forget(self, player_id: int) -> None:
        """Take away all of a player's places, and any news that they have lapsed."""
        self.waiters = [
            waiter for waiter in self.waiters if waiter.player_id != player_id
        ]
        self.lapsed = [
            waiter for waiter in self.lapsed if waiter.player_id != player_id
        ]

    def cancel_unreachable_checks(self, is_unusable: Callable[[int], bool]) -> None:
        """End each ready check in a channel that the bot cannot write in.

        `is_unusable` is given a channel's id. The people who were called stay queued.
        """
        for check, called in self.open_checks.items():
            if is_unusable(check.channel_id):
                self._release(check, called)

    def settle(
        self,
        now: float,
        outages: tuple[Span, ...],
        channels_by_player: ChannelsByPlayer,
        rng: Random,
    ) -> None:
        """Close the checks that are over, drop lapsed places, and make new matches."""
        self._settle_ready_checks(now, outages)

        lapsed = [
            waiter
            for waiter in self.waiters
            if not waiter.call and waiter.lapses_at <= now
        ]
        self._let_lapse(lapsed, now)
        self.lapsed = [waiter for waiter in self.lapsed if waiter.forgotten_at > now]

        for pace in QUEUE_PACES:
            self._make_matches(pace, now, channels_by_player, rng)

    def _let_lapse(self, waiters: list[Waiter], now: float) -> None:
        """Take these places out of the queue, and have their people told."""
        self.remove(waiters)
        for waiter in waiters:
            # Someone who has found another live game needs no news of this queue.
            if not self.is_held_back(waiter):
                self.lapsed.append(replace(waiter, lapsed_at=now))

    def _settle_ready_checks(self, now: float, outages: tuple[Span, ...]) -> None:
        # Nobody waits for the answer of someone who has got into another live game.
        for waiter in self.waiters:
            if waiter.call and self.is_held_back(waiter):
                self._update(replace(waiter, call=None, answered=False))

        for check, called in self.open_checks.items():
            everyone_answered = all(waiter.answered for waiter in called)
            # Two of them may have come to be kept apart since they were called.
            may_sit_together = self.kept_apart.allows(called)
            if not may_sit_together or not _are_enough_for_a_table(called):
                self._release(check, called)
            elif everyone_answered or _compute_deadline(check, outages) <= now:
                self._close_ready_check(check, called, now)

    def _close_ready_check(
        self, check: ReadyCheck, called: list[Waiter], now: float
    ) -> None:
        """End a ready check, and seat those who answered if they are enough.

        Those who did not answer leave the queue. Those who did, and get no table, keep
        their places.
        """
        answered = [waiter for waiter in called if waiter.answered]
        self._let_lapse([waiter for waiter in called if not waiter.answered], now)
        # Releasing them first makes them count among the free people below.
        self._release(check, answered)

        if len(answered) == SEATS_PER_TABLE:
            self._seat(QueueMatch(answered, check.channel_id, check.language))
            return
        # People who were called to a full table get no computers while there are
        # enough people in the queue for another full table.
        was_for_a_full_table = len(called) == SEATS_PER_TABLE
        can_fill_another = len(self._list_free(Pace.LIVE)) >= SEATS_PER_TABLE
        if was_for_a_full_table and can_fill_another:
            return
        allowing_computers = [waiter for waiter in answered if waiter.computers]
        if len(allowing_computers) >= MIN_PEOPLE:
            self._seat(QueueMatch(allowing_computers, check.channel_id, check.language))

    def _make_matches(
        self, pace: Pace, now: float, channels_by_player: ChannelsByPlayer, rng: Random
    ) -> None:
        """Call or seat the best match at this pace, until no match is left."""
        while True:
            candidates = self.list_candidates(pace, now)
            match = _find_best_match(
                candidates, channels_by_player, self.kept_apart, now
            )
            if match is None:
                return
            if pace is Pace.LIVE:
                self._open_ready_check(match, now, rng)
            else:
                self._seat(match)

    def _open_ready_check(self, match: QueueMatch, now: float, rng: Random) -> None:
        check = ReadyCheck(
            number=rng.getrandbits(31),
            channel_id=match.channel_id,
            language=match.language,
            made_at=now,
        )
        for waiter in match.waiters:
            self._update(replace(waiter, call=check, in_vain=None))

    def _release(self, check: ReadyCheck, called: list[Waiter]) -> None:
        """Free these people from a ready check, so that they can be matched again."""
        for waiter in called:
            self._update(replace(waiter, call=None, answered=False, in_vain=check))

    def _seat(self, match: QueueMatch) -> None:
        """Take a match's people out of the queue, and have their table opened."""
        self.remove(match.waiters)
        self.matches.append(match)

    def _list_free(self, pace: Pace) -> list[Waiter]:
        """Return those at this pace who are neither being called nor busy elsewhere."""
        return [waiter for waiter in self.available_at(pace) if not waiter.call]

    def _require_waiter(self, user_id: int, pace: Pace) -> Waiter:
        """Return the user's place at this pace, or raise `Refused`."""
        for waiter in self.places_of(user_id):
            if waiter.pace is pace:
                return waiter
        raise Refused(QueueReason.NOT_QUEUED)

    def _update(self, updated: Waiter) -> None:
        """Put a changed copy of a waiter in the place of the original."""
        self.waiters = [
            updated if waiter.key == updated.key else waiter for waiter in self.waiters
        ]


class _ChannelOption(NamedTuple):
    """A channel in which a table could open: the one in which `host` queued."""

    host: Waiter
    able_to_play: list[Waiter]
    """The candidates who can play in that channel, oldest first."""


def _find_best_match(
    candidates: list[Waiter],
    channels_by_player: ChannelsByPlayer,
    kept_apart: KeptApart,
    now: float,
) -> QueueMatch | None:
    """Return the best table that the candidates can make, or None if they make none.

    A table opens in the channel where one of its people, the host, queued. Any table of
    four people is better than one with computers. After that, the host who has waited
    longest comes first.
    """
    options = []
    for host in candidates:
        able_to_play = [
            waiter
            for waiter in candidates
            if host.channel_id in channels_by_player.get(waiter.player_id, ())
        ]
        if host in able_to_play:
            options.append(_ChannelOption(host, able_to_play))

    for host, able_to_play in options:
        four_people = _pick_four_people(host, able_to_play, kept_apart, now)
        if four_people:
            return QueueMatch(four_people, host.channel_id, host.language)

    for host, able_to_play in options:
        people = _pick_for_game_with_computers(host, able_to_play, kept_apart, now)
        if people:
            return QueueMatch(people, host.channel_id, host.language)
    return None


def _pick_four_people(
    host: Waiter, able_to_play: list[Waiter], kept_apart: KeptApart, now: float
) -> list[Waiter] | None:
    """Return a full table for the host's channel, the longest waiting first, if any."""
    longest_waiting = kept_apart.first_group(able_to_play, SEATS_PER_TABLE)
    if longest_waiting is None or host in longest_waiting:
        return longest_waiting

    # Four people are ahead of the host, but no table could open in their own channels.
    # People from the host's channel get some time to fill the table by themselves.
    from_same_channel = [
        waiter for waiter in able_to_play if waiter.channel_id == host.channel_id
    ]
    neighbours = kept_apart.first_group(from_same_channel, SEATS_PER_TABLE)
    if neighbours:
        return neighbours
    if host.gathers_until > now:
        return None

    others = [waiter for waiter in able_to_play if waiter is not host]
    possible_guests = kept_apart.who_may_sit_with(host, others)
    guests = kept_apart.first_group(possible_guests, SEATS_PER_TABLE - 1)
    return guests + [host] if guests else None


def _pick_for_game_with_computers(
    host: Waiter, able_to_play: list[Waiter], kept_apart: KeptApart, now: float
) -> list[Waiter] | None:
    """Return people who allow computers, once two of them have waited long enough."""
    if not host.computers:
        return None
    possible = kept_apart.who_may_sit_with(host, able_to_play)
    people = kept_apart.first_group(_list_due_for_computers(possible, now), MIN_PEOPLE)
    if people is None:
        return None

    for waiter in possible:
        is_available = waiter.computers and waiter not in people
        if is_available and kept_apart.allows([*people, waiter]):
            people.append(waiter)
    return people[:SEATS_PER_TABLE]


def _list_due_for_computers(waiters: list[Waiter], now: float) -> list[Waiter]:
    """Return those who allow computers, and have waited long enough for them."""
    return [
        waiter
        for waiter in waiters
        if waiter.computers and waiter.computers_due_at <= now
    ]


def _are_enough_for_a_table(waiters: list[Waiter]) -> bool:
    """Return whether these people could play, by themselves or with computers."""
    allowing_computers = [waiter for waiter in waiters if waiter.computers]
    return len(waiters) >= SEATS_PER_TABLE or len(allowing_computers) >= MIN_PEOPLE


def _was_told_lately(waiter: Waiter, now: float) -> bool:
    if waiter.told_of is None:
        return False
    return now - waiter.told_of.told_at < seconds_between_lobby_news(waiter.pace)


def _compute_deadline(check: ReadyCheck, outages: tuple[Span, ...]) -> float:
    """Return when a ready check runs out. The bot's outages do not count."""
    return Timeline(gaps=outages).moment_after(check.made_at, SECONDS_TO_ANSWER)
