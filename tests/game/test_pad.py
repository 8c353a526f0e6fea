"""A pad that is told of a game gives its scores, and refuses what cannot happen."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.cards import TRUMP
from game.deal import SeededDealer
from game.game import Game
from game.moves import Bid, Decision
from game.outcomes import Prize
from game.pad.checks import EntryFlaw, ImpossibleRound, check
from game.pad.entry import RoundEntry
from game.pad.feats import Deed, Feat, worth_telling
from game.pad.sheet import Sheet
from game.presets import PRESETS
from game.rules import Edition, Rules
from game.seating import opener
from tests.support.cards import random_steps
from tests.support.mixes import MIXES, with_switches

DEEDS = {
    Prize.MERMAID: Deed.MERMAIDS,
    Prize.PIRATE: Deed.PIRATES,
    Prize.MONSTER: Deed.MONSTERS,
    **{prize: Deed(prize) for prize in Prize if prize in list(Deed)},
}
WHOLE = with_switches(PRESETS["everything"], *PRESETS["expansion"].switches)


def feats_in(trick):
    earned = [(trick.winner, bonus) for bonus in trick.outcome.bonuses]
    earned += [(trick.seats[at], bonus) for at, bonus in trick.outcome.extras]
    counts = Counter((seat, deed_of(bonus)) for seat, bonus in earned)

    feats = []
    for (seat, deed), count in counts.items():
        if deed in (Deed.PIRATES, Deed.MERMAIDS, Deed.MONSTERS):
            feats.append(Feat(deed, seat, count))
        else:
            feats += [Feat(deed, seat)] * count
    feats += [Feat(Deed.LOOT, seat, ally=winner) for seat, winner in trick.alliances]
    return feats


def told(round_):
    """Return a round as someone at the table would tell it, without seeing scores."""
    seats = range(len(round_.bids))
    feats = [feat for trick in round_.tricks for feat in feats_in(trick)]
    powers = {Decision.WAGER: Deed.WAGER, Decision.REBID: Deed.REBID}
    for use in round_.powers:
        if use.decision in powers and use.number:
            feats.append(Feat(powers[use.decision], use.seat, use.number))

    only_feats = RoundEntry((), feats=feats)
    first_bids = tuple(
        round_.bids[seat] - only_feats.amount(Deed.REBID, seat) for seat in seats
    )
    won = tuple(sum(trick.winner == seat for trick in round_.tricks) for seat in seats)
    cannonballs = tuple(seat for seat, shot in enumerate(round_.shots) if shot)
    players_feats = tuple(feat for feat in feats if feat.seat in seats)
    return RoundEntry(first_bids, won, cannonballs, players_feats)


def deed_of(bonus):
    if bonus.prize is Prize.FOURTEEN and bonus.card.suit is TRUMP:
        return Deed.BLACK_FOURTEEN
    return DEEDS[bonus.prize]


def played(rules, seats, seed):
    """Return a finished game of random moves, whose bids are low enough to be made."""
    game = Game.start(rules, seats, SeededDealer(str(seed)))
    rng = Random(seed)
    while not game.finished:
        _before, move = next(random_steps(game, rng))
        if isinstance(move, Bid):
            move = move.but(tricks=min(move.tricks, rng.randint(0, 20 // seats)))
        game = game.apply(move)
    return game


def games():
    for seed, (rules, seats) in enumerate(MIXES):
        for attempt in range(4):
            yield played(rules, seats, 100 * seed + attempt)
    small = replace(WHOLE, hand_sizes=(10,) * 10, tiebreak=True)
    for seed in range(12):
        yield played(small, 2 + seed % 3, seed)
    for seed in range(8):
        yield played(Rules(hand_sizes=(1,), tiebreak=True), 3, seed)


def without_cards(scores):
    return [score.but(captured=(), extras=()) for score in scores]


def test_finished_online_games_get_the_same_scores_in_a_pad():
    paid = set()
    tiebreaks = 0
    for game in games():
        sheet = Sheet(game.rules, game.seats)
        for round_ in game.rounds:
            assert sheet.open_round == round_.number
            assert sheet.cards_dealt(round_.number) == round_.size
            assert sheet.leader(round_.number) == opener(round_.number, game.seats)

            entry = told(round_)
            offered = list(worth_telling(game.rules, game.seats))
            # What the menu leaves out must make no difference.
            on_the_menu = [
                feat for feat in entry.feats if (feat.deed, feat.amount) in offered
            ]
            entry = entry.but(feats=tuple(on_the_menu))
            # Bonuses may come before the tricks, or after them.
            for part in (entry.but(won=()), entry.but(feats=()), entry):
                sheet = sheet.with_entry(round_.number, part)

            assert without_cards(sheet.scores[-1]) == without_cards(round_.scores)
            for feat in entry.feats:
                if all(round_.scores[seat].exact for seat in feat.seats):
                    paid.add(feat.deed)
        assert sheet.totals == game.totals
        assert sheet.open_round is None
        if len(game.rounds) > len(game.rules.hand_sizes):
            tiebreaks += 1

    assert paid == set(Deed)
    assert tiebreaks > 0


def feats(text):
    """Read feats such as "pirates 0 2, con 1": a deed, a seat and any more numbers."""
    if not text:
        return ()
    found = []
    for phrase in text.split(","):
        deed, *numbers = phrase.split()
        found.append(Feat(Deed(deed), *map(int, numbers)))
    return tuple(found)


@pytest.mark.parametrize(
    ("rules", "won", "happened", "flaw"),
    [
        (Rules(), (2, 1, 1), "", EntryFlaw.TOO_MANY_TRICKS),
        (Rules(), (1, 1, 0), "", EntryFlaw.TOO_FEW_TRICKS),
        (Rules(kraken=True), (1, 1, 0), "", None),
        (Rules(kraken=True), (1, 0, 0), "", EntryFlaw.TOO_MANY_DESTROYED),
        (Rules(kraken=True, whale=True), (1, 0, 0), "", None),
        (Rules(graybeard=True), (0, 0), "", None),
        (Rules(pack=True, plank=True), (1, 1), "", None),
        (Rules(pack=True, plank=True), (1, 1, 0), "", EntryFlaw.TOO_FEW_TRICKS),
        (
            Rules(pack=True, locker=True, kraken=True),
            (1, 1, 0),
            "monsters 2",
            EntryFlaw.TOO_FEW_TRICKS,
        ),
        (Rules(pack=True, locker=True, kraken=True), (2, 1, 0), "monsters 2", None),
        (Rules(Edition.CLASSIC), (1, 1, 1), "fourteen 0", EntryFlaw.NOT_IN_THESE_RULES),
        (
            Rules(no_mermaids=True),
            (1, 1, 1),
            "skull_king 0",
            EntryFlaw.NOT_IN_THESE_RULES,
        ),
        (Rules(), (1, 1, 1), "loot 0 1 1", EntryFlaw.NOT_IN_THESE_RULES),
        (
            Rules(),
            (1, 1, 1),
            "black_fourteen 0, black_fourteen 1",
            EntryFlaw.MORE_THAN_THE_DECK,
        ),
        (
            Rules(),
            (1, 1, 1),
            "mermaids 0 2, mermaids 1 1",
            EntryFlaw.MORE_THAN_THE_DECK,
        ),
        (Rules(), (1, 1, 1), "pirates 0 1, pirates 1 1", EntryFlaw.ONE_CARD_TWO_SEATS),
        (Rules(), (1, 1, 1), "pirates 0 2, pirates 0 1", EntryFlaw.MORE_THAN_A_TRICK),
        (
            Rules(),
            (1, 1, 1),
            "pirates 0 1, skull_king 1",
            EntryFlaw.KING_TOOK_AND_WAS_TAKEN,
        ),
        (
            Rules(),
            (1, 1, 1),
            "mermaids 0 2, skull_king 1",
            EntryFlaw.MERMAID_TOOK_AND_WAS_TAKEN,
        ),
        (Rules(), (0, 2, 1), "fourteen 0", EntryFlaw.NEEDS_A_TRICK),
        (Rules(), (1, 1, 1), "pirates 0 1, mermaids 0 1", EntryFlaw.NEEDS_MORE_TRICKS),
        (Rules(), (1, 1, 1), "pirates 0 2, fourteen 0", EntryFlaw.NEEDS_MORE_TRICKS),
        (Rules(loot=True), (0, 2, 1), "loot 1 1 0", EntryFlaw.NEEDS_A_TRICK),
        (
            Rules(loot=True),
            (2, 1, 0),
            "loot 0 1 1, loot 0 1 1",
            EntryFlaw.MORE_THAN_A_HAND,
        ),
        (
            Rules(pack=True, locker=True, kraken=True),
            (3, 0, 0),
            "monsters 0",
            EntryFlaw.MORE_THAN_A_HAND,
        ),
        (
            Rules(pack=True, con=True, no_mermaids=True),
            (1, 1, 1),
            "pirates 0, con 1",
            EntryFlaw.ONE_CARD_TWO_SEATS,
        ),
        (
            Rules(),
            (1, 1, 1, 0, 0, 0, 0),
            "pirates 0 6, mermaids 1",
            EntryFlaw.NO_PIRATE_LEFT,
        ),
        (
            Rules(powers=True),
            (1, 1, 1),
            "wager 0 10, wager 1 20",
            EntryFlaw.MORE_THAN_THE_DECK,
        ),
        (Rules(powers=True), (1, 1, 1), "rebid 0 -1", EntryFlaw.REBID_OUT_OF_RANGE),
        (
            Rules(powers=True),
            (1, 1, 1),
            "rebid 0 1, wager 0 10",
            EntryFlaw.NEEDS_MORE_TRICKS,
        ),
        (WHOLE, (1, 1, 1), "rebid 0 1, wager 0 10", None),
    ],
)
def test_a_round_of_three_cards_is_refused_only_if_it_cannot_happen(
    rules, won, happened, flaw
):
    found = None
    try:
        check(rules, 3, RoundEntry((0,) * len(won), won, feats=feats(happened)))
    except ImpossibleRound as impossible:
        found = impossible.flaw
    assert found is flaw


def test_only_what_counts_is_offered_and_all_of_it_fits_a_menu():
    assert list(worth_telling(Rules(Edition.CLASSIC), 3)) == [
        (Deed.PIRATES, 1),
        (Deed.PIRATES, 2),
        (Deed.SKULL_KING, 1),
    ]
    assert len(list(worth_telling(WHOLE, 9))) <= 25


def test_a_tiebreak_counts_only_while_there_is_a_tie():
    tie = RoundEntry((0, 0, 0), (1, 0, 0))
    clear = RoundEntry((1, 0, 0), (1, 0, 0))
    sheet = Sheet(Rules(hand_sizes=(1,), tiebreak=True), 3).with_entry(1, tie)
    assert sheet.open_round == 2

    sheet = sheet.with_entry(2, RoundEntry((0, 1, 0), (0, 1, 0)))
    corrected = sheet.with_entry(1, clear)
    assert sheet.totals == (0, 30, 20)
    assert corrected.totals == (20, 10, 10)
    assert corrected.open_round is None

    restored = corrected.with_entry(1, tie)
    assert restored.totals == sheet.totals
