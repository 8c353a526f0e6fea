"""Positions that are written inline as card codes, and random games.

A code is short for a card: "G7" is the green 7, and "PIR" a Pirate. Graybeard is the
ghost who joins a game for two, and Mary is a pirate whose power draws a card at random.
"""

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
    """Return different cards of one deck for codes such as "G7 PIR PIR"."""
    return read_cards(text.split(), rules)


def card(code):
    """Return the first card that has that code."""
    return candidates(code)[0]


def _cards_as_written(text):
    return tuple(card(code) for code in text.split())


def stacked(*hands, undealt="", lots="", **rules):
    """Return a game of one round with these hands. Graybeard's, if any, comes last.

    `lots` names the cards that Mary draws from a hand before any other.
    """
    seats = len(hands) - 1 if rules.get("graybeard") else len(hands)
    dealt = [sort_hand(_cards_as_written(hand)) for hand in hands[:seats]]
    dealt += [_cards_as_written(hand) for hand in hands[seats:]]
    deal = Deal(tuple(dealt), _cards_as_written(undealt))
    dealer = StackedDealer({1: deal}, first_drawn=_cards_as_written(lots))
    return Game.start(Rules(hand_sizes=(len(dealt[0]),), **rules), seats, dealer)


def stack_every_deal(monkeypatch, *hands, undealt="Y13 Y12 B7"):
    """Have the bot deal these hands in every round of every game.

    The first hand leads round 1, and Mary draws the first card of a hand.
    """
    dealt = tuple(sort_hand(_cards_as_written(hand)) for hand in hands)
    deal = Deal(dealt, _cards_as_written(undealt))
    monkeypatch.setattr("game.deal.SeededDealer.deal", lambda *_: deal)
    monkeypatch.setattr("game.deal.SeededDealer.lots", lambda *_: ())


def bid(game, *bids):
    """Return the game after the seats have made those bids in round 1."""
    return game.replay(Bid(1, seat, tricks) for seat, tricks in enumerate(bids))


def play(game, text):
    """Return the game after each card is played in round 1, by whoever's turn it is."""
    for code in text.split():
        game = game.apply(Play(1, game.owed()[0].seat, card(code)))
    return game


def random_move(game, rng):
    number, seat, decision = rng.choice(game.owed())
    round_ = game.round(number)
    if decision is Decision.BID:
        return Bid(number, seat, rng.randint(0, round_.size))
    if round_.options(seat):
        return rng.choice(round_.options(seat))
    return Play(number, seat, rng.choice(round_.playable(seat)))


def random_steps(game, rng):
    """Yield each position of a random game, with the move that is made from it."""
    while not game.finished:
        move = random_move(game, rng)
        yield game, move
        game = game.apply(move)


@st.composite
def games(draw, hand_sizes=(1, 2, 5, 10)):
    """Draw a new game with any seats and rules, and a `Random` for its moves."""
    at_once_from = draw(st.sampled_from([None, 1, 3]))
    rules = Rules(hand_sizes=hand_sizes, at_once_from=at_once_from)
    is_classic = draw(st.integers(0, 3)) == 0
    if is_classic:
        rules = replace(rules, edition=Edition.CLASSIC)
    else:
        # Of two optional rules that conflict, only the first to be tried gets switched
        # on. So the order is random too.
        for option in draw(st.permutations(OPTIONS)):
            is_on = draw(st.integers(0, 4)) > 1  # This is three times in five.
            with suppress(UnplayableRules):
                rules = replace(rules, **{option.name: is_on})

    seed = draw(st.integers(0, 10**6))
    seats = draw(st.integers(2, rules.max_seats))
    return Game.start(rules, seats, SeededDealer(str(seed))), Random(seed)


def redealt(game, seat, rng):
    """Return a game that looks the same to that seat, with every secret drawn anew."""
    rounds = [_redealt_round(round_, seat, rng) for round_ in game.rounds]
    return game.but(rounds=tuple(rounds))


def _redealt_round(round_, seat, rng):
    """Return the round with new cards, bids and draws wherever the seat cannot see."""
    hidden_cards = _cards_hidden_from(seat, round_)
    rng.shuffle(hidden_cards)

    hands = []
    for holder, hand in enumerate(round_.hands):
        if holder != seat:
            hand = sort_hand(hidden_cards.pop() for _ in hand)
        hands.append(hand)

    bids = round_.bids
    if not round_.revealed:
        bids = _redrawn_secrets(bids, seat, round_.size, rng)
    # A shot is a secret choice of stake, 0 or 1. All are shown once none is missing.
    shots = round_.shots
    if None in shots:
        shots = _redrawn_secrets(shots, seat, 1, rng)

    deck = round_.rules.deck
    powers = []
    for use in round_.powers:
        if use.seat != seat:
            seen = tuple(rng.sample(deck, len(use.seen)))
            discarded = tuple(hidden_cards.pop() for _ in use.discarded)
            use = use.but(seen=seen, discarded=discarded)
        # In Mary's power, `number` is the seat from whose hand a card was drawn.
        if use.drawn and use.number != seat:
            use = use.but(drawn=(rng.choice(hands[use.number] or deck),))
        powers.append(use)

    # The cards that another seat may play are as secret as its hand.
    choices = round_.choices
    if choices and not round_.playable(seat):
        seat_to_play = round_.order[len(round_.trick)]
        choices = hands[seat_to_play]

    return round_.but(
        hands=tuple(hands),
        undealt=tuple(hidden_cards),
        bids=bids,
        shots=shots,
        powers=tuple(powers),
        choices=choices,
        lots=tuple(rng.sample(round_.lots, len(round_.lots))),
    )


def _cards_hidden_from(seat, round_):
    hidden_cards = []
    for holder, hand in enumerate(round_.hands):
        if holder != seat:
            hidden_cards += hand
    hidden_cards += round_.undealt
    for use in round_.powers:
        if use.seat != seat:
            hidden_cards += use.discarded
    return hidden_cards


def _redrawn_secrets(secrets, seat, highest, rng):
    """Return the bids or shots, with a new number for each of another seat's."""
    redrawn = []
    for owner, secret in enumerate(secrets):
        if owner != seat and secret is not None:
            secret = rng.randint(0, highest)
        redrawn.append(secret)
    return tuple(redrawn)
