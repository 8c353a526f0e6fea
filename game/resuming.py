"""Picks a stored game up where it stands, some four times faster than `Game.replay`.

Its moves were checked when they were made, so tricks are taken whole and finished rounds are not dealt again.
"""

from collections import defaultdict
from collections.abc import Sequence

from game.cards import BY_ID, Card, as_held
from game.deal import Dealer
from game.game import Game
from game.moves import Decision, decode
from game.round import Round
from game.round_state import Hands
from game.rules import Rules
from game.seating import opener, playing_order
from game.tricks import Trick, judge

StoredMove = tuple[int, int, str, str]
"""Round, seat, kind and payload."""


def resume(rules: Rules, seats: int, dealer: Dealer, log: Sequence[StoredMove]) -> Game:
    """Raises some exception if the log is plainly not this game's."""
    if not all(option.plain_turns for option in rules.options):
        return Game.start(rules, seats, dealer).replay(decode(*move) for move in log)
    bids: dict[int, list[int | None]] = defaultdict(lambda: [None] * seats)
    cards: dict[int, list[Card]] = defaultdict(list)
    for number, seat, kind, payload in log:
        if kind == Decision.BID:
            bids[number][seat] = int(payload)
        else:
            cards[number].append(BY_ID[payload])
    game = Game(rules, seats, dealer)
    while game.finished and (numbers := game.next_rounds()):
        revealed = all(None not in bids[number] for number in numbers)
        opened = (_round(game, each, tuple(bids[each]), tuple(cards[each]), revealed) for each in numbers)
        game = game.but(rounds=(*game.rounds, *opened))
    return game


def _round(
    game: Game, number: int, bids: tuple[int | None, ...], cards: tuple[Card, ...], revealed: bool
) -> Round:
    rules, seats, size = game.rules, game.seats, game.rules.hand_size(number, game.seats)
    order, tricks = playing_order(rules, number, seats, opener(number, seats)), []
    for end in range(seats, len(cards) + 1, seats):
        trick = cards[end - seats : end]
        outcome = judge(rules, trick)
        tricks.append(Trick(order, trick, outcome))
        order = playing_order(rules, number, seats, order[outcome.leads])
    hands: Hands = ((),) * seats
    undealt: tuple[Card, ...] = ()
    if len(tricks) < size:
        dealt, undealt = game.dealer.deal(rules, seats, number)
        played = set(map(as_held, cards))
        hands = tuple([tuple([card for card in hand if card not in played]) for hand in dealt])
    if sum(map(len, hands)) + len(cards) != size * seats or (cards and not revealed):
        raise ValueError(f"round {number} does not add up")
    on_table = cards[len(tricks) * seats :]
    round_ = Round(number, size, hands, undealt, bids, order, revealed, on_table, tuple(tricks), rules=rules)
    return round_.carry_on() if revealed else round_
