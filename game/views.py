"""What one seat, or a spectator, may know. The only way that a round leaves the engine."""

from typing import NamedTuple

from game.cards import Card, Suit, as_held, sort_hand
from game.following import suit_to_follow
from game.game import Game
from game.moves import Bid, Decision, Move, Owed, Play
from game.round import Round
from game.round_state import PowerUse
from game.rules import Rules
from game.scoring import Score, totals
from game.tricks import Trick
from game.value import Value


class RoundView(Value, frozen=True):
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
    options: tuple[Move, ...]
    """The seat's legal answers to an option's decision."""
    shots: tuple[int | None, ...]
    """Only the seat's own, until all are in."""
    powers: tuple[PowerUse, ...]
    results: tuple["Result", ...] = ()
    """The game's scored rounds. Only a view from `view_turn` has them."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every legal answer to the decision that the seat owes."""
        if self.seat is None or self.my_decision is None:
            return ()
        if self.my_decision is Decision.BID:
            return tuple(
                Bid(self.number, self.seat, tricks) for tricks in range(self.size + 1)
            )
        return self.options or tuple(
            Play(self.number, self.seat, card) for card in self.playable
        )

    @property
    def hands(self) -> range:
        """The seats, and after them any hand that an option plays."""
        return range(len(self.bids) + len(self.rules.extra_hands))

    @property
    def still_to_play(self) -> tuple[int, ...]:
        """To this trick, in order."""
        return self.order[len(self.trick) :]

    @property
    def drawn(self) -> tuple[Card, ...]:
        """The card that this seat has been told to play next, if any."""
        return tuple(
            card for use in self.powers for card in use.drawn if card in self.hand
        )

    @property
    def pending(self) -> Decision | None:
        """The option's decision that holds up the next card."""
        return next(
            (
                each
                for _, _, each in self.owed
                if each not in (Decision.BID, Decision.PLAY)
            ),
            None,
        )

    @property
    def voids(self) -> list[set[Suit]]:
        """For each hand, the suits that it has shown that it lacks."""
        voids: list[set[Suit]] = [set() for _ in self.hands]
        pressed = {
            (use.trick + 1, use.number)
            for use in self.powers
            if use.decision is Decision.PRESS
        }
        drew_after = {
            use.trick: use.seat
            for use in self.powers
            if use.decision is Decision.DISCARD
        }
        played = [
            *((trick.seats, trick.cards) for trick in self.tricks),
            (self.order, self.trick),
        ]
        for number, (seats, cards) in enumerate(played, start=1):
            if suit := suit_to_follow(self.rules, cards):
                for seat, card in zip(seats, cards, strict=False):
                    off_suit = card.suit and card.suit is not suit
                    if (
                        off_suit
                        and seat < len(self.bids)
                        and (number, seat) not in pressed
                    ):
                        voids[seat].add(suit)
            if number in drew_after:
                voids[drew_after[number]].clear()
        return voids

    @property
    def unseen(self) -> list[Card]:
        """The cards that somebody else may hold."""
        seen = {as_held(card) for trick in self.tricks for card in trick.cards}
        seen.update(self.hand, map(as_held, self.trick))
        drawn_since = False
        for use in reversed(self.powers):
            # Any two of the cards that Juanita saw may be in Bendt's hand by now.
            seen.update(use.discarded, () if drawn_since else use.seen)
            drawn_since |= use.decision is Decision.DISCARD and use.seat != self.seat
        return [card for card in self.rules.deck if card not in seen]

    @property
    def my_bid(self) -> int | None:
        return None if self.seat is None else self.bids[self.seat]

    @property
    def on_table(self) -> list[tuple[int, Card]]:
        """Each card of the trick in play, after the seat that played it."""
        return [*zip(self.order, self.trick, strict=False)]

    @property
    def my_need(self) -> int:
        return 0 if self.seat is None else self.need(self.seat)

    @property
    def my_tricks_left(self) -> int:
        return self.tricks_left(self.seat)

    @property
    def my_decision(self) -> Decision | None:
        for owed in self.owed:
            if owed.seat == self.seat:
                return owed.decision
        return None

    @property
    def suit(self) -> Suit | None:
        return suit_to_follow(self.rules, self.trick)

    @property
    def trick_number(self) -> int:
        return len(self.tricks) + 1

    def held_after(self, seat: int, trick_number: int) -> tuple[Card, ...]:
        """What the seat still held then. Only a finished round can tell."""
        later = range(trick_number + 1, len(self.tricks) + 1)
        held = {
            as_held(card) for number in later for card in self.cards_of(seat, number)
        }
        for use in self.powers:
            if use.seat == seat and use.trick > trick_number and use.discarded:
                held = (held | set(use.discarded)) - set(use.seen)
        return sort_hand(held)

    def bid_after(self, seat: int, trick_number: int) -> int | None:
        """As it stood then, since Harry can change it. Graybeard has none."""
        if seat >= len(self.bids) or (bid := self.bids[seat]) is None:
            return None
        later = (
            use for use in self.powers if use.seat == seat and use.trick > trick_number
        )
        return bid - sum(
            use.number or 0 for use in later if use.decision is Decision.REBID
        )

    def tricks_left(self, seat: int | None) -> int:
        """Count the tricks to come, with this one. A seat that plays twice to a trick has one fewer."""
        orders = (*(trick.seats for trick in self.tricks), self.order)
        return (
            self.size
            - len(self.tricks)
            - sum(order.count(seat) > 1 for order in orders)
        )

    def won(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def need(self, seat: int) -> int:
        """The tricks that the seat is short of its bid. Below zero if it has too many."""
        return (self.bids[seat] or 0) - self.won(seat)

    def card_of(self, seat: int, trick_number: int) -> Card | None:
        """What the seat played to that trick, if it has. Of two, the later."""
        return next(reversed(self.cards_of(seat, trick_number)), None)

    def has_played(self, card: Card, trick_number: int) -> bool:
        """Whether this seat has played it to that trick. A wild card may have fallen without its colour."""
        mine = [] if self.seat is None else self.cards_of(self.seat, trick_number)
        return card in mine or as_held(card) in mine

    def cards_of(self, seat: int, trick_number: int) -> list[Card]:
        if trick_number == self.trick_number:
            return [card for who, card in self.on_table if who == seat]
        if 1 <= trick_number <= len(self.tricks):
            trick = self.tricks[trick_number - 1]
            return [
                card
                for who, card in zip(trick.seats, trick.cards, strict=True)
                if who == seat
            ]
        return []


class Result(NamedTuple):
    size: int
    scores: tuple[Score, ...]


class GameView(Value, frozen=True):
    rounds: tuple[RoundView, ...]
    totals: tuple[int, ...]
    finished: bool

    @property
    def open_rounds(self) -> list[RoundView]:
        return [round_ for round_ in self.rounds if not round_.scores]

    def totals_after(self, number: int) -> tuple[int, ...]:
        return totals(
            len(self.totals), (round_.scores for round_ in self.rounds[:number])
        )


def view_round(
    round_: Round,
    seat: int | None,
    results: tuple[Result, ...] = (),
    *,
    game_over: bool = False,
) -> RoundView:
    return RoundView(
        rules=round_.rules,
        number=round_.number,
        size=round_.size,
        seat=seat,
        hand=() if seat is None else round_.hands[seat],
        playable=() if seat is None else round_.playable(seat),
        has_bid=tuple([bid is not None for bid in round_.bids]),
        bids=round_.bids if round_.revealed else _only(seat, round_.bids),
        revealed=round_.revealed,
        order=round_.order,
        trick=round_.trick,
        tricks=round_.tricks,
        owed=tuple(round_.owed()),
        scores=round_.scores,
        options=() if seat is None else round_.options(seat),
        shots=_only(seat, round_.shots) if None in round_.shots else round_.shots,
        powers=round_.powers
        and tuple(use if game_over else use.as_seen_by(seat) for use in round_.powers),
        results=results,
    )


def view_game(game: Game, seat: int | None) -> GameView:
    over = game.finished
    return GameView(
        tuple(view_round(each, seat, game_over=over) for each in game.rounds),
        game.totals,
        over,
    )


def view_turn(game: Game, round_number: int, seat: int) -> RoundView:
    """What a computer player is given."""
    results = tuple(
        Result(each.size, each.scores) for each in game.rounds if each.scores
    )
    return view_round(game.round(round_number), seat, results)


def _only(seat: int | None, secrets: tuple[int | None, ...]) -> tuple[int | None, ...]:
    return tuple(
        secret if owner == seat else None for owner, secret in enumerate(secrets)
    )
