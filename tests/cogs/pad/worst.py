"""For the test of every screen against Discord's limits."""

from dataclasses import replace
from functools import cache

from club.pad.history import Line, ListedPad, PadPlayerStats
from club.pad.pad import Correction, Pad, PadPlace, PadReason, PadStage, Sitter
from club.pad.typed import LONGEST_NUMBERS
from club.people.players import Caller
from club.refusals import Refused
from cogs.pad import routes
from cogs.pad.screens import board, forms, lists, menus, rounds
from cogs.pad.spreadsheet import rounds_file
from game.pad.checks import EntryFlaw, Impossible
from game.pad.entry import RoundEntry
from game.pad.feats import Deed, Feat
from game.pad.sheet import Sheet
from game.presets import PRESETS
from tests.support.mixes import with_switches

USER, NOW = 10**18, 1_800_000_000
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
    *(
        Feat(Deed.BLACK_FOURTEEN, 7),
        Feat(Deed.PIRATES, 0, 5),
        Feat(Deed.CON, 0),
        Feat(Deed.MONSTERS, 8, 3),
    ),
    *(Feat(Deed.WAGER, 3, 20), Feat(Deed.REBID, 4, -1)),
)
FULL = RoundEntry((1,) * 9, (1,) * 9, tuple(range(9)), FEATS)


@cache
def sheet(*last):
    return Sheet(replace(RULES, hand_sizes=(10,) * 20), 9, (*[FULL] * 19, *last))


def worst_screens(table):
    if table.game or not table.live:
        return
    names = [each.name for each in table.people.values()]
    players = tuple(
        Sitter(names[seat % len(names)], seat + 1, USER + seat) for seat in range(9)
    )
    pad = Pad(
        "f" * 16,
        PadPlace(USER, USER, USER),
        "en",
        players[0],
        players,
        sheet(FULL),
        NOW,
        NOW,
        PadStage.PLAYING,
        Correction(19, 1),
        "",
        999,
    )
    bidding, playing = (
        replace(pad, sheet=sheet(it))
        for it in (RoundEntry((1, *[None] * 8)), FULL.but(won=()))
    )
    over, typed = replace(playing, stage=PadStage.FINISHED), "*" * LONGEST_NUMBERS
    for each in (
        replace(pad, stage=PadStage.SETUP, sheet=Sheet(RULES, 9)),
        bidding,
        playing,
        pad,
        over,
    ):
        yield from (board.board(each), menus.more(each, Caller(USER)))
    clash = Refused(PadReason.ENTERED_MEANWHILE)
    again = routes.pad_tricks(pad.id, 20, "012345678", typed)
    yield from (
        rounds.not_taken(pad, 20, Impossible(it), typed, again) for it in EntryFlaw
    )
    yield rounds.not_taken(pad, 20, clash, typed, again)
    yield from (
        rounds.round_screen(each, 20, each is pad, "?" * 200) for each in (pad, playing)
    )
    yield from (
        rounds.who(pad, 20, 2**32, Deed.BLACK_FOURTEEN, 1, so_far)
        for so_far in ([], [0])
    )
    yield from (
        menus.order(pad, []),
        menus.order(pad, range(7)),
        menus.confirm_leaving(pad),
    )
    yield from (
        menus.confirm_deleting(pad),
        rounds_file(pad),
        forms.players("?", routes.new_pad(), players),
    )
    yield from (
        forms.own_bid(pad, 20, 1),
        forms.bids(pad, 20, FULL, typed),
        forms.tricks(pad, 20, FULL, typed, [1]),
    )
    lines = [Line(each.name, each.user_id, 1, -1000, 20, 20) for each in players]
    listed = [
        ListedPad(f"{key:016x}", USER, [*PadStage][key % 3], NOW, USER, lines)
        for key in range(30)
    ]
    records = [
        PadPlayerStats(each.name, None, 1000, 1000, -1000, -1000, 1)
        for each in players * 3
    ]
    yield from (
        lists.home([pad] + [replace(pad, id=it.id) for it in listed]),
        lists.every_pad(listed, 1),
        lists.statistics(records, USER, 1),
    )
