"""The tutorial's words. Its buttons carry the choices made so far, so it needs no table."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from club.learning.tutorial import (
    COURSES,
    EVERY_LESSON,
    LEARNER,
    PACK_LESSONS,
    Goal,
    Progress,
)
from cogs.i18n import N_, _
from cogs.learning import routes
from cogs.ui import bonuses
from cogs.ui.cards import card_text, hand_lines, playing_button
from cogs.ui.controls import Button, button, row, rows
from cogs.ui.explanations import reason, why
from cogs.ui.parts import GOLD, GREEN, Part, Screen, divider, screen
from cogs.ui.results import itemised
from cogs.ui.text import dotted, lines, signed, small
from game.cards import Card
from game.following import as_offered
from game.outcomes import Trick
from game.views import RoundView

CHOICE_GAP = "."
# For each lesson: what it asks, and what it taught.
_WORDS = {
    "bid": (
        N_(
            "Everyone plays a card, and the best one takes the **trick**. First you bid how many tricks "
            "you will take. Numbers go up to 14."
        ),
        N_("An exact bid scores 20 a trick. Too many is as bad as too few."),
    ),
    "follow": (
        N_(
            "If you hold the suit that was led, you cannot play another. **Take this trick.**"
        ),
        N_("The highest card of the suit that was led wins."),
    ),
    "trump": (
        N_(
            "You hold no green, so any card is legal, but only black is **trump**. **Take this trick.**"
        ),
        N_("Any black card beats the other three suits."),
    ),
    "escape": (
        N_(
            "You bid 0, and your numbers are too high. A special card is always legal. **Lose this trick.**"
        ),
        N_("An Escape loses to everything, which is often what you need."),
    ),
    "pirate": (
        N_(
            "A Mermaid beats every number, but somebody catches Mermaids. **Take this trick.**"
        ),
        N_(
            "A Pirate beats every number and the Mermaids. Captures pay a bonus if you make your bid."
        ),
    ),
    "king": (
        N_(
            "Of two Pirates the first wins, but they all have a master. **Take this trick.**"
        ),
        N_("The Skull King beats every Pirate."),
    ),
    "mermaid": (
        N_("The Skull King has one weakness. **Take this trick.**"),
        N_(
            "That closes the circle: Pirate beats Mermaid, Mermaid beats Skull King, Skull King beats Pirate."
        ),
    ),
    "zero": (
        N_(
            "A weak hand can score well. **Bid 0 and take no trick.** Save your Escape for when you need it."
        ),
        N_("A zero bid wins 10 for each card dealt, or loses as much."),
    ),
    "either": (
        N_(
            "The pack gives each suit a **0/14**: you say which as you play it. **Take this trick.**"
        ),
        N_(
            "As a 14 it takes tricks, and as a 0 it ducks them. It never pays the bonus for a 14."
        ),
    ),
    "wild": (
        N_(
            "The **Wild 15** joins any suit but black, and is always legal. **Take this trick.**"
        ),
        N_(
            "It tops even a 14, but any black card still trumps it. If you lead it, you name its colour."
        ),
    ),
    "seconds": (
        N_(
            "Each suit has a second **7** and **8**, with points on them. **Earn extra points here.**"
        ),
        N_(
            "With an exact bid, a new 8 in your tricks pays 5, and a new 7 costs 5. Give your 7s away."
        ),
    ),
    "con": (
        N_(
            "That Pirate is **Mary Thorne**, the sixth. But the crew has a new officer. **Take this trick.**"
        ),
        N_("Con beats every Pirate. The Skull King or a Mermaid captures him, for 30."),
    ),
    "stingray": (
        N_(
            "The **Stingray** is a sea monster that turns the numbers upside down. **Take this trick.**"
        ),
        N_(
            "Under the Stingray the lowest number wins, whatever its suit, and no special card can."
        ),
    ),
    "locker": (
        N_(
            "Every sea monster fears **Davy Jones' Locker**. **Earn extra points here.**"
        ),
        N_(
            "The Locker never wins, but each monster that it takes out pays you 20 with an exact bid."
        ),
    ),
    "plank": (
        N_(
            "Cutlass has played a Pirate, and needs this trick. **Keep it from Cutlass.**"
        ),
        N_("The Plank takes one Pirate out of the trick. Of several, you pick which."),
    ),
}
_CREW = ("🤖\u00a0Barnacle", "🤖\u00a0Cutlass")


def lesson(key: str, choices: Sequence[str], progress: Progress) -> Screen:
    end, keys = next(
        (end, list(lessons)) for end, lessons in COURSES.items() if key in lessons
    )
    view = progress.view
    title = "### " + _(
        "Lesson {number} of {total}", number=keys.index(key) + 1, total=len(keys)
    )
    if progress.passed is None:
        task = lines(title, _(_WORDS[key][0]))
        return screen(task, divider(), *_question(key, choices, view), colour=GREEN)
    score = view.scores[LEARNER] if view.scores else None
    outcome = _last_trick(view)
    if score:
        outcome = lines(
            outcome,
            _("You score **{points}**", points=signed(score.points)),
            small(itemised(score)),
        )
    if not progress.passed:
        again = button(_("Try again"), routes.learn(key), ButtonStyle.primary)
        return screen(title, outcome, "❌ " + _("Not this time."), row(again))
    following = [*keys, end][keys.index(key) + 1]
    onward = button(_("Next"), routes.learn(following), ButtonStyle.success)
    return screen(title, outcome, "✅ " + _(_WORDS[key][1]), row(onward))


def graduation(first_games: Sequence[Button]) -> Screen:
    tigress = _(
        "One card is left: the Tigress, whom you play as a Pirate or as an Escape."
    )
    game = _(
        "A game is ten rounds: one card in the first, ten in the last. Open one with `/skullking new`."
    )
    buttons = row(*first_games, button(_("Rules"), routes.rules()))
    return screen(
        lines("### 🎓 " + _("You are ready"), tigress, game),
        buttons,
        row(pack_button()),
        colour=GOLD,
    )


def pack_button() -> Button:
    return button(_("Learn the Expansion Pack"), routes.learn(next(iter(PACK_LESSONS))))


def pack_graduation() -> Screen:
    volley = _(
        "One card is left: the Volley. You add a second card when everyone has played, and sit out the "
        "round's last trick."
    )
    game = _(
        "To play with the pack, open a lobby with `/skullking new` and pick **Expansion**."
    )
    rules = row(button(_("Rules"), routes.rules("", "pack")))
    return screen(
        lines("### 🎓 " + _("You are ready"), volley, game), rules, colour=GOLD
    )


def _question(key: str, choices: Sequence[str], view: RoundView) -> list[Part]:
    def tap(choice: object) -> str:
        return routes.learn(key, CHOICE_GAP.join([*choices, str(choice)]))

    if not view.revealed:
        most = 0 if EVERY_LESSON[key].goal is Goal.MAKE_ZERO else view.size
        bids = (
            button(str(bid), tap(bid), ButtonStyle.primary) for bid in range(most + 1)
        )
        return [
            hand_lines(view.rules, view.hand),
            _("**How many tricks will you take?**"),
            *rows(bids),
        ]
    cards = (
        playing_button(view, card, tap(card.id))
        for card in as_offered(view.hand, view.suit)
    )
    verdict = _last_trick(view).rpartition("\n")[2]
    return [
        small(verdict),
        lines(_played(view, view.on_table), "▶️ " + _("**Your turn**")),
        *rows(cards),
    ]


def _last_trick(view: RoundView) -> str:
    if not view.tricks:
        return ""
    # A trick that the learner took is the one to learn from.
    trick = next(
        (each for each in view.tricks if view.scores and each.winner == LEARNER),
        view.tricks[-1],
    )
    verdict = f"→ **{_who(trick.next_leader)}**: {_why_and_points(view, trick)}"
    return lines(_played(view, zip(trick.seats, trick.cards, strict=True)), verdict)


def _why_and_points(view: RoundView, trick: Trick) -> str:
    locker_pays = bonuses.locker_pays(view, trick)
    if locker_pays and bonuses.counts_in_full(view, trick):
        return reason(view.rules, trick.cards, trick.outcome)
    cause = why(view.rules, trick.cards, trick.outcome, locker_pays=locker_pays)
    return dotted(cause, bonuses.points_of(view, trick))


def _played(view: RoundView, cards: Iterable[tuple[int, Card]]) -> str:
    return lines(
        *(f"{card_text(view.rules, card)}\u2002{_who(seat)}" for seat, card in cards)
    )


def _who(seat: int) -> str:
    return _("You") if seat == LEARNER else _CREW[seat]
