"""Checking that a round played with real cards can have gone as its players tell it.

Some impossible rounds may slip through, but a round that can happen is never refused.

A feat is one thing that a seat did besides taking tricks, such as a capture or a wager.
Its `Deed` is its kind. A capture is named for what was taken: `Deed.PIRATES` is the
Skull King taking Pirates, `Deed.MERMAIDS` is a Pirate taking Mermaids,
`Deed.SKULL_KING` is a Mermaid taking him, and `Deed.MONSTERS` is the Locker taking sea
monsters. The Locker, the Plank, the Last Volley and Con are optional cards. Con beats
the Pirates, and `Deed.CON` is the Skull King or a Mermaid taking him.
"""

import math
from dataclasses import dataclass
from enum import Enum, auto

from game.pad.entry import RoundEntry
from game.pad.feats import CAPTURES, Deed, cards_for, largest_trick, possible_amounts
from game.rules import Rules


class EntryFlaw(Enum):
    BID_TOO_HIGH = auto()
    TOO_MANY_TRICKS = auto()
    TOO_FEW_TRICKS = auto()
    TOO_MANY_DESTROYED = auto()
    """More tricks are missing than the deck's cards can have destroyed."""
    NOT_IN_THESE_RULES = auto()
    MORE_THAN_THE_DECK = auto()
    """More cards of one kind were taken than the deck holds."""
    MORE_THAN_A_TRICK = auto()
    """More cards were captured at once than one trick holds."""
    ONE_CARD_TWO_SEATS = auto()
    """Two seats made captures that need the same card."""
    KING_TOOK_AND_WAS_TAKEN = auto()
    MERMAID_TOOK_AND_WAS_TAKEN = auto()
    WAGER_TOO_LATE = auto()
    """There is no wager in a round of one card, whose only trick is the last."""
    REBID_OUT_OF_RANGE = auto()
    NEEDS_A_TRICK = auto()
    """A seat that took no trick is said to have done something that takes one."""
    NEEDS_MORE_TRICKS = auto()
    MORE_THAN_A_HAND = auto()
    """A seat is said to have played more cards than it was dealt."""
    NO_PIRATE_LEFT = auto()
    """The Skull King took every Pirate, so none can have captured a Mermaid."""


@dataclass
class ImpossibleRound(Exception):
    """A round cannot have gone as it was told. Each flaw uses only some fields."""

    flaw: EntryFlaw
    seat: int = 0
    told: int = 0
    """The number that the players entered."""
    limit: int = 0
    """The most, or the least, that this number can be."""
    round: int = 0


def check(rules: Rules, cards_dealt: int, entry: RoundEntry) -> None:
    """Raise `ImpossibleRound` if what is entered of the round cannot have happened."""
    for seat, bid in enumerate(entry.bids):
        if bid is not None and bid > cards_dealt:
            raise ImpossibleRound(
                EntryFlaw.BID_TOO_HIGH, seat, told=bid, limit=cards_dealt
            )
    if entry.cannonballs and not rules.cannonball:
        raise ImpossibleRound(EntryFlaw.NOT_IN_THESE_RULES)

    deeds = dict.fromkeys(feat.deed for feat in entry.feats)
    for deed in deeds:
        _check_deed(rules, entry, deed)
    _check_captures_together(rules, entry)
    _check_powers(cards_dealt, entry)
    for seat in entry.playing:
        _check_cards_played(cards_dealt, entry, seat)

    # `won` is empty until the tricks have been entered.
    if entry.won:
        _check_total_tricks(rules, cards_dealt, entry)
        for seat in range(len(entry.won)):
            _check_tricks_of_seat(rules, entry, seat)


def _check_deed(rules: Rules, entry: RoundEntry, deed: Deed) -> None:
    """Check that the deck and the table allow all the feats of one kind."""
    feats = entry.feats_of(deed)
    card_count = cards_for(rules, deed)
    if card_count == 0:
        raise ImpossibleRound(EntryFlaw.NOT_IN_THESE_RULES)
    cards_used = entry.amount(deed) if deed in CAPTURES else len(feats)
    if cards_used > card_count:
        raise ImpossibleRound(
            EntryFlaw.MORE_THAN_THE_DECK, feats[0].seat, limit=card_count
        )

    # There is one Skull King and one Locker, so all that either takes is in one trick.
    if deed in (Deed.PIRATES, Deed.MONSTERS):
        if len({feat.seat for feat in feats}) > 1:
            raise ImpossibleRound(EntryFlaw.ONE_CARD_TWO_SEATS, feats[0].seat)
        amounts = [entry.amount(deed)]
    else:
        amounts = [feat.amount for feat in feats]

    seats = len(entry.playing)
    possible = possible_amounts(rules, deed, seats)
    if any(amount not in possible for amount in amounts):
        raise ImpossibleRound(
            EntryFlaw.MORE_THAN_A_TRICK, limit=largest_trick(rules, seats)
        )


def _check_captures_together(rules: Rules, entry: RoundEntry) -> None:
    """Check that no two captures rule each other out."""
    pirate_captures = entry.feats_of(Deed.PIRATES)
    if pirate_captures:
        took_every_pirate = entry.amount(Deed.PIRATES) == cards_for(rules, Deed.PIRATES)
        if took_every_pirate and entry.feats_of(Deed.MERMAIDS):
            raise ImpossibleRound(EntryFlaw.NO_PIRATE_LEFT)

        # Without Mermaids, only the Skull King can capture Con.
        kings_seat = pirate_captures[0].seat
        another_took_con = entry.amount(Deed.CON) > entry.amount(Deed.CON, kings_seat)
        if rules.no_mermaids and another_took_con:
            raise ImpossibleRound(EntryFlaw.ONE_CARD_TWO_SEATS, kings_seat)

    if entry.feats_of(Deed.SKULL_KING):
        if pirate_captures:
            raise ImpossibleRound(EntryFlaw.KING_TOOK_AND_WAS_TAKEN)
        # The Mermaid who took the Skull King cannot have been captured herself.
        mermaid_count = len(CAPTURES[Deed.MERMAIDS].catches)
        if entry.amount(Deed.MERMAIDS) == mermaid_count:
            raise ImpossibleRound(EntryFlaw.MERMAID_TOOK_AND_WAS_TAKEN)


def _check_powers(cards_dealt: int, entry: RoundEntry) -> None:
    if entry.feats_of(Deed.WAGER) and cards_dealt == 1:
        raise ImpossibleRound(EntryFlaw.WAGER_TOO_LATE)
    for seat, bid in enumerate(entry.final_bids):
        if not 0 <= bid <= cards_dealt:
            raise ImpossibleRound(
                EntryFlaw.REBID_OUT_OF_RANGE, seat, told=bid, limit=cards_dealt
            )


def _check_cards_played(cards_dealt: int, entry: RoundEntry, seat: int) -> None:
    """Check that the seat's hand had room for its winning cards and its losing ones.

    Loot that makes an ally cannot have won its trick, and neither can the Locker.
    """
    losing_cards = entry.amount(Deed.LOOT, seat)
    if entry.amount(Deed.MONSTERS, seat):
        losing_cards += 1
    winning_cards = entry.won[seat] if entry.won else 0
    if losing_cards and losing_cards + winning_cards > cards_dealt:
        raise ImpossibleRound(EntryFlaw.MORE_THAN_A_HAND, seat, limit=cards_dealt)


def _check_total_tricks(rules: Rules, cards_dealt: int, entry: RoundEntry) -> None:
    won = sum(entry.won)
    if won > cards_dealt:
        raise ImpossibleRound(EntryFlaw.TOO_MANY_TRICKS, told=won, limit=cards_dealt)

    # Graybeard's tricks are not entered, and he can take any number.
    if rules.extra_hands:
        return
    fewest = cards_dealt - _destroyable_tricks(rules, entry)
    if won >= fewest:
        return
    if fewest == cards_dealt:
        raise ImpossibleRound(EntryFlaw.TOO_FEW_TRICKS, told=won, limit=fewest)
    raise ImpossibleRound(EntryFlaw.TOO_MANY_DESTROYED, told=won, limit=fewest)


def _destroyable_tricks(rules: Rules, entry: RoundEntry) -> int:
    """Return the most tricks that can have gone to nobody."""
    monsters_in_deck = [rules.kraken, rules.whale, rules.stingray].count(True)
    locked_up = entry.amount(Deed.MONSTERS)
    destroyable = monsters_in_deck - locked_up

    # At a small table, a whole trick can be made of cards that cannot win.
    cards_that_cannot_win = locked_up
    if rules.locker:
        cards_that_cannot_win += 1
    # The Plank counts twice: once for itself, and once for the Pirate it takes out.
    if rules.plank:
        cards_that_cannot_win += 2
    # The player of the Last Volley sits one trick out, which makes that trick smaller.
    if rules.volley:
        cards_that_cannot_win += 1

    # If the table is that small, allow one such trick for each of Locker and Plank.
    if len(entry.playing) <= cards_that_cannot_win:
        destroyable += [rules.locker, rules.plank].count(True)
    return destroyable


def _check_tricks_of_seat(rules: Rules, entry: RoundEntry, seat: int) -> None:
    won = entry.won[seat]
    needed = _tricks_needed(rules, entry, seat)
    if won < needed:
        flaw = EntryFlaw.NEEDS_A_TRICK if won == 0 else EntryFlaw.NEEDS_MORE_TRICKS
        raise ImpossibleRound(flaw, seat, told=won, limit=needed)


def _tricks_needed(rules: Rules, entry: RoundEntry, seat: int) -> int:
    """Return the fewest tricks in which the seat can have done all of its feats."""
    winning_cards = _winning_cards_needed(rules, entry, seat)

    # The Locker's monsters need no trick: they pay its player, whoever wins the trick.
    deeds = [deed for deed in CAPTURES if deed is not Deed.MONSTERS]
    cards_captured = sum(entry.amount(deed, seat) for deed in deeds)
    loot_taken = sum(feat.ally == seat for feat in entry.feats)
    cards_in_its_tricks = winning_cards + cards_captured + loot_taken

    cards_per_trick = largest_trick(rules, len(entry.playing))
    return max(winning_cards, math.ceil(cards_in_its_tricks / cards_per_trick))


def _winning_cards_needed(rules: Rules, entry: RoundEntry, seat: int) -> int:
    """Return the fewest characters that must each have won a trick for the seat."""
    feats_of_powers = entry.feats_of(Deed.WAGER, Deed.REBID)
    pirates = sum(feat.seat == seat for feat in feats_of_powers)
    # Con can win both powers in one trick.
    if rules.con:
        pirates = min(pirates, 1)
    # A Pirate who won a power may also be the one who captured a Mermaid.
    if entry.amount(Deed.MERMAIDS, seat):
        pirates = max(pirates, 1)

    # These deeds need only one more trick between them. The first two never occur in
    # the same round, and Con may be captured in the same trick as either.
    deeds = (Deed.PIRATES, Deed.SKULL_KING, Deed.CON)
    won_with_king_or_mermaid = any(entry.amount(deed, seat) for deed in deeds)
    return pirates + 1 if won_with_king_or_mermaid else pirates
