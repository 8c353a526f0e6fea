"""The score pad's largest screens, for the test against Discord's limits."""

from dataclasses import replace
from functools import cache

from club.pad import corrections
from club.pad.guests import Guest, GuestSeat
from club.pad.history import ListedPad, ListedPlayer, PadPlayerStats
from club.pad.pad import Pad, PadPlace, PadPlayer, PadReason, PadStage
from club.pad.typed import MAX_NUMBERS_LENGTH
from club.people.players import Caller
from club.refusals import Refused
from cogs.pad import routes
from cogs.pad.screens import board, forms, guests, lists, menus, rounds
from cogs.pad.spreadsheet import rounds_file
from game.pad.checks import EntryFlaw, ImpossibleRound
from game.pad.entry import RoundEntry
from game.pad.feats import Deed, Feat
from game.pad.sheet import Sheet
from game.presets import PRESETS
from tests.support.mixes import with_switches

USER = 10**18
NOW = 1_800_000_000
RULES = with_switches(
    PRESETS["everything"],
    *PRESETS["expansion"].switches,
    "tiebreak",
    "bonus_after_miss",
)
FEATS = (
    *(Feat(deed, seat) for deed in (Deed.SEVEN, Deed.EIGHT) for seat in range(4)),
    *(Feat(Deed.FOURTEEN, seat) for seat in range(4, 7)),
    *(Feat(Deed.MERMAIDS, seat) for seat in (1, 2)),
    *(Feat(Deed.LOOT, seat, ally=8) for seat in (6, 7)),
    Feat(Deed.BLACK_FOURTEEN, 7),
    Feat(Deed.PIRATES, 0, 5),
    Feat(Deed.CON, 0),
    Feat(Deed.MONSTERS, 8, 3),
    Feat(Deed.WAGER, 3, 20),
    Feat(Deed.REBID, 4, -1),
)
FULL = RoundEntry((1,) * 9, (1,) * 9, tuple(range(9)), FEATS)


@cache
def sheet(last_round):
    """Return a sheet for nine players, with 19 full rounds and then that one."""
    entries = (FULL,) * 19 + (last_round,)
    return Sheet(replace(RULES, hand_sizes=(10,) * 20), 9, entries)


@cache
def largest_corrections():
    """Return corrections that each change something for every seat."""
    missed = RoundEntry((10,) * 9, (2, 0) * 4 + (2,))
    of_round = corrections.of_round(20, 1, sheet(missed), sheet(FULL))
    of_rules = corrections.of_rules(1, Sheet(PRESETS["standard"], 9), sheet(FULL))
    return (of_rules,) + (of_round,) * (corrections.MAX_CORRECTIONS - 1)


def worst_screens(table):
    if table.game or not table.is_live:
        return
    names = [person.name for person in table.people.values()]
    players = tuple(
        PadPlayer(names[seat % len(names)], seat + 1, USER + seat) for seat in range(9)
    )
    pad = Pad(
        id="f" * 16,
        place=PadPlace(USER, USER, USER),
        language="en",
        keeper=players[0],
        players=players,
        sheet=sheet(FULL),
        opened_at=NOW,
        changed_at=NOW,
        stage=PadStage.PLAYING,
        corrections=largest_corrections(),
        next_pad_id="",
        seating_version=999,
    )
    one_bid = RoundEntry((1,) + (None,) * 8)
    setting_up = replace(pad, stage=PadStage.SETUP, sheet=Sheet(RULES, 9))
    bidding = replace(pad, sheet=sheet(one_bid))
    playing = replace(pad, sheet=sheet(FULL.but(won=())))
    over = replace(playing, stage=PadStage.FINISHED)
    abandoned = replace(over, timed_out=True)
    for shown in (setting_up, bidding, playing, pad, over, abandoned):
        yield board.board(shown)
        yield menus.more(shown, Caller(USER))

    typed = "*" * MAX_NUMBERS_LENGTH
    clash = Refused(PadReason.ENTERED_MEANWHILE)
    again = routes.pad_tricks(pad.id, 20, "012345678", typed)
    for flaw in EntryFlaw:
        yield rounds.not_saved(pad, 20, ImpossibleRound(flaw), typed, again)
    yield rounds.not_saved(pad, 20, clash, typed, again)
    yield rounds.round_screen(pad, 20, may_write=True, note="?" * 200)
    yield rounds.round_screen(playing, 20, may_write=False, note="?" * 200)
    for seats_so_far in ([], [0]):
        yield rounds.who_did_it(pad, 20, 2**32, Deed.BLACK_FOURTEEN, 1, seats_so_far)

    yield rounds.who_captured(pad, 20, 2**32, Deed.BLACK_FOURTEEN, 1)

    with_guests = replace(pad, players=tuple(PadPlayer(seat.name) for seat in players))
    yield menus.more(with_guests, Caller(USER))
    yield menus.order(pad, [])
    yield menus.order(pad, range(7))
    yield menus.confirm_leaving(pad)
    yield menus.confirm_deleting(pad)
    yield rounds_file(pad)

    yield forms.players("?", routes.new_pad(), players)
    yield forms.own_bid(pad, 20, 1)
    yield forms.bids(pad, 20, FULL, typed)
    yield forms.tricks(pad, 20, FULL, typed, [1])

    lines = [
        ListedPlayer(player.name, player.user_id, 1, -1000, 20, 20)
        for player in players
    ]
    listed = [
        ListedPad(f"{key:016x}", USER, list(PadStage)[key % 3], NOW, USER, lines)
        for key in range(30)
    ]
    records = [
        PadPlayerStats(
            player.name, None, 1000, 1000, -1000, -1000, 1, 999, f"{key:024x}", names[0]
        )
        for key, player in enumerate(players * 3)
    ]
    yield lists.home([pad] + [replace(pad, id=other.id) for other in listed])
    yield lists.every_pad(listed, 1)
    yield lists.statistics(records, USER, 1, {record.guest_id for record in records})

    seats = [
        GuestSeat(listed_pad._replace(keeper_name=names[0]), line)
        for listed_pad, line in zip(listed, lines, strict=False)
    ]
    guest, *doubles = [Guest(f"{key:024x}", seats) for key in range(30)]
    yield guests.guest_screen(guest, doubles, Caller(USER), seats[0].pad.id, "?" * 200)
    yield guests.guest_screen(guest, doubles, Caller(1), "", "")
    yield guests.name_form(guest, Caller(USER), pad.id)
    yield guests.confirm_joining(guest, doubles[0], Caller(USER), pad.id)
