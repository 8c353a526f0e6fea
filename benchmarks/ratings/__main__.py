from random import Random

from benchmarks.ratings import models, seasons
from benchmarks.ratings.leagues import KINDS, simulate_leagues

HONEST_LEAGUES_PER_KIND = 300


def main() -> None:
    rng = Random(1)
    leagues_by_kind = [
        simulate_leagues(kind, HONEST_LEAGUES_PER_KIND, rng) for kind in KINDS
    ]
    print("The columns are these spreads and games each, and then their mean:")
    print(*(tuple(kind) for kind in KINDS))

    print("\nPairs in order, and a first win at tables of 2 and 8")
    models.compare(leagues_by_kind)
    print("\nPairs in order in a season")
    seasons.report_honest_leagues(leagues_by_kind)
    seasons.report_four_friends(rng)
    print("\nTitles that a farmer of average strength takes")
    seasons.report_farmers(rng)


if __name__ == "__main__":
    main()
