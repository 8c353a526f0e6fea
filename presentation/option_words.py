"""The name, the summary and the full text of each option, which is an optional rule."""

import re
from typing import NamedTuple

from game.rules import Rules
from presentation.i18n import N_, _

_MINUS_ZERO = re.compile(r"−0\b")


class OptionWords(NamedTuple):
    """The texts for one option, marked for translation."""

    label: str
    about: str
    """A summary that fits under the label in a menu."""
    rule: str
    """The full rule. Show it through `at_these_points`, which fills in its points."""


def at_these_points(rules: Rules, template: str) -> str:
    """Translate a text, and fill its placeholders, such as `{loot}`, with points.

    If the house rules have set a penalty to zero, it is shown as "0" and not as "−0".
    """
    points_by_name = {point.value: value for point, value in rules.worth.items()}
    text = _(template, **points_by_name)
    return _MINUS_ZERO.sub("0", text)


OPTION_WORDS = {
    "kraken": OptionWords(
        label=N_("Kraken"),
        about=N_("Destroys the trick"),
        rule=N_(
            "The Kraken destroys the trick: nobody takes it, and it pays no bonus. "
            "Whoever would have won leads next. If the White Whale is in the same "
            "trick, the one played later acts."
        ),
    ),
    "whale": OptionWords(
        label=N_("White Whale"),
        about=N_("The highest number wins, whatever its suit"),
        rule=N_(
            "Under the White Whale no special card can win. The highest number does, "
            "whatever its suit; of equals, the first. With no number the trick is "
            "destroyed, and whoever would have won leads next."
        ),
    ),
    "loot": OptionWords(
        label=N_("Loot"),
        about=N_("Escapes that ally you with the trick's winner"),
        rule=N_(
            "Loot plays as an Escape, and allies you with whoever takes the trick. "
            "If you both make your bids, you each get {loot}."
        ),
    ),
    "powers": OptionWords(
        label=N_("Pirate powers"),
        about=N_("Each Pirate has a power when it wins a trick"),
        rule=N_(
            "Win a trick with a named Pirate, and you use its power at once. "
            "After the last trick only Harry's works.\n"
            "- **Rosie**: name who leads next\n"
            "- **Bendt**: draw two undealt cards, then discard any two\n"
            "- **Rascal**: wager 0, 10 or 20 on making your bid\n"
            "- **Juanita**: see the undealt cards\n"
            "- **Harry**: raise or lower your bid by one"
        ),
    ),
    "rascal": OptionWords(
        label=N_("Rascal scoring"),
        about=N_("No minus points, and half for a near miss"),
        rule=N_(
            "A round is worth 10 for each card dealt, plus your bonuses. An exact bid "
            "earns all of it, one off earns half, and anything else nothing. A zero "
            "bid is not special."
        ),
    ),
    "cannonball": OptionWords(
        label=N_("Cannonball"),
        about=N_("With Rascal scoring: gamble on all or nothing"),
        rule=N_(
            "When the bids are shown, everyone picks in secret. **Grapeshot** is plain "
            "Rascal scoring. A **cannonball** pays 15 for each card dealt plus "
            "bonuses, but only for an exact bid."
        ),
    ),
    "graybeard": OptionWords(
        label=N_("Graybeard"),
        about=N_("A ghostly third hand, for two players"),
        rule=N_(
            "Graybeard is a third hand for two players. He turns up his top card, "
            "ignores suit, and never bids or scores. He plays second, unless he took "
            "the last trick and leads."
        ),
    ),
    "pack": OptionWords(
        label=N_("Expansion Pack"),
        about=N_("New 7s and 8s, 0/14s, the Wild 15, Mary Thorne and a ninth seat"),
        rule=N_(
            "The pack adds a second 7 and 8 and a 0/14 to each suit, the Wild 15 and "
            "Mary Thorne, and seats nine. Con, the Stingray, the Locker, the Plank and "
            "the Volley can each be added to that. Every card has its topic below.\n"
            "-# We know the pack only from other players' accounts. "
            "Where those differ or are silent, the ruling is ours."
        ),
    ),
    "con": OptionWords(
        label=N_("First Mate Con"),
        about=N_("Beats the Pirates, and takes their powers"),
        rule=N_(
            "Con beats every Pirate, but is not one, and gets no bonus for them. The "
            "Skull King or a Mermaid captures him, for {con}. A Mermaid does so even "
            "if a Pirate is there.\n"
            "With pirate powers, when Con wins you use the power of each Pirate still "
            "in the trick, in the order played."
        ),
    ),
    "stingray": OptionWords(
        label=N_("Stingray"),
        about=N_("The lowest number wins, whatever its suit"),
        rule=N_(
            "Under the Stingray the lowest number wins, whatever its suit; of equals, "
            "the first. You must still follow suit. With no number, an Escape that "
            "would have won still does, and any other trick is destroyed. Of several "
            "sea monsters, the one played last acts."
        ),
    ),
    "locker": OptionWords(
        label=N_("Davy Jones' Locker"),
        about=N_("Takes the sea monsters out of the trick"),
        rule=N_(
            "The Locker never wins. It takes the Kraken, the White Whale and the "
            "Stingray out of the trick, whenever they were played. Each is a bonus of "
            "{monster} for you, whoever wins the trick."
        ),
    ),
    "plank": OptionWords(
        label=N_("Walk the Plank"),
        about=N_("Takes one Pirate out of the trick"),
        rule=N_(
            "The Plank never wins. When everyone has played, it takes one Pirate out "
            "of the trick; of several, you pick. That Pirate wins nothing, pays no "
            "bonus and gives no power. The Tigress as a Pirate can walk it, and Con "
            "cannot."
        ),
    ),
    "volley": OptionWords(
        label=N_("The Last Volley"),
        about=N_("Play a second card, after everyone else"),
        rule=N_(
            "The Volley never wins. When everyone has played, you add a second card, "
            "following suit as usual. You are then a card short, and sit out the "
            "round's last trick. In the last trick it adds no card."
        ),
    ),
    "bonus_after_miss": OptionWords(
        label=N_("Bonuses after a miss"),
        about=N_("What you capture counts even if your bid fails"),
        rule=N_(
            "All that you capture counts in full even if you miss your bid. "
            "Loot and wagers still need it."
        ),
    ),
    "no_mermaids": OptionWords(
        label=N_("No Mermaids"),
        about=N_("Nothing beats the Skull King"),
        rule=N_("The Mermaids are left out of the deck."),
    ),
    "tiebreak": OptionWords(
        label=N_("Tiebreak"),
        about=N_("One more round after a tie for first"),
        rule=N_(
            "After a tie for first, everyone plays one more round at the last hand "
            "size. After three of those, the win is shared. A seat that has forfeited "
            "is in no tie."
        ),
    ),
    "no_clock": OptionWords(
        label=N_("No clock"),
        about=N_("A live game with no time limit. Not rated"),
        rule=N_(
            "Nobody runs out of time, and the game is not rated. "
            "It closes if nobody moves for 6 hours."
        ),
    ),
}
