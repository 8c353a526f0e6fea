"""Measures the time to draw a hand of ten cards, and the size of that picture.

The first hand is timed with nothing cached. Every card is then drawn once, so that it
is in the cache, and many random hands are timed.

Run: python -m benchmarks.pictures
"""

import statistics
import time
from random import Random

from cogs.ui.cards import card_label
from cogs.ui.pictures import deck
from game.presets import PRESETS

HANDS = 300
HAND_SIZE = 10


def main() -> None:
    rules = PRESETS["everything"]
    labelled_cards = tuple((card, card_label(rules, card)) for card in rules.deck)

    started_at = time.perf_counter()
    deck.draw_cards(rules, labelled_cards[:HAND_SIZE])
    first_ms = (time.perf_counter() - started_at) * 1e3
    print(f"The first hand, with nothing cached: {first_ms:.0f} ms")

    deck.draw_cards(rules, labelled_cards)  # This puts every card in the cache.
    rng = Random(1)
    milliseconds = []
    sizes_in_bytes = []
    for _ in range(HANDS):
        cards = tuple(rng.sample(labelled_cards, HAND_SIZE))
        started_at = time.perf_counter()
        picture = deck.draw_cards(rules, cards)
        milliseconds.append((time.perf_counter() - started_at) * 1e3)
        sizes_in_bytes.append(len(picture))
    print(
        f"Then: median {statistics.median(milliseconds):.1f} ms, "
        f"most {max(milliseconds):.1f} ms, {max(sizes_in_bytes) // 1000} KB"
    )


if __name__ == "__main__":
    main()
