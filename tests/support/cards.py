"""Positions written inline, and random games."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from game.cards import sort_hand
from game.deal import Deal, SeededDealer, StackedDealer
from game.errors import UnplayableRules
from game.game import Game
from game.moves import Bid, Decision, Play
from game.notation import candidates, read_cards
from game.options import OPTIONS
from game.rules import Edition, Rules

EVERYTHING = Rules(kraken=True, whale=True, loot=True)
CLASSIC = Rules(Edition.CLASSIC)


def cards(text, rules=EVERYTHING):
    return read_cards(text.split(), rules)


def card(code):
    return candidates(code)[0]


def stacked(*hands, undealt="", lots="", **rules):
    """A game of one round, with these hands."""
    seats = len(hands) - rules.get("graybeard", False)
    dealt = tuple(
        (sort_hand if seat < seats else tuple)(map(card, hand.split()))
        for seat, hand in enumerate(hands)
    )
    deal = Deal(dealt, tuple(map(card, undealt.split())))
    dealer = StackedDealer({1: deal}, tuple(map(card, lots.split())))
    return Game.start(Rules(hand_sizes=(len(dealt[0]),), **rules), seats, dealer)


def stack_every_deal(monkeypatch, *hands, undealt="Y13 Y12 B7"):
    """For games through the bot. The first hand leads round 1, and Mary draws a hand's first card."""
    deal = Deal(
        tuple(sort_hand(map(card, hand.split())) for hand in hands),
        tuple(map(card, undealt.split())),
    )
    monkeypatch.setattr("game.deal.SeededDealer.deal", lambda *_: deal)
    monkeypatch.setattr("game.deal.SeededDealer.lots", lambda *_: ())


def bid(game, *bids):
    return game.replay(Bid(1, seat, tricks) for seat, tricks in enumerate(bids))


def play(game, text):
    """Each card is played by whoever's turn it is."""
    for code in text.split():
        game = game.apply(Play(1, game.owed()[0].seat, card(code)))
    return game


def random_move(game, rng):
    number, seat, decision = rng.choice(game.owed())
    round_ = game.round(number)
    if decision is Decision.BID:
        return Bid(number, seat, rng.randint(0, round_.size))
    return rng.choice(
        round_.options(seat)
        or [Play(number, seat, card) for card in round_.playable(seat)]
    )


def random_steps(game, rng):
    """Each position of a random game, with the move made from it."""
    while not game.finished:
        move = random_move(game, rng)
        yield game, move
        game = game.apply(move)


def redealt(game, seat, rng):
    """The same game as far as `seat` can know, with every hidden card and bid changed."""
    rounds = []
    for round_ in game.rounds:
        hidden = [
            c for other, hand in enumerate(round_.hands) if other != seat for c in hand
        ]
        hidden += round_.undealt
        hidden += [
            c for use in round_.powers if use.seat != seat for c in use.discarded
        ]
        rng.shuffle(hidden)
        hands = tuple(
            hand if other == seat else sort_hand(hidden.pop() for _ in hand)
            for other, hand in enumerate(round_.hands)
        )
        bids = tuple(
            each
            if round_.revealed or other == seat or each is None
            else rng.randint(0, round_.size)
            for other, each in enumerate(round_.bids)
        )
        powers = tuple(
            use
            if use.seat == seat
            else use.but(
                seen=tuple(rng.sample(game.rules.deck, len(use.seen))),
                discarded=tuple(hidden.pop() for _ in use.discarded),
            )
            for use in round_.powers
        )
        powers = tuple(
            use.but(drawn=(rng.choice(hands[use.number] or game.rules.deck),))
            if use.drawn and use.number != seat
            else use
            for use in powers
        )
        shots = tuple(
            each
            if None not in round_.shots or other == seat or each is None
            else rng.randint(0, 1)
            for other, each in enumerate(round_.shots)
        )
        turn = round_.order[len(round_.trick)] if round_.choices else seat
        choices = round_.choices if turn == seat else hands[turn]
        round_ = round_.but(lots=tuple(rng.sample(round_.lots, len(round_.lots))))
        rounds.append(
            round_.but(
                hands=hands,
                undealt=tuple(hidden),
                bids=bids,
                choices=choices,
                powers=powers,
                shots=shots,
            )
        )
    return game.but(rounds=tuple(rounds))


@st.composite
def games(draw, hand_sizes=(1, 2, 5, 10)):
    """A new game at any table size, edition and switch, and a source of random moves."""
    rules = Rules(
        hand_sizes=hand_sizes, at_once_from=draw(st.sampled_from([None, 1, 3]))
    )
    if draw(st.integers(0, 3)):
        # In a drawn order, so that of two options in conflict each has its turn.
        for option in draw(st.permutations(OPTIONS)):
            with suppress(UnplayableRules):
                rules = replace(rules, **{option.name: draw(st.integers(0, 4)) > 1})
    else:
        rules = replace(rules, edition=Edition.CLASSIC)
    seed = draw(st.integers(0, 10**6))
    return Game.start(
        rules, draw(st.integers(2, rules.max_seats)), SeededDealer(str(seed))
    ), Random(seed)
