"""The tutorial's stacked deals. Nothing is stored: a lesson is replayed from the learner's choices."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from game.cards import BY_ID, sort_hand
from game.deal import Deal, StackedDealer
from game.following import as_it_falls
from game.game import Game
from game.moves import Bid, Decision, Move, Play, decode
from game.presets import PRESETS
from game.views import RoundView, view_round

LEARNER = 2
"""Last to play, so that the cards on the table pose the question."""


class Goal(StrEnum):
    WIN = "win"
    LOSE = "lose"
    MAKE_BID = "make_bid"
    MAKE_ZERO = "make_zero"
    PROFIT = "profit"
    """Earn extra points in the trick."""
    SPOIL = "spoil"
    """Keep the trick from the seat before."""


class Lesson(NamedTuple):
    goal: Goal
    hands: tuple[str, str, str]
    """The other two play their cards in the order given."""
    preset: str = "standard"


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
COURSES = {"done": LESSONS, "pack-done": PACK_LESSONS}
"""By the key of the page that ends each."""
EVERY_LESSON = LESSONS | PACK_LESSONS


class Progress(NamedTuple):
    view: RoundView
    passed: bool | None
    """None while the lesson goes on."""


def replay(lesson: Lesson, choices: Sequence[str]) -> Progress:
    """Raises `IllegalMove` or `ValueError` for choices that the lesson never offered."""
    scripts = [[BY_ID[card] for card in hand.split()] for hand in lesson.hands]
    dealer = StackedDealer({1: Deal(tuple(map(sort_hand, scripts)))})
    game = Game.start(
        replace(PRESETS[lesson.preset], hand_sizes=(len(scripts[0]),)),
        len(scripts),
        dealer,
    )
    one_trick = lesson.goal not in (Goal.MAKE_BID, Goal.MAKE_ZERO)
    waiting = [str(int(lesson.goal is Goal.WIN))] * one_trick + list(choices)
    while not game.finished and not (one_trick and game.round(1).tricks):
        _round, seat, decision = game.owed()[0]
        if seat != LEARNER and decision is Decision.BID:
            game = game.apply(Bid(1, seat, 1))
        elif seat != LEARNER:
            game = game.apply(
                Play(
                    1,
                    seat,
                    next(c for c in scripts[seat] if c in game.round(1).choices),
                )
            )
        elif waiting:
            game = game.apply(_chosen(game, decision, waiting.pop(0)))
        else:
            return Progress(view_round(game.round(1), LEARNER), None)
    view = view_round(game.round(1), LEARNER)
    if one_trick:
        trick = view.tricks[0]
        passed = {
            Goal.PROFIT: sum(
                bonus.points for bonus in trick.outcome.extras_for(LEARNER)
            )
            > 0,
            Goal.SPOIL: trick.winner != LEARNER - 1,
        }
        return Progress(view, passed.get(lesson.goal, view.won(LEARNER) == view.my_bid))
    score = view.scores[LEARNER]
    return Progress(
        view, score.exact and (lesson.goal is not Goal.MAKE_ZERO or score.bid == 0)
    )


def _chosen(game: Game, decision: Decision, choice: str) -> Move:
    move = decode(1, LEARNER, decision, choice)
    suit = view_round(game.round(1), LEARNER).suit
    return (
        move.but(card=as_it_falls(move.card, suit)) if isinstance(move, Play) else move
    )
