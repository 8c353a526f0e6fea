"""Whether a round can have gone as it was told. Nothing that can happen is refused."""

from dataclasses import dataclass
from enum import Enum, auto

from game.pad.entry import RoundEntry
from game.pad.feats import CAPTURES, Deed, amounts, in_the_deck, largest_trick
from game.rules import Rules


class EntryFlaw(Enum):
    BID_TOO_HIGH = auto()
    TOO_MANY_TRICKS = auto()
    TOO_FEW_TRICKS = auto()
    TOO_MANY_DESTROYED = auto()
    NOT_IN_THESE_RULES = auto()
    MORE_THAN_THE_DECK = auto()
    MORE_THAN_A_TRICK = auto()
    ONE_CARD_TWO_SEATS = auto()
    KING_TOOK_AND_WAS_TAKEN = auto()
    MERMAID_TOOK_AND_WAS_TAKEN = auto()
    WAGER_TOO_LATE = auto()
    REBID_OUT_OF_RANGE = auto()
    NEEDS_A_TRICK = auto()
    NEEDS_MORE_TRICKS = auto()
    MORE_THAN_A_HAND = auto()
    NO_PIRATE_LEFT = auto()


@dataclass
class Impossible(Exception):
    flaw: EntryFlaw
    seat: int = 0
    told: int = 0
    limit: int = 0
    round: int = 0


def check(rules: Rules, cards_dealt: int, entry: RoundEntry) -> None:
    """As far as it has been entered."""
    for seat, bid in enumerate(entry.bids):
        if bid and bid > cards_dealt:
            raise Impossible(EntryFlaw.BID_TOO_HIGH, seat, told=bid, limit=cards_dealt)
    if entry.cannonballs and not rules.cannonball:
        raise Impossible(EntryFlaw.NOT_IN_THESE_RULES)
    for deed in dict.fromkeys(feat.deed for feat in entry.feats):
        _check_cards(rules, entry, deed)
    _check_together(rules, cards_dealt, entry)
    for seat in entry.playing:
        _check_hand(cards_dealt, entry, seat)
    if entry.won:
        _check_tricks(rules, cards_dealt, entry)
        for seat, won in enumerate(entry.won):
            if won < (needed := _tricks_needed(rules, entry, seat)):
                raise Impossible(
                    EntryFlaw.NEEDS_MORE_TRICKS if won else EntryFlaw.NEEDS_A_TRICK,
                    seat,
                    won,
                    needed,
                )


def _check_cards(rules: Rules, entry: RoundEntry, deed: Deed) -> None:
    feats, seats = entry.doing(deed), len(entry.playing)
    if not (most := in_the_deck(rules, deed)):
        raise Impossible(EntryFlaw.NOT_IN_THESE_RULES)
    if (entry.amount(deed) if deed in CAPTURES else len(feats)) > most:
        raise Impossible(EntryFlaw.MORE_THAN_THE_DECK, feats[0].seat, limit=most)
    # There is one Skull King and one Locker, so all that either takes is in one trick.
    at_once = deed in (Deed.PIRATES, Deed.MONSTERS)
    if at_once and len({feat.seat for feat in feats}) > 1:
        raise Impossible(EntryFlaw.ONE_CARD_TWO_SEATS, feats[0].seat)
    possible = amounts(rules, deed, seats)
    if not {*possible} >= (
        {entry.amount(deed)} if at_once else {feat.amount for feat in feats}
    ):
        raise Impossible(EntryFlaw.MORE_THAN_A_TRICK, limit=largest_trick(rules, seats))


def _check_together(rules: Rules, cards_dealt: int, entry: RoundEntry) -> None:
    for king in entry.doing(Deed.PIRATES):
        if entry.doing(Deed.MERMAIDS) and entry.amount(Deed.PIRATES) == in_the_deck(
            rules, Deed.PIRATES
        ):
            raise Impossible(EntryFlaw.NO_PIRATE_LEFT)
        if rules.no_mermaids and entry.amount(Deed.CON) > entry.amount(
            Deed.CON, king.seat
        ):
            raise Impossible(EntryFlaw.ONE_CARD_TWO_SEATS, king.seat)
    if entry.doing(Deed.SKULL_KING):
        if entry.doing(Deed.PIRATES):
            raise Impossible(EntryFlaw.KING_TOOK_AND_WAS_TAKEN)
        if entry.amount(Deed.MERMAIDS) == len(CAPTURES[Deed.MERMAIDS].catches):
            raise Impossible(EntryFlaw.MERMAID_TOOK_AND_WAS_TAKEN)
    if entry.doing(Deed.WAGER) and cards_dealt == 1:
        raise Impossible(EntryFlaw.WAGER_TOO_LATE)
    for seat, bid in enumerate(entry.final_bids):
        if not 0 <= bid <= cards_dealt:
            raise Impossible(
                EntryFlaw.REBID_OUT_OF_RANGE, seat, told=bid, limit=cards_dealt
            )


def _check_hand(cards_dealt: int, entry: RoundEntry, seat: int) -> None:
    """The Locker, and Loot that makes an ally, are cards that won no trick."""
    spent = entry.amount(Deed.LOOT, seat) + bool(entry.amount(Deed.MONSTERS, seat))
    if spent and spent + (entry.won[seat] if entry.won else 0) > cards_dealt:
        raise Impossible(EntryFlaw.MORE_THAN_A_HAND, seat, limit=cards_dealt)


def _check_tricks(rules: Rules, cards_dealt: int, entry: RoundEntry) -> None:
    if (won := sum(entry.won)) > cards_dealt:
        raise Impossible(EntryFlaw.TOO_MANY_TRICKS, told=won, limit=cards_dealt)
    if won < (
        fewest := 0 if rules.extra_hands else cards_dealt - _destroyable(rules, entry)
    ):
        flaw = (
            EntryFlaw.TOO_FEW_TRICKS
            if fewest == cards_dealt
            else EntryFlaw.TOO_MANY_DESTROYED
        )
        raise Impossible(flaw, told=won, limit=fewest)


def _destroyable(rules: Rules, entry: RoundEntry) -> int:
    """One trick for each sea monster that is left, and at a small table, those in which no card can win."""
    locked_up = entry.amount(Deed.MONSTERS)
    monsters = rules.kraken + rules.whale + rules.stingray - locked_up
    # The Plank takes a Pirate with it, and the Volley's player may sit a trick out.
    cannot_win = rules.locker + locked_up + 2 * rules.plank + rules.volley
    return monsters + (rules.locker + rules.plank) * (len(entry.playing) <= cannot_win)


def _tricks_needed(rules: Rules, entry: RoundEntry, seat: int) -> int:
    """One for each card that must have won, and enough to hold all that was taken."""
    taken = {
        deed: entry.amount(deed, seat) for deed in CAPTURES if deed is not Deed.MONSTERS
    }
    loot = sum(feat.ally == seat for feat in entry.feats)
    # Con is in the Skull King's trick or a Mermaid's. A power's Pirate may be the one who took a Mermaid.
    by_royalty = any(taken[deed] for deed in (Deed.PIRATES, Deed.SKULL_KING, Deed.CON))
    powers = sum(feat.seat == seat for feat in entry.doing(Deed.WAGER, Deed.REBID))
    by_pirates = max(
        min(powers, 1) if rules.con else powers, bool(taken[Deed.MERMAIDS])
    )
    winners = by_royalty + by_pirates
    cards = sum(taken.values()) + loot + winners
    return max(winners, -(-cards // largest_trick(rules, len(entry.playing))))
