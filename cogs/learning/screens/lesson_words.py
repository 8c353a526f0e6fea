"""The words of each lesson. The cards that it deals are in `club.learning.tutorial`."""

from typing import NamedTuple

from presentation.i18n import N_


class LessonWords(NamedTuple):
    task: str
    """What the lesson asks the learner to do."""
    takeaway: str
    """What it has taught, which is shown once the learner has passed."""


LESSON_WORDS = {
    "bid": LessonWords(
        task=N_(
            "Everyone plays a card, and the best one takes the **trick**. "
            "First you bid how many tricks you will take. Numbers go up to 14."
        ),
        takeaway=N_("An exact bid scores 20 a trick. Too many is as bad as too few."),
    ),
    "follow": LessonWords(
        task=N_(
            "If you hold the suit that was led, you cannot play another. "
            "**Take this trick.**"
        ),
        takeaway=N_("The highest card of the suit that was led wins."),
    ),
    "trump": LessonWords(
        task=N_(
            "You hold no green, so any card is legal, but only black is **trump**. "
            "**Take this trick.**"
        ),
        takeaway=N_("Any black card beats the other three suits."),
    ),
    "escape": LessonWords(
        task=N_(
            "You bid 0, and your numbers are too high. A special card is always legal. "
            "**Lose this trick.**"
        ),
        takeaway=N_("An Escape loses to everything, which is often what you need."),
    ),
    "pirate": LessonWords(
        task=N_(
            "A Mermaid beats every number, but somebody catches Mermaids. "
            "**Take this trick.**"
        ),
        takeaway=N_(
            "A Pirate beats every number and the Mermaids. "
            "Captures pay a bonus if you make your bid."
        ),
    ),
    "king": LessonWords(
        task=N_(
            "Of two Pirates the first wins, but they all have a master. "
            "**Take this trick.**"
        ),
        takeaway=N_("The Skull King beats every Pirate."),
    ),
    "mermaid": LessonWords(
        task=N_("The Skull King has one weakness. **Take this trick.**"),
        takeaway=N_(
            "That closes the circle: Pirate beats Mermaid, Mermaid beats Skull King, "
            "Skull King beats Pirate."
        ),
    ),
    "zero": LessonWords(
        task=N_(
            "A weak hand can score well. **Bid 0 and take no trick.** "
            "Save your Escape for when you need it."
        ),
        takeaway=N_("A zero bid wins 10 for each card dealt, or loses as much."),
    ),
    # The remaining lessons are on the Expansion Pack.
    "either": LessonWords(
        task=N_(
            "The pack gives each suit a **0/14**: you say which as you play it. "
            "**Take this trick.**"
        ),
        takeaway=N_(
            "As a 14 it takes tricks, and as a 0 it ducks them. "
            "It never pays the bonus for a 14."
        ),
    ),
    "wild": LessonWords(
        task=N_(
            "The **Wild 15** joins any suit but black, and is always legal. "
            "**Take this trick.**"
        ),
        takeaway=N_(
            "It tops even a 14, but any black card still trumps it. "
            "If you lead it, you name its colour."
        ),
    ),
    "seconds": LessonWords(
        task=N_(
            "Each suit has a second **7** and **8**, with points on them. "
            "**Earn extra points here.**"
        ),
        takeaway=N_(
            "With an exact bid, a new 8 in your tricks pays 5, and a new 7 costs 5. "
            "Give your 7s away."
        ),
    ),
    "con": LessonWords(
        task=N_(
            "That Pirate is **Mary Thorne**, the sixth. "
            "But the crew has a new officer. **Take this trick.**"
        ),
        takeaway=N_(
            "Con beats every Pirate. The Skull King or a Mermaid captures him, for 30."
        ),
    ),
    "stingray": LessonWords(
        task=N_(
            "The **Stingray** is a sea monster that turns the numbers upside down. "
            "**Take this trick.**"
        ),
        takeaway=N_(
            "Under the Stingray the lowest number wins, whatever its suit, "
            "and no special card can."
        ),
    ),
    "locker": LessonWords(
        task=N_(
            "Every sea monster fears **Davy Jones' Locker**. "
            "**Earn extra points here.**"
        ),
        takeaway=N_(
            "The Locker never wins, "
            "but each monster that it takes out pays you 20 with an exact bid."
        ),
    ),
    "plank": LessonWords(
        task=N_(
            "Cutlass has played a Pirate, and needs this trick. "
            "**Keep it from Cutlass.**"
        ),
        takeaway=N_(
            "The Plank takes one Pirate out of the trick. Of several, you pick which."
        ),
    ),
}
