"""Who counts as one guest, which pads give a win, and which games make an average."""

from dataclasses import replace

import pytest

from club.pad.guests import guests_by_id, identify_guests, likely_doubles
from club.pad.history import ListedPad, ListedPlayer, stats_by_player
from club.pad.pad import PadStage, was_abandoned
from game.pad.entry import RoundEntry
from game.pad.sheet import Sheet
from game.rules import Rules

ADA, BEN, ZED = 1, 2, 3


def line(name, user_id=None, total=100, cards=55, **fields):
    return ListedPlayer(name, user_id, 1, total, 5, 10, cards, **fields)


def pad(keeper, *lines, scheduled_cards=55):
    return ListedPad(
        "", 0, PadStage.FINISHED, 0, keeper, list(lines), "", scheduled_cards
    )


def history(*oldest_first):
    """Return the pads as the club lists them."""
    dated = [
        listed._replace(id=f"{day:016x}", opened_at=day)
        for day, listed in enumerate(oldest_first)
    ]
    return identify_guests(dated[::-1])


def games_of_guests(*oldest_first):
    records = stats_by_player(history(*oldest_first))
    return sorted((record.name, record.games) for record in records if record.guest_id)


def test_a_name_in_the_same_company_is_one_guest_whoever_keeps_the_pad():
    adas = pad(ADA, line("Ben", BEN), line("élo"))
    bens = pad(BEN, line("Élo"))

    assert games_of_guests(adas, bens) == [("Élo", 2)]


def test_strangers_have_guests_of_their_own():
    adas = pad(ADA, line("Mum"))
    zeds = pad(ZED, line("Mum"))

    assert games_of_guests(adas, zeds, adas) == [("Mum", 1), ("Mum", 2)]


def test_the_guests_of_keepers_who_were_erased_without_a_key_go_by_their_channel():
    erased = pad(None, line(""), line("Jo"))
    elsewhere = erased._replace(seen_in=1)

    assert games_of_guests(erased, elsewhere, erased) == [("Jo", 1), ("Jo", 2)]


def test_a_stored_id_outranks_the_name_and_a_former_name_is_still_recognised():
    jo = pad(ADA, line("Jo", guest_id="jo", former_name="Joe"))
    other_jo = pad(ADA, line("Jo", guest_id="other"))
    misspelt_again = pad(ADA, line("JOE"))

    assert games_of_guests(jo, jo, other_jo, misspelt_again) == [("Jo", 1), ("Jo", 3)]


def test_one_guest_never_has_two_seats_on_a_pad():
    joined = pad(ADA, line("Jo", guest_id="jo", former_name="Joe"))
    both_spellings = pad(ADA, line("Jo"), line("Joe"))

    assert games_of_guests(joined, both_spellings) == [("Jo", 2), ("Joe", 1)]


def test_a_new_guest_with_the_old_name_of_a_renamed_one_is_somebody_else():
    (sams_id,) = guests_by_id(history(pad(ADA, line("Sam"))))

    both = pad(ADA, line("Tom", guest_id=sams_id), line("Sam"))

    assert games_of_guests(both) == [("Sam", 1), ("Tom", 1)]


def test_the_likeliest_double_comes_first_and_a_tablemate_is_none():
    pads = history(
        pad(ADA, line("Joanna"), line("Kim")),
        pad(ZED, line("Joana")),
        pad(ADA, line("Johanna"), line("Joanne")),
    )
    guests = {guest.name: guest for guest in guests_by_id(pads).values()}

    doubles = likely_doubles(guests["Johanna"], guests.values(), ADA)

    assert [guest.name for guest in doubles] == ["Joanna", "Joana", "Kim"]


@pytest.mark.parametrize(
    ("games", "average"),
    [
        ([(200, 55, 55), (100, 50, 50), (20, 15, 15)], 150),
        ([(200, 55, 55), (90, 45, 55)], 200),
        ([(60, 15, 15), (80, 15, 15), (10, 3, 3)], 70),
        ([(60, 15, 15), (10, 21, 55)], 60),
        ([(40, 21, 55)], 40),
    ],
    ids=["short rules", "left early", "always short", "longer but cut", "the only one"],
)
def test_a_short_game_does_not_lower_an_average(games, average):
    pads = [
        pad(ADA, line("Ada", ADA, total, cards), scheduled_cards=scheduled)
        for total, cards, scheduled in games
    ]

    (record,) = stats_by_player(pads)

    assert record.average == average
    assert record.games == len(games)


@pytest.mark.parametrize(
    ("rounds_scored", "timed_out", "is_abandoned"),
    [(3, False, True), (4, False, False), (9, True, True), (10, True, False)],
)
def test_a_pad_is_abandoned_if_it_is_left_unfinished_or_ended_in_its_first_third(
    rounds_scored, timed_out, is_abandoned
):
    rules = replace(Rules(), hand_sizes=(1,) * 10, tiebreak=True)
    tied_round = RoundEntry(bids=(1, 1, 0), won=(0, 0, 1))
    sheet = Sheet(rules, 3, (tied_round,) * rounds_scored)

    assert was_abandoned(PadStage.FINISHED, sheet, timed_out) is is_abandoned
    assert not was_abandoned(PadStage.PLAYING, sheet, timed_out)
