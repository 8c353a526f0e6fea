"""Working out which guests on a server's score pads are the same person.

A guest has no Discord account, only a name. A name means the guest who had it before in
the same company, so Ada's "Mum" is not a stranger's "Mum". Where people have said who
is who, as in `guest_edits.py`, the seats have a stored guest id, and that decides.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple
from zlib import crc32

from club.pad.guest_names import is_guest, name_key, usual_name
from club.pad.history import ListedPad, ListedPlayer
from club.people.players import Caller

_LIKENESS_BONUS_FOR_OWN_GUEST = 0.5
"""This is added to a likeness from 0 to 1, so that one's own guests come first."""


class GuestSeat(NamedTuple):
    """A guest's part in one pad."""

    pad: ListedPad
    line: ListedPlayer

    def may_be_edited_by(self, caller: Caller) -> bool:
        return caller.manager or self.pad.has(caller.user_id)


class Guest(NamedTuple):
    id: str
    seats: list[GuestSeat]
    """The guest's seats, on the latest pad first."""

    @property
    def name(self) -> str:
        return usual_name(seat.line.name for seat in self.seats)

    @property
    def other_names(self) -> list[str]:
        """The other spellings by which the guest is recognised."""
        names = {}
        for seat in self.seats:
            for name in _spellings(seat.line):
                names[name_key(name)] = name
        del names[name_key(self.name)]
        return list(names.values())

    @property
    def pad_ids(self) -> set[str]:
        return {seat.pad.id for seat in self.seats}

    def editable_seats(self, caller: Caller) -> list[GuestSeat]:
        return [seat for seat in self.seats if seat.may_be_edited_by(caller)]

    def has_played_with(self, other: "Guest") -> bool:
        return not self.pad_ids.isdisjoint(other.pad_ids)


def guests_by_id(pads: Iterable[ListedPad]) -> dict[str, Guest]:
    """Return the guests on pads that have been through `identify_guests`."""
    seats_by_id = defaultdict(list)
    for pad in pads:
        for line in pad.players:
            if is_guest(line):
                seats_by_id[line.guest_id].append(GuestSeat(pad, line))
    return {guest_id: Guest(guest_id, seats) for guest_id, seats in seats_by_id.items()}


def likely_doubles(guest: Guest, others: Iterable[Guest], user_id: int) -> list[Guest]:
    """Return those who could be the same person as the guest, the likeliest first."""
    key = name_key(guest.name)
    pad_ids = guest.pad_ids

    def likeness(other: Guest) -> float:
        of_names = SequenceMatcher(a=key, b=name_key(other.name)).ratio()
        if any(seat.pad.has(user_id) for seat in other.seats):
            return of_names + _LIKENESS_BONUS_FOR_OWN_GUEST
        return of_names

    possible = [other for other in others if pad_ids.isdisjoint(other.pad_ids)]
    return sorted(possible, key=likeness, reverse=True)


def identify_guests(pads: Sequence[ListedPad]) -> list[ListedPad]:
    """Return all of a server's pads, latest first, with an id for every guest."""
    stored_ids = {line.guest_id for pad in pads for line in pad.players}
    register = _GuestRegister(taken_ids=stored_ids)
    oldest_first = [register.identify(pad) for pad in reversed(pads)]
    return oldest_first[::-1]


class _GuestRegister:
    """The guests who have been met so far, on a walk from the oldest pad on."""

    def __init__(self, taken_ids: set[str]) -> None:
        self._taken_ids = taken_ids
        self._last_seen_at: dict[str, float] = {}
        self._ids_by_companion: dict[int | str, set[str]] = defaultdict(set)
        """For each key of a company, the guests on the pads that have that person."""
        self._ids_by_name: dict[str, set[str]] = defaultdict(set)

    def identify(self, pad: ListedPad) -> ListedPad:
        """Return the pad with an id for each of its guests, and remember them."""
        company = pad.company
        ids_on_pad = {line.guest_id for line in pad.players}

        lines = []
        for line in pad.players:
            if is_guest(line):
                if not line.guest_id:
                    known_id = self._recognise(line.name, company, ids_on_pad)
                    line = line._replace(guest_id=known_id or self._new_id(pad, line))
                    ids_on_pad.add(line.guest_id)
                self._remember(line, company, pad.opened_at)
            lines.append(line)
        return pad._replace(players=lines)

    def _recognise(
        self, name: str, company: set[int | str], ids_on_pad: set[str]
    ) -> str | None:
        """Return the id of the guest of this name who knows the most of the company.

        Of two who know as many, it is the one who played last.
        """
        namesakes = self._ids_by_name[name_key(name)]
        people_known: Counter[str] = Counter()
        for companion in company:
            people_known.update(namesakes & self._ids_by_companion[companion])

        matches = [
            (count, self._last_seen_at[guest_id], guest_id)
            for guest_id, count in people_known.items()
            if guest_id not in ids_on_pad
        ]
        if not matches:
            return None
        _count, _last_seen_at, best_id = max(matches)
        return best_id

    def _new_id(self, pad: ListedPad, line: ListedPlayer) -> str:
        """Return an unused id, which is the same each time that the pads are read."""
        checksum = crc32(line.name.encode())
        # A guest who was renamed keeps the id that their old name would get again.
        while f"{pad.id}{checksum:x}" in self._taken_ids:
            checksum += 1
        guest_id = f"{pad.id}{checksum:x}"
        self._taken_ids.add(guest_id)
        return guest_id

    def _remember(
        self, line: ListedPlayer, company: set[int | str], seen_at: float
    ) -> None:
        self._last_seen_at[line.guest_id] = seen_at
        for companion in company:
            self._ids_by_companion[companion].add(line.guest_id)
        for name in _spellings(line):
            self._ids_by_name[name_key(name)].add(line.guest_id)


def _spellings(line: ListedPlayer) -> list[str]:
    return [line.name, line.former_name] if line.former_name else [line.name]
