"""People's names are visible, harmless and told apart, however they are cut."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from club.people.names import make_distinct
from cogs.ui.pictures.canvas import shorten_distinctly
from presentation.fitting import cut_apart
from presentation.names import escaped_name, name_for_label

PIECES = [
    "Robin",
    "robin",
    " (2)",
    "Captain Jack Sparrow ",
    "One",
    "Two",
    "\u3164",
    "\u200b",
    "Ｒｏｂｉｎ",
    " ",
]
NAMES = st.lists(
    st.lists(st.sampled_from(PIECES), max_size=4).map("".join), min_size=2, max_size=8
)


@settings(max_examples=300)
@given(NAMES, st.sampled_from([3, 4.5, 6, 9]))
@example(["TwoRobin", "TwoRobinRobin", "TwoRobin", "TwoRobinRobinRobin"], 3)
def test_no_two_names_at_a_table_look_the_same_however_they_are_cut(names, room):
    shown = [
        name_for_label(name) for name in make_distinct(dict(enumerate(names))).values()
    ]
    for version in (shown, cut_apart(shown, room), shorten_distinctly(shown, 28, 200)):
        assert len(set(version)) == len(names), version


def test_a_name_that_is_alone_of_its_kind_is_left_as_it_is():
    names = dict(enumerate(["Robin", "Robinson", "Captain Jack Sparrow the First"]))
    assert make_distinct(names) == names


def test_a_name_that_is_cut_keeps_eight_letters_and_its_number():
    names = cut_apart(["Bartholomew", "Bartholomew (2)"], 3.5)

    assert names == ["Bartholo…", "Bartholo… (2)"]


@pytest.mark.parametrize(
    "name",
    ["\u3164", "\u2800\u2800", "\uffa0 \u115f", "\u200d", "\ufe0f", "\u034f\u17b4"],
)
def test_an_invisible_name_shows_something(name):
    assert escaped_name(name) == name_for_label(name) == "Anonymous"


@pytest.mark.parametrize(
    "name",
    [
        "discord.gg/abc",
        "DISCORD.GG/abc",
        "discord.com/invite/a",
        "https://a.io/b",
        "www.example.com",
    ],
)
def test_a_name_is_no_link(name):
    assert ".\u200b" in escaped_name(name, 32)


def test_names_that_differ_only_after_the_cut_keep_the_difference_in_any_room():
    long_names = {end: f"Captain Jack Sparrow the {end}" for end in ("First", "Last")}

    names = list(make_distinct(long_names).values())

    assert cut_apart(names, 4) == [
        "Captain Jack Sparrow the F…",
        "Captain Jack Sparrow the L…",
    ]
