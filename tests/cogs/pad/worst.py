"""The score pad's largest screens, for the test against Discord's limits."""

from dataclasses import replace
from functools import cache

from club.pad.history import ListedPad, ListedPlayer, PadPlayerStats
from club.pad.pad import Correction, Pad, PadPlace, PadPlayer, PadReason, PadStage
from club.pad.typed import MAX_NUMBERS_LENGTH
from club.people.players import Caller
from club.refusals import Refused
from cogs.pad import routes
from cogs.pad.screens import board, forms, lists, menus, rounds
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
        correction=Correction(19, 1),
        next_pad_id="",
        seating_version=999,
    )
    one_bid = RoundEntry((1,) + (None,) * 8)
    setting_up = replace(pad, stage=PadStage.SETUP, sheet=Sheet(RULES, 9))
    bidding = replace(pad, sheet=sheet(one_bid))
    playing = replace(pad, sheet=sheet(FULL.but(won=())))
    over = replace(playing, stage=PadStage.FINISHED)
    for shown in (setting_up, bidding, playing, pad, over):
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
        PadPlayerStats(player.name, None, 1000, 1000, -1000, -1000, 1)
        for player in players * 3
    ]
    yield lists.home([pad] + [replace(pad, id=other.id) for other in listed])
    yield lists.every_pad(listed, 1)
    yield lists.statistics(records, USER, 1)
