"""What the learned player is told about a position, as numbers.

Training compiles these same functions with numba, so they keep to what it can compile: no generators,
dictionaries or enums, and no tuple written with more than 30 items.
"""

from game.computer.odds import TUNED, now, prospects, worths
from game.computer.position import (
    BLACK,
    BLACK_SUIT,
    ESCAPE,
    KING,
    KRAKEN,
    LOOT,
    MERMAID,
    NO_SUIT,
    NOBODY,
    NUMBERS,
    PIRATE,
    PLAIN,
    RANKS,
    SORT,
    TIGRESS,
    WHALE,
    Position,
    specials_that_beat,
)

CHOICES = 11
"""Ten cards with the Tigress both ways, or the bids from 0 to 10."""
CARD_FEATURES = 32
STATE_FEATURES = 96 + CHOICES


def describe_card(at: Position, index: int) -> tuple[float, ...]:
    card = at.held[index]
    sort, suit = SORT[card], card // RANKS if card < NUMBERS else NO_SUIT
    rank = higher = lower = mine = mine_higher = voids = 0
    behind = len(at.bids) - 1 - at.turn
    if suit != NO_SUIT:
        rank = card % RANKS + 1
        higher, lower = sum(at.unseen[card + 1 : (suit + 1) * RANKS]), sum(at.unseen[suit * RANKS : card])
        for other in at.held:
            mine += other // RANKS == suit
            mine_higher += other // RANKS == suit and other > card
        for seat in range(1, len(at.bids)):
            voids += at.voids[seat] >> suit & 1
    unseen, specials = max(1, sum(at.unseen_sorts)), specials_that_beat(at, sort)
    can_follow = 1 - (1 - (higher + lower) / unseen) ** at.left
    return (
        sort == PLAIN,
        sort == BLACK,
        sort == ESCAPE,
        sort == LOOT,
        sort == MERMAID,
        sort == PIRATE,
        sort == KING,
        sort == KRAKEN,
        sort == WHALE,
        TIGRESS < card <= TIGRESS + 2,
        rank / 7,
        rank == RANKS,
        higher / 5,
        lower / 5,
        rank > 0 and higher == 0,
        mine / 3,
        mine == 1,
        mine_higher / 2,
        voids / 2,
        suit != NO_SUIT and suit == at.suit,
        at.legal[index],
        at.takes[index],
        at.pays[index] / 30,
        at.takes[index] * (1 - (higher + specials) / unseen) ** behind,
        # The chances that nobody even holds a card that beats it.
        at.takes[index] * (1 - higher / unseen) ** (behind * at.left),
        at.takes[index] * (1 - specials / unseen) ** (behind * at.left),
        (rank > 0) * (1 - higher / unseen) ** ((len(at.bids) - 1) * at.left),
        can_follow ** (len(at.bids) - 1),
    )


def describe_table(at: Position) -> tuple[float, ...]:
    seats = len(at.bids)
    behind = seats - 1 - at.turn
    return (
        at.bidding,
        at.classic,
        at.rascal,
        at.cannonball,
        seats / 4,
        seats == 2,
        seats == 3,
        seats > 4,
        at.size / 5,
        at.left / 5,
        1 / at.left,
        at.left == 2,
        at.left * (seats - 1) / max(1, sum(at.unseen_sorts)),
        at.turn == 0,
        behind == 0,
        behind == 1,
        behind / 3,
        min(1.0, at.cards_scored / 15),
        3 * sum(at.misses[1:]) / (seats - 1),
    )


def describe_needs(at: Position) -> tuple[float, ...]:
    seats = len(at.bids)
    behind, playing = seats - 1 - at.turn, not at.bidding
    wanted = hungry = full = hungry_behind = full_behind = 0
    for seat in range(1, seats if playing else 0):
        need = at.bids[seat] - at.won[seat]
        wanted += max(0, need)
        hungry += need > 0
        full += need <= 0
        hungry_behind += need > 0 and seat <= behind
        full_behind += need <= 0 and seat <= behind
    need = at.bids[0] - at.won[0]
    return (
        at.bids[0] / 3,
        playing and at.bids[0] == 0,
        max(-2, need) / 2,
        need < 0,
        need == -1,
        playing and need == 0,
        need == 1,
        need == 2,
        max(0, need) / at.left,
        need > at.left,
        at.bonus / 30,
        at.allied,
        min(3.0, wanted / at.left),
        playing * max(-3, min(3, wanted + max(0, need) - at.left)) / 2,
        hungry / 2,
        full / 2,
        hungry_behind / 2,
        full_behind / 2,
    )


def describe_trick(at: Position) -> tuple[float, ...]:
    unseen, trick = at.unseen_sorts, at.trick_sorts
    best = SORT[at.winning_card] if at.winning != NOBODY else NOBODY
    return (
        at.suit == NO_SUIT,
        at.suit == BLACK_SUIT,
        best == PLAIN,
        best == BLACK,
        best in (ESCAPE, LOOT),
        (best in (PLAIN, BLACK)) * (at.winning_card % RANKS + 1) / 7,
        at.winning != NOBODY and at.bids[at.winning] == at.won[at.winning],
        trick[LOOT],
        trick[MERMAID],
        trick[PIRATE],
        trick[KING],
        trick[KRAKEN],
        trick[WHALE],
        unseen[PLAIN] / 30,
        unseen[BLACK] / 7,
        unseen[ESCAPE] / 3,
        unseen[LOOT] / 2,
        unseen[MERMAID] / 2,
        unseen[PIRATE] / 3,
        unseen[KING],
        unseen[KRAKEN],
        unseen[WHALE],
    )


def describe_rival(at: Position, seat: int) -> tuple[float, ...]:
    there = seat > 0
    known, need = there and not at.bidding, at.bids[seat] - at.won[seat]
    return (
        there and seat + at.turn < len(at.bids),
        there and seat == at.winning,
        known and need < 0,
        known and need == 0,
        known and need == 1,
        known * min(4, max(0, need)) / 2,
        known * min(1.5, max(0, need) / at.left),
        known and at.bids[seat] == 0,
        known and at.suit != NO_SUIT and at.voids[seat] >> max(0, at.suit) & 1 == 1,
        known and at.voids[seat] >> BLACK_SUIT == 1,
        known * ((at.voids[seat] & 1) + (at.voids[seat] >> 1 & 1) + (at.voids[seat] >> 2 & 1)) / 2,
        there * 3 * at.misses[seat],
    )


def describe_state(at: Position) -> tuple[float, ...]:
    """Three rivals are described one by one: the next two to play, and the last. Seat 0 stands for none."""
    seats = len(at.bids)
    rivals = describe_rival(at, int(seats > 2)) + describe_rival(at, 2 * (seats > 3))
    return (
        describe_table(at) + describe_needs(at) + describe_trick(at) + rivals + describe_rival(at, seats - 1)
    )


def describe(at: Position) -> tuple[tuple[float, ...], list[float], list[tuple[float, ...]]]:
    """The state, the rule-based player's view of each bid, and the held cards."""
    chances = prospects(at, TUNED)
    worth = worths(at, chances, TUNED)
    best = max(worth)
    regrets = [max(-2.0, (each - best) / 25) for each in worth] + [-2.0] * (CHOICES + len(at.held))
    cards = [
        describe_card(at, index) + chances[index] + (now(at, index, TUNED), regrets[index] * at.legal[index])
        for index in range(len(at.held))
    ]
    return describe_state(at), [best / 50] + [each * at.bidding / 2 for each in regrets[:CHOICES]], cards
