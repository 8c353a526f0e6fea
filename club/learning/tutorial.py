"""The tutorial's lessons. Each is one round for three players, with a stacked deal.

Nothing is stored: a lesson is replayed from the learner's choices at every step.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from game.cards import BY_ID, Card, sort_hand
from game.deal import Deal, StackedDealer
from game.following import card_laid_down
from game.game import Game
from game.moves import Bid, Decision, Move, Play, decode
from game.presets import PRESETS
from game.views import RoundView, view_round

LEARNER_SEAT = 2
"""The learner's seat. It plays last, so the cards on the table pose the question."""
_ROUND = 1
"""The number of a lesson's only round."""


class Goal(StrEnum):
    """What the learner has to do to pass a lesson."""

    WIN = "win"
    """Win the first trick."""
    LOSE = "lose"
    """Lose the first trick."""
    MAKE_BID = "make_bid"
    """Bid, and win exactly that many tricks."""
    MAKE_ZERO = "make_zero"
    """Bid zero, and win no trick."""
    PROFIT = "profit"
    """Earn points from a card of the Expansion Pack in the first trick."""
    SPOIL = "spoil"
    """Keep the seat before the learner from winning the first trick."""


class Lesson(NamedTuple):
    goal: Goal
    hands: tuple[str, str, str]
    """Each seat's card ids. The opponents play their cards in this order."""
    preset: str = "standard"

    @property
    def ends_after_one_trick(self) -> bool:
        return self.goal not in (Goal.MAKE_BID, Goal.MAKE_ZERO)


LESSONS = {
    "bid": Lesson(Goal.MAKE_BID, ("G4", "G9", "G13")),
    "follow": Lesson(Goal.WIN, ("Y10 G1 G2 G3", "Y6 P1 P2 P3", "Y3 Y12 G13 P13")),
    "trump": Lesson(Goal.WIN, ("G12 G1 G2", "G13 P1 P2", "Y13 P9 B2")),
    "escape": Lesson(Goal.LOSE, ("P2 G1 G2", "P4 G3 G4", "P9 P12 ESC1")),
    "pirate": Lesson(Goal.WIN, ("B12 G1 G2", "MER1 G3 G4", "B13 ESC1 PIR1")),
    "king": Lesson(Goal.WIN, ("PIR1 G1 G2", "G5 G3 G4", "MER1 PIR2 SK")),
    "mermaid": Lesson(Goal.WIN, ("PIR1 G1 G2", "SK G3 G4", "B13 MER1 PIR2")),
    "zero": Lesson(Goal.MAKE_ZERO, ("G8 Y4 P3", "G5 Y7 P10", "G2 Y11 ESC1")),
}
PACK_LESSONS = {
    "either": Lesson(Goal.WIN, ("G12 P1 P2", "G13 Y1 Y2", "G2 GZ Y14"), "expansion"),
    "wild": Lesson(Goal.WIN, ("Y14 G1 G2", "Y6 P1 P2", "Y3 P13 W15"), "expansion"),
    "seconds": Lesson(
        Goal.PROFIT, ("P3 G1 G2", "P5 Y1 Y2", "P7X P8X P12"), "expansion"
    ),
    "con": Lesson(Goal.WIN, ("PIR6 G1 G2", "B9 Y1 Y2", "B14 PIR2 CON"), "expansion"),
    "stingray": Lesson(Goal.WIN, ("B5 G1 G2", "RAY Y1 Y2", "B2 B14 SK"), "expansion"),
    "locker": Lesson(
        Goal.PROFIT, ("Y4 G1 G2", "RAY P1 P2", "Y9 ESC1 DAV"), "expansion"
    ),
    "plank": Lesson(
        Goal.SPOIL, ("G5 Y1 Y2", "PIR1 P1 P2", "G13 PIR2 PLK"), "expansion"
    ),
}
"""The lessons on the cards of the expansion pack."""
COURSES = {"done": LESSONS, "pack-done": PACK_LESSONS}
"""The lessons of each course, by the key of the page that ends the course."""
EVERY_LESSON = LESSONS | PACK_LESSONS


class Progress(NamedTuple):
    """How far the learner has got in a lesson."""

    view: RoundView
    passed: bool | None
    """Whether the goal was reached, or None while the lesson goes on."""


def replay(lesson: Lesson, choices: Sequence[str]) -> Progress:
    """Play the lesson until it ends or the learner's choices run out.

    A choice is a bid or a card id. Raise `IllegalMove` or `ValueError` for a choice
    that the lesson never offered.
    """
    hands = [_read_hand(card_ids) for card_ids in lesson.hands]
    game = _start_game(lesson, hands)

    choices_left = list(choices)
    if lesson.ends_after_one_trick:
        # The learner is not asked to bid, and gets the bid that fits the goal.
        choices_left.insert(0, "1" if lesson.goal is Goal.WIN else "0")

    while not _is_over(lesson, game):
        _round, seat, decision = game.owed()[0]
        if seat != LEARNER_SEAT:
            move = _choose_opponents_move(game, seat, decision, hands[seat])
        elif choices_left:
            move = _read_learners_move(game, decision, choices_left.pop(0))
        else:
            return Progress(_view_as_learner(game), passed=None)
        game = game.apply(move)

    view = _view_as_learner(game)
    return Progress(view, passed=_has_passed(lesson, view))


def _read_hand(card_ids: str) -> list[Card]:
    return [BY_ID[card_id] for card_id in card_ids.split()]


def _start_game(lesson: Lesson, hands: list[list[Card]]) -> Game:
    sorted_hands = tuple(sort_hand(hand) for hand in hands)
    dealer = StackedDealer({_ROUND: Deal(sorted_hands)})
    rules = replace(PRESETS[lesson.preset], hand_sizes=(len(hands[0]),))
    return Game.start(rules, len(hands), dealer)


def _is_over(lesson: Lesson, game: Game) -> bool:
    if game.finished:
        return True
    return lesson.ends_after_one_trick and bool(game.round(_ROUND).tricks)


def _choose_opponents_move(
    game: Game, seat: int, decision: Decision, hand: list[Card]
) -> Move:
    """Return a bid of one, or else the first card of the hand that may be played."""
    if decision is Decision.BID:
        return Bid(_ROUND, seat, tricks=1)
    playable = game.round(_ROUND).choices
    first_playable = next(card for card in hand if card in playable)
    return Play(_ROUND, seat, first_playable)


def _read_learners_move(game: Game, decision: Decision, choice: str) -> Move:
    move = decode(_ROUND, LEARNER_SEAT, decision, choice)
    if not isinstance(move, Play):
        return move
    # Depending on the suit to follow, a Wild 15 is played without the picked colour.
    suit_to_follow = _view_as_learner(game).suit
    return move.but(card=card_laid_down(move.card, suit_to_follow))


def _view_as_learner(game: Game) -> RoundView:
    return view_round(game.round(_ROUND), LEARNER_SEAT)


def _has_passed(lesson: Lesson, view: RoundView) -> bool:
    """Return whether the learner has reached the goal of a lesson that is over."""
    match lesson.goal:
        case Goal.WIN | Goal.LOSE:
            # `replay` has given the learner a bid of one to win, or of zero to lose.
            return view.won(LEARNER_SEAT) == view.my_bid
        case Goal.MAKE_BID:
            return view.scores[LEARNER_SEAT].exact
        case Goal.MAKE_ZERO:
            score = view.scores[LEARNER_SEAT]
            return score.exact and score.bid == 0
        case Goal.PROFIT:
            extras = view.tricks[0].outcome.extras_for(LEARNER_SEAT)
            return sum(extra.points for extra in extras) > 0
        case Goal.SPOIL:
            return view.tricks[0].winner != LEARNER_SEAT - 1
