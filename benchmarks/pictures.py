"""Measures the time to draw a hand of ten cards or a round, and each picture's size.

The first hand is timed with nothing cached. Every card is then drawn once, so that it
is in the cache, and many random hands are timed. A round is drawn before each card of
some random games, as the player of that card sees it.

Run: python -m benchmarks.pictures
"""

import statistics
import time
from dataclasses import replace
from random import Random

from msgspec import structs

from club.people.players import ClubPlayer, Person
from club.tables import lobby
from club.tables.views import TableView, view_table
from cogs.table.screens.round_picture import round_picture
from cogs.ui.pictures import deck
from game.deal import SeededDealer
from game.game import Game
from game.presets import PRESETS
from game.rules import Rules
from game.views import view_round
from presentation.cards import card_label

HANDS = 300
HAND_SIZE = 10
ROUNDS = 10


def main() -> None:
    time_hands()
    time_rounds(Rules(hand_sizes=(HAND_SIZE,)), seats=4)
    time_rounds(Rules(hand_sizes=(HAND_SIZE,), pack=True), seats=9)


def time_hands() -> None:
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
    report("Then", milliseconds, sizes_in_bytes)


def time_rounds(rules: Rules, seats: int) -> None:
    view = view_of_a_table(rules, seats)
    rng = Random(1)
    milliseconds = []
    sizes_in_bytes = []
    for seed in range(ROUNDS):
        game = Game.start(rules, seats, SeededDealer(str(seed)))
        while not game.finished:
            round_ = view_round(game.rounds[0], game.owed()[0].seat)
            if round_.revealed:
                started_at = time.perf_counter()
                picture = round_picture(view, round_).draw()
                milliseconds.append((time.perf_counter() - started_at) * 1e3)
                sizes_in_bytes.append(len(picture))
            game = game.apply(rng.choice(round_.moves))
    report(f"A round of {seats} players", milliseconds, sizes_in_bytes)


def view_of_a_table(rules: Rules, seats: int) -> TableView:
    """Return a view with that many seats, from which a picture takes the names."""
    host = Person(ClubPlayer(id=1, user_id=1), "Ada")
    view = view_table(lobby.new_table(1, 1, host, now=0, rng=Random(1)))
    seat_views = tuple(
        structs.replace(view.seats[0], name=f"Player {seat}") for seat in range(seats)
    )
    return replace(view, rules=rules, seats=seat_views)


def report(title: str, milliseconds: list[float], sizes_in_bytes: list[int]) -> None:
    print(
        f"{title}: median {statistics.median(milliseconds):.1f} ms, "
        f"most {max(milliseconds):.1f} ms, {max(sizes_in_bytes) // 1000} KB"
    )


if __name__ == "__main__":
    main()
