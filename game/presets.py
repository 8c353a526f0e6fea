"""Whole sets of rules that a lobby offers by name."""

from game.rules import Edition, Rules
from game.schedules import SCHEDULES

PRESETS = {
    "standard": Rules(),
    "classic": Rules(Edition.CLASSIC),
    "everything": Rules(
        kraken=True, whale=True, loot=True, powers=True, rascal=True, cannonball=True
    ),
    "expansion": Rules(
        pack=True, con=True, stingray=True, locker=True, plank=True, volley=True
    ),
    "quick": Rules(hand_sizes=SCHEDULES["swift"]),
}
