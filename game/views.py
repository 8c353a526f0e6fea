"""What one seat, or a spectator, may know. The only way that a round leaves the engine."""

from dataclasses import dataclass

from game.cards import Card, Suit, as_held, sort_hand
from game.following import suit_to_follow
from game.game import Game
from game.moves import Decision, Owed
from game.round import Round
from game.rules import Rules
from game.scoring import Score
from game.tricks import Trick


@dataclass(frozen=True, slots=True)
class RoundView:
    rules: Rules
    number: int
    size: int
    seat: int | None
    """Whose view this is; None for a spectator."""
    hand: tuple[Card, ...]
    playable: tuple[Card, ...]
    """Empty unless it is this seat's turn."""
    has_bid: tuple[bool, ...]
    bids: tuple[int | None, ...]
    """Only the seat's own, until they are revealed."""
    revealed: bool
    order: tuple[int, ...]
    trick: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    owed: tuple[Owed, ...]
    scores: tuple[Score, ...]

    @property
    def my_bid(self) -> int | None:
        return None if self.seat is None else self.bids[self.seat]

    @property
    def my_decision(self) -> Decision | None:
        return next((owed.decision for owed in self.owed if owed.seat == self.seat), None)

    @property
    def suit(self) -> Suit | None:
        return suit_to_follow(self.rules, self.trick)

    @property
    def trick_number(self) -> int:
        return len(self.tricks) + 1

    def held_after(self, seat: int, trick_number: int) -> tuple[Card, ...]:
        """What the seat still held then. Only a finished round can tell."""
        later = self.tricks[trick_number:]
        return sort_hand(as_held(trick.cards[trick.seats.index(seat)]) for trick in later)

    def won(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)


@dataclass(frozen=True, slots=True)
class GameView:
    rounds: tuple[RoundView, ...]
    totals: tuple[int, ...]
    finished: bool

    @property
    def open_rounds(self) -> list[RoundView]:
        return [round_ for round_ in self.rounds if not round_.scores]

    def totals_after(self, number: int) -> tuple[int, ...]:
        scored = [round_.scores for round_ in self.rounds[:number] if round_.scores]
        return tuple(sum(scores[seat].points for scores in scored) for seat in range(len(self.totals)))


def view_round(round_: Round, seat: int | None) -> RoundView:
    return RoundView(
        rules=round_.rules,
        number=round_.number,
        size=round_.size,
        seat=seat,
        hand=() if seat is None else round_.hands[seat],
        playable=() if seat is None else round_.playable(seat),
        has_bid=tuple(bid is not None for bid in round_.bids),
        bids=round_.bids
        if round_.revealed
        else tuple(bid if bidder == seat else None for bidder, bid in enumerate(round_.bids)),
        revealed=round_.revealed,
        order=round_.order,
        trick=round_.trick,
        tricks=round_.tricks,
        owed=tuple(round_.owed()),
        scores=round_.scores,
    )


def view_game(game: Game, seat: int | None) -> GameView:
    return GameView(tuple(view_round(round_, seat) for round_ in game.rounds), game.totals, game.finished)
