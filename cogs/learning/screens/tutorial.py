"""The tutorial's screens: a lesson, and the page at the end of each course.

The buttons' ids carry all of the learner's choices so far, so a lesson needs no table.
"""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from club.learning.tutorial import (
    COURSES,
    EVERY_LESSON,
    LEARNER_SEAT,
    PACK_LESSONS,
    Goal,
    Progress,
)
from cogs.learning import routes
from cogs.learning.screens.lesson_words import LESSON_WORDS
from cogs.ui.card_controls import playing_button
from cogs.ui.controls import Button, button, packed_rows, row, rows
from cogs.ui.parts import GOLD, GREEN, Part, Screen, divider, screen
from game.cards import Card
from game.following import ways_shown_to_player
from game.outcomes import Trick
from game.views import RoundView
from presentation import bonuses
from presentation.cards import card_text, hand_lines
from presentation.explanations import explain_trick, explain_with_points
from presentation.i18n import _
from presentation.results import itemised_score
from presentation.table.bid_words import ask_for_bid
from presentation.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    signed,
    small_print,
)

CHOICE_SEPARATOR = "."
"""The character between the learner's choices in a button's id."""

_OPPONENT_NAMES = ("Barnacle", "Cutlass")
"""The names by seat. The learner sits last."""
_EN_SPACE = "\u2002"


def learn_button() -> Button:
    return button(_("Learn"), routes.learn())


def lesson(key: str, choices: Sequence[str], progress: Progress) -> Screen:
    """Return a lesson's next question or, once the lesson is over, its result."""
    lesson_keys, graduation_key = _find_course(key)
    number = lesson_keys.index(key) + 1
    total = len(lesson_keys)
    title = "### " + _("Lesson {number} of {total}", number=number, total=total)
    words = LESSON_WORDS[key]
    view = progress.view

    if progress.passed is None:  # The lesson is still going on.
        if view.revealed:  # The bids are in.
            question = _ask_for_card(key, choices, view)
        else:
            question = _ask_for_bid(key, choices, view)
        return screen(
            join_lines(title, _(words.task)), divider(), *question, colour=GREEN
        )

    result = _describe_result(view)
    if not progress.passed:
        try_again = button(_("Try again"), routes.learn(key), ButtonStyle.primary)
        return screen(title, result, "❌ " + _("Not this time."), row(try_again))

    later_keys = lesson_keys[number:]  # `number` counts from 1.
    next_key = later_keys[0] if later_keys else graduation_key
    next_button = button(_("Next"), routes.learn(next_key), ButtonStyle.success)
    return screen(title, result, "✅ " + _(words.takeaway), row(next_button))


def _find_course(key: str) -> tuple[list[str], str]:
    """Return the keys of the lessons in this lesson's course, and its graduation key.

    The graduation is the page that follows a course's last lesson.
    """
    for graduation_key, lessons in COURSES.items():
        if key in lessons:
            return list(lessons), graduation_key
    raise KeyError(key)


# The questions


def _ask_for_bid(key: str, choices: Sequence[str], view: RoundView) -> list[Part]:
    must_bid_zero = EVERY_LESSON[key].goal is Goal.MAKE_ZERO
    max_bid = 0 if must_bid_zero else view.size
    buttons = [
        button(str(bid), _id_for_choice(key, choices, str(bid)), ButtonStyle.primary)
        for bid in range(max_bid + 1)
    ]
    question = ask_for_bid()
    return [hand_lines(view.rules, view.hand), question, *rows(buttons)]


def _ask_for_card(key: str, choices: Sequence[str], view: RoundView) -> list[Part]:
    """Return who took the last trick, the cards on the table, and the card buttons."""
    last_verdict = None
    if view.tricks:
        last_verdict = small_print(_describe_verdict(view, _trick_to_show(view)))
    on_table = join_lines(_list_plays(view, view.on_table), "▶️ " + _("**Your turn**"))
    buttons = [
        playing_button(view, card, _id_for_choice(key, choices, card.id))
        for card in ways_shown_to_player(view.hand, view.suit)
    ]
    return [last_verdict, on_table, *rows(buttons)]


def _id_for_choice(key: str, earlier_choices: Sequence[str], choice: str) -> str:
    return routes.learn(key, CHOICE_SEPARATOR.join([*earlier_choices, choice]))


# What came of the learner's choices


def _describe_result(view: RoundView) -> str:
    """Return the trick that decided the lesson, and the learner's score if any."""
    texts = []
    if view.tricks:
        trick = _trick_to_show(view)
        plays = zip(trick.seats, trick.cards, strict=True)
        texts.append(_list_plays(view, plays))
        texts.append(_describe_verdict(view, trick))
    if view.scores:
        score = view.scores[LEARNER_SEAT]
        texts.append(_("You score **{points}**", points=signed(score.points)))
        texts.append(small_print(itemised_score(score)))
    return join_lines(*texts)


def _trick_to_show(view: RoundView) -> Trick:
    """Return the latest trick, or in a scored round the first that the learner took.

    A trick that they took is the one to learn from.
    """
    if view.scores:
        for trick in view.tricks:
            if trick.winner == LEARNER_SEAT:
                return trick
    return view.tricks[-1]


def _describe_verdict(view: RoundView, trick: Trick) -> str:
    """Return the line that says who leads after a trick, why, and for what points."""
    # A trick can earn points for its winner, and for whoever played the card Davy
    # Jones' Locker. Either of them can forfeit points by missing their bid.
    locker_pays = bonuses.locker_pays(view, trick)
    no_points_forfeited = locker_pays and bonuses.counts_in_full(view, trick)
    if no_points_forfeited:
        explanation = explain_with_points(view.rules, trick.cards, trick.outcome)
    else:
        # `explain_with_points` would list the forfeited points as if they were scored.
        cause = explain_trick(
            view.rules, trick.cards, trick.outcome, locker_pays=locker_pays
        )
        explanation = join_with_dots(cause, bonuses.points_of(view, trick))
    return f"→ **{_seat_name(trick.next_leader)}**: {explanation}"


def _list_plays(view: RoundView, plays: Iterable[tuple[int, Card]]) -> str:
    """Return a line for each pair of a seat and the card that it played."""
    texts = [
        f"{card_text(view.rules, card)}{_EN_SPACE}{_seat_name(seat)}"
        for seat, card in plays
    ]
    return join_lines(*texts)


def _seat_name(seat: int) -> str:
    if seat == LEARNER_SEAT:
        return _("You")
    return f"🤖{NO_BREAK_SPACE}{_OPPONENT_NAMES[seat]}"


# The end of a course


def graduation(first_game_buttons: Sequence[Button]) -> Screen:
    """Return the page that ends the basic course, with ways to start playing."""
    tigress = _(
        "One card is left: the Tigress, whom you play as a Pirate or as an Escape."
    )
    how_to_start = _(
        "A game is ten rounds: one card in the first, ten in the last. "
        "Try one against the computer, with a hint whenever you want it."
    )
    text = join_lines(_graduation_title(), tigress, how_to_start)
    rules = button(_("Rules"), routes.rules())
    below = [*packed_rows(first_game_buttons), *packed_rows([rules, pack_button()])]
    return screen(text, below=below, colour=GOLD)


def pack_button() -> Button:
    """Return the button that starts the course on the Expansion Pack."""
    first_key = next(iter(PACK_LESSONS))
    return button(_("Learn the Expansion Pack"), routes.learn(first_key))


def pack_graduation(first_game_buttons: Sequence[Button]) -> Screen:
    """Return the page that ends the course on the Expansion Pack."""
    volley = _(
        "One card is left: the Volley. You add a second card when everyone has played, "
        "and sit out the round's last trick."
    )
    how_to_start = _(
        "To play with the pack, pick the rules **Expansion** under **Setup**, "
        "in a lobby or in a game against the computer."
    )
    text = join_lines(_graduation_title(), volley, how_to_start)
    no_table_id = ""
    rules = button(_("Rules"), routes.rules(no_table_id, "pack"))
    return screen(text, below=packed_rows([*first_game_buttons, rules]), colour=GOLD)


def _graduation_title() -> str:
    return "### 🎓 " + _("You are ready")
