"""The `beginner` player, which plays as someone does in their first few games.

It has a reason for every move, but looks no further than the current trick. It bids by
counting the cards that look good, and spends its best cards first. Once it has its bid
it plays low, so it is often left with a winner that it no longer wants.

A "whim" is a random number from 0 up to 1, which gives the player some variety.
"""

from game.cards import TRUMP, Card, Kind, as_held, ways_of
from game.computer import heuristic
from game.moves import Bid
from game.views import RoundView

HOPEFUL_CHANCE = 0.7
"""How often the player also counts on the cards that only might take a trick."""
FORESIGHT_CHANCE = 0.1
"""How often it thinks of shedding a high number in a trick that it means to lose."""
MAX_MISCOUNT = 1
"""The most tricks by which its bid differs from that of `medium`."""

_TRUMP_STRENGTH = 20
_STRENGTH_OF_CHARACTERS = {
    Kind.MERMAID: 40,
    Kind.PIRATE: 50,
    Kind.CON: 55,
    Kind.SKULL_KING: 60,
}


def choose_bid(view: RoundView, whim: float) -> int:
    """Return how many tricks to bid."""
    is_hopeful = whim < HOPEFUL_CHANCE
    count = sum(_looks_good(card, is_hopeful=is_hopeful) for card in view.hand)

    # A count of cards ignores the size of the table, so alone it can be far out.
    sound_bid = heuristic.choose(view)
    assert isinstance(sound_bid, Bid)
    lowest = sound_bid.tricks - MAX_MISCOUNT
    highest = sound_bid.tricks + MAX_MISCOUNT
    return min(max(count, lowest), highest)


def choose_card(view: RoundView, whim: float) -> Card:
    """Return the card to play to the current trick."""
    winners = [card for card in view.playable if view.would_be_winning(card)]
    losers = [card for card in view.playable if card not in winners]
    if view.my_need > 0:
        return _try_to_win(view, winners, losers)
    return _try_to_lose(winners, losers, whim)


def _try_to_win(view: RoundView, winners: list[Card], losers: list[Card]) -> Card:
    if not winners:
        return min(losers, key=_strength_in_hand)
    plays_last = len(view.still_to_play) == 1
    if plays_last:
        return min(winners, key=_strength)
    return max(winners, key=_strength)


def _try_to_lose(winners: list[Card], losers: list[Card], whim: float) -> Card:
    losing_numbers = [card for card in losers if card.role is Kind.NUMBER]
    if losing_numbers and whim < FORESIGHT_CHANCE:
        return max(losing_numbers, key=_strength)
    return min(losers or winners, key=_strength)


def _looks_good(card: Card, *, is_hopeful: bool) -> bool:
    """Return whether the player counts on a trick from this card of its hand."""
    strongest_way = ways_of(card)[0]
    if strongest_way.role is not Kind.NUMBER:
        return strongest_way.role in _STRENGTH_OF_CHARACTERS
    if strongest_way.suit is TRUMP:
        lowest_good_rank = 6 if is_hopeful else 9
    else:
        lowest_good_rank = 12 if is_hopeful else 13
    return strongest_way.rank >= lowest_good_rank


def _strength(card: Card) -> int:
    """Return how strong a card looks as it is played. An Escape or a monster has 0."""
    if card.role is not Kind.NUMBER:
        return _STRENGTH_OF_CHARACTERS.get(card.role, 0)
    if card.suit is TRUMP:
        return _TRUMP_STRENGTH + card.rank
    return 1 + card.rank


def _strength_in_hand(card: Card) -> int:
    """Return a card's strength at its best, so that a Tigress counts as a Pirate."""
    strongest_way = ways_of(as_held(card))[0]
    return _strength(strongest_way)
