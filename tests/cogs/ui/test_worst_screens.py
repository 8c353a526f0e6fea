"""Every screen in every language, at its worst, against Discord's limits."""

import importlib
import inspect
import pkgutil
import re
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest
from discord import ui

import cogs
from club.clocks.units import DAY
from club.league.achievements import Achievement
from club.league.calendar import LeagueSettings, Season, SeasonKind
from club.league.entries import (
    FinalScore,
    HeadToHead,
    Leaderboard,
    LeaderboardLine,
    Participation,
    PastGame,
    Query,
    Stats,
)
from club.league.profiles import Metric, Profile
from club.learning import tutorial
from club.people.players import Caller, ClubPlayer, Person, Preferences
from club.tables import absence, lobby, orders, pauses, play
from club.tables.change import Change, World
from club.tables.forfeits import Forfeit
from club.tables.pace import Pace
from club.tables.reach_problems import ReachProblem
from club.tables.seat import Order, OrderKind, Ping
from club.tables.status import Status
from club.tables.table import Author
from club.tables.views import view_table
from cogs import i18n
from cogs.admin.screens import check as checks
from cogs.admin.screens import managing as admin
from cogs.core.which_table import which_table
from cogs.history import screens as history
from cogs.league.screens import boards as league
from cogs.league.screens import managing, stats
from cogs.learning.screens import coach, rulebook
from cogs.learning.screens import help as help_
from cogs.learning.screens import tutorial as lessons
from cogs.lobby.screens import lobby as lobbies
from cogs.privacy import screens as privacy
from cogs.settings.screens import settings
from cogs.table.screens import bidding, board, calls, hand, menus, scores
from cogs.ui import emojis
from cogs.ui.controls import button
from cogs.ui.focus import Focus, HandPage
from cogs.ui.forms import id_for_opening
from cogs.ui.parts import Screen, download, note, screen
from cogs.ui.reasons import WORDS
from game.cards import as_playable, sort_hand
from game.coach.findings import Advice, Fact, Habit, Hint, Prospect, Review, Tendency
from game.coach.findings import CoachReason as Because
from game.deal import Deal, StackedDealer
from game.game import Game
from game.moves import Bid
from game.points import Point
from game.presets import PRESETS
from tests.support.cards import cards, random_move
from tests.support.loopback import walk
from tests.support.server import PICKERS

NOW = 1_800_000_000.0
NAMES = [
    "*" * 32,
    "@everyone <@123456789012345678>",
    "# [x](https://evil.example) ||`_",
    "🏴‍☠️" * 8,
    "\u202eمرحبا بالعالم שלום עולם 12345",
    "a\n> b\n-# c\n```" + "_" * 17,
    "<@&1234567890123456> <t:1:R> @here",
    "~~" + "W" * 28 + "~~",
    "_" * 32,
]
USERS = [10**18 + each for each in range(9)]
WHOLE = replace(
    PRESETS["everything"],
    **dict.fromkeys((*PRESETS["expansion"].switches, "tiebreak"), True),
)
# A feature can keep its own worst screens beside its tests.
FEATURES = [
    importlib.import_module(f"tests.cogs.{each.parent.name}.worst")
    for each in sorted(Path(__file__).parents[1].glob("*/worst.py"))
]
WAYS_TO_SHOW = ["symbols", "emojis", "words"]
LONGEST = {"custom_id": 100, "placeholder": 150, "title": 45, "value": 100}


@cache
def positions():
    """Tables of nine with every option on, from the lobby to the end, at each kind of moment."""
    found = []
    for pace, sizes in (
        (Pace.AT_ONCE, tuple(range(1, 11))),
        (Pace.AT_ONCE, (10,) * 20),
        (Pace.LIVE, (10, 10)),
    ):
        rng = Random(len(sizes))
        preferences = Preferences(dm_hand=True, dms_closed=True)
        people = [
            Person(ClubPlayer(key, USERS[key], preferences), name)
            for key, name in enumerate(NAMES)
        ]
        table = lobby.new_table(USERS[0], USERS[0], people[0], NOW, rng)
        table.terms.pace, table.terms.casual, table.rules = (
            pace,
            True,
            replace(WHOLE, hand_sizes=sizes),
        )
        change = Change(table, NOW, World(rng=rng))
        for person in people[1:]:
            lobby.join(change, person)
        found.append(table.copy())
        lobby.deal(change)
        kinds = set()
        while not table.status.over:
            move = random_move(table.game, rng)
            kind = type(move), getattr(move, "decision", None), table.move_count // 250
            if kind not in kinds or (
                not any(None in each.bids for each in table.game.rounds[:-1])
                and table.move_count % 400 == 159
            ):
                kinds.add(kind)
                found.append(troubled(table.copy(), move.seat, rng))
            change.move(
                move, rng.choice([Author.PERSON, Author.ORDER, Author.STAND_IN])
            )
        found.append(table)
    return [*found[:-1], *with_the_worst_hand(found[-1]), found[-1]]


def with_the_worst_hand(finished):
    """The host holds all six cards that need declaring: first to lead, and then waiting."""
    worst = cards("GZ YZ PZ BZ TIG W15 G7X CON RAY PLK", WHOLE)
    rest = [card for card in WHOLE.deck if card not in worst]
    for pace in (Pace.LIVE, Pace.AT_ONCE):
        for seat in (0, 8):
            hands = [sort_hand(rest[at * 10 : at * 10 + 10]) for at in range(8)]
            hands.insert(seat, sort_hand(worst))
            table = finished.copy()
            table.terms.pace, table.status = pace, Status.PLAYING
            table.rules = replace(
                WHOLE,
                cannonball=False,
                hand_sizes=(10,),
                at_once_from=None if table.live else 1,
            )
            game = Game.start(table.rules, 9, StackedDealer({1: Deal(tuple(hands))}))
            table.game = game.replay(Bid(1, each, 5) for each in range(9))
            for each in table.seats:
                each.visits.made_for = ()
            yield troubled(table, seat, Random(0))


def troubled(table, mover, rng):
    """With as much news as a table can have: everyone else has voted, and is away or gone."""
    change = Change(table, NOW, World(rng=rng))
    for index, seat in enumerate(table.seats):
        caller = Caller(USERS[seat.occupants[0]])
        made_for = seat.visits.made_for
        play.look(change, caller)
        for round_ in view_table(table.copy(), caller.user_id).rounds:
            if trick := orders.next_trick(round_):
                by_suit = dict.fromkeys("GYPB", as_playable(round_.hand)[-1].id)
                orders.give(
                    change,
                    caller,
                    round_.number,
                    Order(trick, OrderKind.BY_SUIT, by_suit=by_suit),
                )
        seat.timing.deadline, seat.visits.acted_after, seat.visits.made_for = (
            NOW + DAY,
            {},
            made_for,
        )
        if index != mover:
            absence.vote_to_end(change, caller)
            if table.live or index % 2:
                absence.give_up(change, caller)
            else:
                absence.go_away(change, caller, DAY)
    table.host = table.seats[mover].holder
    if table.live:
        pauses.stall(change)
    table.place.reach_problem = ReachProblem.NO_PERMISSION
    return table


def of_the_coach(view, turn):
    tricks, takes = (0.1,) * (turn.size + 1), dict.fromkeys(turn.hand, 1)
    better, worse = (
        Prospect(turn.moves[at], 100 * at, 0.2, 0.6, 0.2, tricks, 0, takes)
        for at in (0, -1)
    )
    facts = Fact.ONLY_LOSES_TO, Fact.RISKY_TO_KEEP, Fact.BRINGS_A_BONUS
    advice = Advice(
        turn,
        better,
        worse,
        1,
        tuple(Because(each, turn.hand[-1], 1, turn.hand[-2:]) for each in facts),
    )
    yield coach.review(
        view, Review([advice] * 3, advice, Habit(Tendency.KEEPS_HIGH_CARDS, 100, 200))
    )
    yield hand.hand(
        view,
        Focus(
            round=turn.number,
            since={},
            hint=coach.hint(view, turn, Hint(better.move, advice)),
        ),
    )


def of_a_table(table):
    public, mine = view_table(table), view_table(table, USERS[table.host])
    longest_note = "⚠️ " + max(
        map(i18n._, map(unfilled, (WORDS | coach.REASONS | managing.REASONS).values())),
        key=len,
    )
    yield from (
        lobbies.lobby_screen(public),
        lobbies.seats_screen(mine),
        lobbies.rules_form(mine),
    )
    yield from (
        hand.hand(mine, Focus(note=longest_note, since={})),
        hand.replaced(),
        hand.hand(public),
    )
    yield from (
        menus.more(mine, True),
        lobbies.confirm_leaving(mine),
        menus.ending(mine, True),
        note(mine.name),
    )
    many = [replace(mine, id=f"{n:016x}") for n in range(25)]
    yield from (
        menus.away(many),
        which_table("standings", many),
        menus.games(many, {}),
        admin.tables(many[:15], 1, True),
    )
    yield from (lobbies.invite(public, USERS[0]), managing.voided(public, True))
    for feature in FEATURES:
        yield from feature.worst_screens(table)
    if not table.game:
        return
    yield from (
        calls.start(public),
        calls.dealt(public),
        scores.standings(mine),
        *(
            calls.ping(public, 0, each, True, table.seats[0].visits.made_for)
            for each in Ping
            if each is not Ping.ENDED or table.status.over
        ),
    )
    if public.is_stalled:
        yield calls.stall(public)
    if not table.live:
        yield board.all_rounds_board(public)
        yield hand.hand(
            mine,
            Focus(HandPage.ROUNDS, note=longest_note, since={}, left=len(mine.rounds)),
        )
    yield hand.paused(mine, Focus())
    for round_ in mine.rounds[-4:]:
        yield from (
            board.round_board(public, public.rounds[round_.number - 1]),
            bidding.bid_form(mine, round_),
        )
        for page in (HandPage.ROUND, HandPage.ORDERS, HandPage.SUIT_ORDERS):
            yield hand.hand(mine, Focus(page, round_.number, longest_note, since={}))
    for turn in [each for each in mine.awaiting_me if not each.pending][-1:]:
        yield from of_the_coach(mine, turn)
    if table.status.over:
        public = replace(public, forfeits=dict(enumerate([*Forfeit] * 2)))
        yield managing.confirm_voiding(public, NOW, True)
        yield from (scores.round_result(public, each) for each in public.rounds)
        yield from (
            screen(*scores.round_in_full(public, each)) for each in public.rounds
        )
        yield from (
            history.replay(public, len(public.rounds), trick) for trick in range(1, 10)
        )
        yield scores.final(
            public,
            stats.awards(
                [
                    (name, Participation(1, 1, 1, 1234, -100, list(Achievement)))
                    for name in NAMES
                ]
            ),
        )


def unfilled(message):
    return message if "{" not in message else ""


def of_no_table():
    rules, roles = (
        replace(WHOLE, hand_sizes=(10, 9) * 10).with_points(
            dict.fromkeys([*Point][3:], 100)
        ),
        {"champion_role": 1, "podium_channel": 1},
    )
    server = LeagueSettings(rules.to_json(), channels=tuple(USERS), **roles)
    seasons = [
        Season(key + 1, 1, SeasonKind.MANUAL, NOW, NOW, False, "2026-01-01 (2)", True)
        for key in range(40)
    ]
    entries = [
        LeaderboardLine(10_000 + key, key, NAMES[key % 8], -1000, 100_000)
        for key in range(11)
    ]
    formats = [
        f"modern-cannonball-{'a9' * 9}{key:02}-pack-abcdef" for key in range(11, 20)
    ]
    yield from (
        admin.settings(server, [managing.settings(server)]),
        admin.defaults_form(server),
        managing.confirm_season_end(seasons[0]),
    )
    for metric in Metric:
        query = Query(metric, 1, 1000, formats[0])
        for shown in (entries, [each._replace(name=NAMES[1]) for each in entries]):
            ranks = Leaderboard(
                query,
                shown[:10],
                True,
                shown[10],
                seasons[-1],
                seasons,
                formats,
                server,
                True,
                True,
            )
            yield from (league.leaderboard(ranks), league.shared(ranks, NAMES[1]))
    yield league.leaderboard(
        ranks._replace(entries=[], mine=None, recounting=False, has_games=False)
    )
    yield league.podium(seasons[0], entries[:10], server)
    games = [
        PastGame(
            f"{key:016x}",
            "Midnight Compass",
            NOW,
            True,
            [FinalScore(name, -1000, True) for name in NAMES],
        )
        for key in range(8)
    ]
    yield history.history(games, 10**6, 1, True)
    yield managing.which_game(
        [(managing.game_label(each, "UTC"), each.table_id) for each in games]
    )
    profile = Profile(
        games=10**5,
        by_hand_size=dict.fromkeys(range(1, 11), (9, 9)),
        achievements=list(Achievement),
    )
    yield from (
        stats.stats(
            name,
            Stats(
                profile,
                profile,
                [1000, 900] * 25,
                HeadToHead(1, 2, 3),
                seasons[0],
                profile,
            ),
            name,
        )
        for name in NAMES
    )
    preferences = Preferences("America/Argentina/Buenos_Aires", dms_closed=True)
    yield from (
        settings.settings(preferences, NOW),
        settings.zone_form(preferences),
        settings.ask_for_zone(),
    )
    yield from (settings.saved_on_the_way("?", "hand:"), download("?", "a.json", b""))
    yield from (
        privacy.overview(1000, True),
        privacy.confirm_erasure(),
        rulebook.no_such_topic(""),
        help_.welcome(),
        help_.help_screen(),
    )
    yield from (
        rulebook.rulebook(each, "", topic)
        for each in (*PRESETS.values(), rules)
        for topic in rulebook.TOPICS
    )
    yield from (
        lessons.lesson(key, [], tutorial.replay(each, []))
        for key, each in tutorial.EVERY_LESSON.items()
    )
    yield lessons.pack_graduation()
    refused = checks.Finding(
        False, max(map(i18n._, checks._REMEDIES.values()), key=len), NAMES[0] * 50
    )
    yield checks.report(
        dict.fromkeys(checks.CheckStep, refused),
        " ".join(["<#1234567890123456789>"] * 25),
        "?",
    )
    yield from (
        checks.sample(True, "🦜"),
        checks.sample_picture(),
        checks.sample_ping(USERS[0]),
    )
    yield lessons.graduation([button("W" * 40, "anything:")])


def check(shown):
    is_form = isinstance(shown, ui.Modal)
    top = shown.to_components()
    parts = [*walk(top), *(each["component"] for each in top if "component" in each)]
    text = "\n".join(each["content"] for each in parts if "content" in each)
    if content := getattr(shown, "content", None):
        text = content
        assert len(content) < 2000
        assert not re.search("<t:|-#|<:", content.splitlines()[0]), (
            "a lock screen shows that as it is"
        )
    assert len(top) <= 5 if is_form else len(parts) <= 40
    assert (
        sum(len(each.get("content", "").encode("utf-16-le")) // 2 for each in parts)
        <= 4000
    )
    assert not is_form or len(shown.title) < 45
    assert (
        not is_form
        or len(id_for_opening(shown.custom_id, 2**64 - 1)) <= LONGEST["custom_id"]
    )
    for field in parts if is_form else ():
        assert (
            field["type"] not in PICKERS
            or field["required"]
            or field["min_values"] == 0
        ), field
    ids = [each["custom_id"] for each in parts if "custom_id" in each]
    assert len(set(ids)) == len(ids)
    for each in parts:
        assert len(each.get("label") or "") <= (45 if is_form else 79), each
        assert len(each.get("options", [])) <= 25
        assert all(
            len(str(each.get(key, ""))) <= most for key, most in LONGEST.items()
        ), each
        for option in (*each.get("options", []), each):
            assert (
                max(
                    len(option.get("label") or ""), len(option.get("description") or "")
                )
                <= 100
            ), option
        assert all(
            0 < len(item["description"]) <= 1024 for item in each.get("items", [])
        )

    live = re.sub(r"\\.", "", text)
    assert not re.search(
        r"@everyone|@here|<@&?123|<t:1:R>|\]\(|\|\||~~|```|\u202e|^> |^# ",
        live,
        re.MULTILINE,
    ), live
    for line in live.splitlines():
        assert line.count("**") % 2 == line.count("`") % 2 == 0, line
        assert line.count("\u2066") == line.count("\u2069"), line


def screen_makers():
    names = (each.name for each in pkgutil.walk_packages(cogs.__path__, "cogs."))
    modules = (
        importlib.import_module(name)
        for name in names
        if re.search(r"\.(screens|ui)\b", name)
    )
    functions = (
        each
        for module in modules
        for _, each in inspect.getmembers(module, inspect.isfunction)
    )
    return {
        each.__code__
        for each in functions
        if each.__annotations__.get("return") in (Screen, ui.Modal)
    }


@pytest.mark.parametrize("shown_as", WAYS_TO_SHOW)
@pytest.mark.parametrize("language", i18n.catalogues())
def test_every_screen_at_its_worst_keeps_within_discords_limits(language, shown_as):
    """Each position meets every language and every way to show cards, but not each pair of those."""
    turn = [*i18n.catalogues()].index(language) + WAYS_TO_SHOW.index(shown_as)
    tables = positions()[turn % len(WAYS_TO_SHOW) :: len(WAYS_TO_SHOW)]
    uploaded = (
        {name: f"<:{name}:{USERS[0]}>" for name in emojis.EVERY}
        if shown_as == "emojis"
        else {}
    )
    with i18n.speaking(language, shown_as == "words"), emojis.using(uploaded):
        for shown in (
            *of_no_table(),
            *(each for table in tables for each in of_a_table(table)),
        ):
            check(shown)
            if getattr(shown, "picture", None):
                check(shown.as_text())


def test_that_list_leaves_no_screen_out_and_every_picture_can_be_drawn():
    called, tables = set(), positions()
    enough = (
        [table for table in tables if not table.game]
        + tables[1::8]
        + tables[8:11]
        + tables[-13:]
    )
    sys.setprofile(lambda frame, _event, _argument: called.add(frame.f_code))
    try:
        shown = [
            *of_no_table(),
            *(each for table in enough for each in of_a_table(table)),
        ]
    finally:
        sys.setprofile(None)
    assert screen_makers() - called == set()
    pictures = {
        each.picture.draw.func: each.picture
        for each in shown
        if getattr(each, "picture", None)
    }
    assert [each.draw()[:4] for each in pictures.values()] == [b"\x89PNG"] * 7
