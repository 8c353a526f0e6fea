"""The time and size of a picture of ten cards, once each card has been drawn before."""

import statistics
import time
from random import Random

from cogs.ui.cards import label
from cogs.ui.pictures import deck
from game.presets import PRESETS

HANDS = 300

if __name__ == "__main__":
    rules, rng, times, sizes = PRESETS["everything"], Random(1), [], []
    cards = [(card, label(rules, card)) for card in rules.deck]
    began = time.perf_counter()
    deck.hand(rules, cards[:10])
    print(
        f"The first hand, with nothing cached: {(time.perf_counter() - began) * 1e3:.0f} ms"
    )
    deck.hand(rules, cards)
    for _ in range(HANDS):
        hand, began = rng.sample(cards, 10), time.perf_counter()
        sizes.append(len(deck.hand(rules, hand)))
        times.append((time.perf_counter() - began) * 1e3)
    print(
        f"Then: median {statistics.median(times):.1f} ms, most {max(times):.1f} ms, {max(sizes) // 1000} KB"
    )
