"""The base class of the optional rules, with everything that one of them can change."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from game.cards import Card, Kind
from game.errors import Conflict
from game.moves import Choose, Decision, Discard, Move
from game.outcomes import Extra, Outcome, Score, TakenOut, Tally, Why
from game.points import Point, Worth
from game.round_state import RoundState

State = TypeVar("State", bound=RoundState)


class Strongest(NamedTuple):
    """The card that wins a trick unless a sea monster overrules it."""

    position: int
    why: Why


class Requirement(NamedTuple):
    """Another option that has to be on, and the conflict to report if it is off."""

    switch: str
    conflict: Conflict


class SeatLimit(NamedTuple):
    """The most seats that can play, and the conflict to report if there are more."""

    seats: int
    conflict: Conflict


class Option:
    """An optional rule. The default of each attribute and method changes nothing."""

    name: str
    """The name of the option's switch, which is its boolean field in `Rules`."""
    needs: Requirement | None = None
    is_house_rule = False
    """Whether the option is in no rulebook. Either edition can use a house rule."""
    record_version = 1
    """The first version of the game record that knows the option."""
    seat_limit: SeatLimit | None = None
    """A limit that replaces the edition's. Of several, the lowest holds."""

    cards: tuple[Card, ...] = ()
    """The cards that the option adds to the deck."""
    leaves_out: tuple[Card, ...] = ()
    """The cards that the option removes from the deck."""
    words: Mapping[str, str] = {}
    """What people type for the option's cards in English, by the cards' codes."""
    leads_as_an_escape = False
    """Whether leading one of the option's cards lets the next card set the suit."""
    ranks_above: Kind | None = None
    """The strongest kind of card that the option's cards beat, if they can win."""
    plays_a_hand = False
    """Whether the option is dealt a face-down hand of its own, as Graybeard is."""

    decisions: tuple[Decision, ...] = ()
    """The decisions that the option may ask for, or accept without asking."""
    holds_up_the_trick = False
    """Whether the option's decision comes before the trick is taken."""

    points: Mapping[Point, int] = {}
    """The points that the option adds, with their values in the rulebook."""
    unearnable_points: tuple[Point, ...] = ()
    """The points that nobody can win or lose while the option is on."""
    changes_scores = False
    """Whether scores with the option cannot be compared with scores without it."""

    # Setting up a game.

    def conflict(
        self, switches: Collection[str], changed_points: Collection[Point]
    ) -> Conflict | None:
        """Return why the option cannot be used with the other rules, or None.

        `switches` has the names of the options that are on. `changed_points` has the
        points whose values differ from the rulebook's.
        """
        if self.needs is not None and self.needs.switch not in switches:
            return self.needs.conflict
        return None

    def draws_lots(self, deck: Collection[Card]) -> bool:
        """Return whether the option may draw a card from a hand at random."""
        return False

    def adds_a_round(self, totals: Sequence[int], rounds_added: int) -> bool:
        """Return whether the game goes on for one more round than it would.

        This is asked after the last scheduled round, and again after each added one.
        `totals` leaves out the seats that have conceded.
        """
        return False

    # Playing a round.

    def playing_order(self, leader: int, opener: int) -> tuple[int, ...] | None:
        """Return who plays after whom, or None to leave it clockwise.

        `leader` leads this trick, and `opener` led the round's first.
        """
        return None

    def card_of_extra_hand(self, hand: tuple[Card, ...]) -> Card:
        """Return the card that the option plays from its own hand."""
        raise NotImplementedError

    def must_play(self, round_: RoundState, seat: int) -> tuple[Card, ...]:
        """Return the one card that the seat must play now whatever the suit, or ()."""
        return ()

    def after_reveal(self, round_: State) -> State:
        """Change the round when its bids have just been revealed."""
        return round_

    def after_card(self, round_: State) -> State:
        """Change the round when one of the option's own cards has just been played."""
        return round_

    def before_judging(self, round_: State) -> State:
        """Change the round when the last card of a trick has just been played."""
        return round_

    def after_trick(self, round_: State) -> State:
        """Change the round when a trick has just been taken."""
        return round_

    def legal_answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        """Return the seat's legal moves while a decision of this option is pending."""
        raise NotImplementedError

    def optional_moves(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        """Return the moves that the seat may make at any moment of an open round."""
        return ()

    def apply(self, round_: State, move: Choose | Discard) -> State:
        """Return the round after one of the legal answers or optional moves."""
        raise NotImplementedError

    # Judging a trick. These are called in this order, and only if the trick holds one
    # of the option's cards. In the trick that `rank` and `overrule` get, a card that
    # was taken out is replaced by the card that took it out.

    def take_out(
        self, trick: Sequence[Card], singled_out: int | None
    ) -> list[TakenOut]:
        """Return the cards that the option removes before the trick is judged.

        `singled_out` is the position of the Pirate who was picked to walk the Plank.
        """
        return []

    def rank(self, trick: Sequence[Card], strongest: Strongest) -> Strongest:
        """Return the strongest card, now that the option's own card counts too."""
        return strongest

    def overrule(self, trick: Sequence[Card], strongest: int) -> Outcome | None:
        """Return the outcome if the option overrules the strongest card, or else None.

        `strongest` is that card's position. The caller adds the bonuses.
        """
        return None

    def extras(
        self, trick: Sequence[Card], outcome: Outcome, worth: Worth
    ) -> list[Extra]:
        """Return the points that the option's cards give in the trick as played."""
        return []

    # Scoring a round.

    def adjust_tallies(
        self, tallies: list[Tally], alliances: Iterable[tuple[int, int]], worth: Worth
    ) -> list[Tally]:
        """Return each seat's tally with whatever the option adds to it."""
        return tallies

    def adjust_score(self, tally: Tally, score: Score) -> Score:
        """Return a seat's score as the option changes it."""
        return score
