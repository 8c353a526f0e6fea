"""Every screen at its worst: the most players, the longest names and every option.

`tests/cogs/ui/test_worst_screens.py` checks these against Discord's limits, and fails
if a screen is missing here. `tests/real_discord` sends them to Discord.
"""

import importlib
import inspect
import pkgutil
import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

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
    LeaderboardQuery,
    Participation,
    PastGame,
    Stats,
    TitleTerms,
    Walkover,
)
from club.league.member_games import MemberGames
from club.league.profiles import Metric, Profile
from club.learning import tutorial
from club.people.players import Caller, ClubPlayer, Person, Preferences
from club.tables import absence, lobby, orders, pauses, play
from club.tables.change import Change, World
from club.tables.forfeits import Forfeit
from club.tables.order_rules import next_trick
from club.tables.pace import Pace
from club.tables.reach_problems import ReachProblem
from club.tables.seat import Order, OrderKind, Ping
from club.tables.status import Status
from club.tables.table import Author
from club.tables.views import view_table
from cogs.admin.screens import check as checks
from cogs.admin.screens import tables as admin
from cogs.admin.screens.settings import settings_page
from cogs.browser import screens as browser
from cogs.core.routes import DiscordId
from cogs.core.which_table import which_table
from cogs.history import screens as history
from cogs.league.screens import boards as league
from cogs.league.screens import managing, member_games, stats
from cogs.league.screens import settings as league_settings
from cogs.learning.screens import rulebook
from cogs.learning.screens import tutorial as lessons
from cogs.learning.screens.review import review_page
from cogs.lobby.screens import lobby as lobbies
from cogs.privacy import screens as privacy
from cogs.settings.screens import settings
from cogs.table.screens import (
    bidding,
    board,
    final,
    hand,
    menus,
    notices,
    scores,
    watching,
)
from cogs.ui.controls import button
from cogs.ui.focus import Focus, HandPage
from cogs.ui.parts import Screen, download, note
from game.cards import as_playable, sort_hand
from game.coach.findings import Advice, Fact, Habit, Hint, Prospect, Review, Tendency
from game.coach.findings import CoachReason as Because
from game.deal import Deal, StackedDealer
from game.game import Game
from game.moves import Bid
from game.points import Point
from game.presets import PRESETS
from presentation import i18n
from presentation.learning import hints
from presentation.learning.table_topics import Terms
from presentation.reasons import WORDS
from tests.support.cards import cards, random_move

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
USERS = [10**18 + number for number in range(9)]
WHOLE = replace(
    PRESETS["everything"],
    **dict.fromkeys((*PRESETS["expansion"].switches, "tiebreak"), True),
)
# A feature can keep its own worst screens beside its tests.
FEATURES = [
    importlib.import_module(f"tests.cogs.{path.parent.name}.worst")
    for path in sorted(Path(__file__).parents[1].glob("cogs/*/worst.py"))
]

# Screens are largest while the card table in the browser is on.
GAME_BUTTONS = [browser.open_table_button]
hand_page = partial(hand.hand, game_buttons=GAME_BUTTONS)
paused_hand = partial(hand.paused, game_buttons=GAME_BUTTONS)


@cache
def positions():
    """Return tables of nine with every option on, at each kind of moment in a game."""
    found = []
    for pace, sizes in (
        (Pace.AT_ONCE, tuple(range(1, 11))),
        (Pace.AT_ONCE, (10,) * 20),
        (Pace.LIVE, (10, 10)),
    ):
        found += positions_of_a_game(pace, sizes)
    finished = found.pop()
    found += with_the_worst_hand(finished)
    found.append(finished)
    return found


def sample_of_positions():
    """Return about a third of the positions, which still lead to every screen."""
    tables = positions()
    not_started = [table for table in tables if not table.game]
    return not_started + tables[1::8] + tables[8:11] + tables[-13:]


def positions_of_a_game(pace, sizes):
    """Play a random game. Yield its lobby, a sample of its moments, and its end."""
    rng = Random(len(sizes))
    preferences = Preferences(dm_hand=True, dms_closed=True)
    people = [
        Person(ClubPlayer(key, USERS[key], preferences), name)
        for key, name in enumerate(NAMES)
    ]
    table = lobby.new_table(USERS[0], USERS[0], people[0], NOW, rng)
    table.terms.pace = pace
    table.terms.casual = True
    table.rules = replace(WHOLE, hand_sizes=sizes)
    change = Change(table, NOW, World(rng=rng))
    for person in people[1:]:
        lobby.join(change, person)
    yield table.copy()

    lobby.deal(change)
    kinds = set()
    while not table.status.is_over:
        move = random_move(table.game, rng)
        kind = type(move), getattr(move, "decision", None), table.move_count // 250
        earlier_rounds = table.game.rounds[:-1]
        bids_are_in = not any(None in round_.bids for round_ in earlier_rounds)
        if kind not in kinds or (bids_are_in and table.move_count % 400 == 159):
            kinds.add(kind)
            yield troubled(table.copy(), move.seat, rng)
        author = rng.choice([Author.PERSON, Author.ORDER, Author.STAND_IN])
        change.move(move, author)
    yield table


def with_the_worst_hand(finished):
    """Yield tables at which the host holds all six cards that need declaring.

    The host is first to lead at one table of each pace, and waits at the other.
    """
    worst = cards("GZ YZ PZ BZ TIG W15 G7X CON RAY PLK", WHOLE)
    rest = [card for card in WHOLE.deck if card not in worst]
    for pace in (Pace.LIVE, Pace.AT_ONCE):
        for seat in (0, 8):
            hands = [sort_hand(rest[at * 10 : at * 10 + 10]) for at in range(8)]
            hands.insert(seat, sort_hand(worst))
            table = finished.copy()
            table.terms.pace = pace
            table.status = Status.PLAYING
            table.rules = replace(
                WHOLE,
                cannonball=False,
                hand_sizes=(10,),
                at_once_from=None if table.is_live else 1,
            )
            game = Game.start(table.rules, 9, StackedDealer({1: Deal(tuple(hands))}))
            table.game = game.replay(Bid(1, bidder, 5) for bidder in range(9))
            for table_seat in table.seats:
                table_seat.visits.made_for = ()
            yield troubled(table, seat, Random(0))


def troubled(table, mover, rng):
    """Give the table all the news that it can have, and return it.

    Everyone but the mover has voted to end the game, and is away or gone.
    """
    change = Change(table, NOW, World(rng=rng))
    for index, seat in enumerate(table.seats):
        caller = Caller(USERS[seat.occupants[0]])
        made_for = seat.visits.made_for
        play.note_hand_shown(change, caller)
        for round_ in view_table(table.copy(), caller.user_id).rounds:
            trick = next_trick(round_)
            if trick:
                by_suit = dict.fromkeys("GYPB", as_playable(round_.hand)[-1].id)
                order = Order(trick, OrderKind.BY_SUIT, by_suit=by_suit)
                orders.give_order(change, caller, round_.number, order)
        seat.timing.deadline = NOW + DAY
        seat.visits.acted_after = {}
        seat.visits.made_for = made_for
        if index != mover:
            absence.vote_to_end(change, caller)
            if table.is_live or index % 2:
                absence.give_up(change, caller)
            else:
                absence.go_away(change, caller, DAY)
    table.host = table.seats[mover].holder
    if table.is_live:
        pauses.stall(change)
    table.place.reach_problem = ReachProblem.NO_PERMISSION
    return table


def of_the_coach(view, turn):
    tricks = (0.1,) * (turn.size + 1)
    takes = dict.fromkeys(turn.hand, 1)
    better, worse = (
        Prospect(turn.moves[at], 100 * at, 0.2, 0.6, 0.2, tricks, 0, takes)
        for at in (0, -1)
    )
    reasons = (
        Because(Fact.CAN_WAIT, turn.hand),
        Because(Fact.ONLY_LOSES_TO, turn.hand[-1:], threats=turn.hand[-2:]),
    )
    advice = Advice(turn, better, worse, 1, reasons)

    habit = Habit(Tendency.KEEPS_HIGH_CARDS, 100, 200)
    review = Review([advice], advice, habit)
    for page in range(3):
        yield review_page(view, review, page)
    hint = hints.hint(view, turn, Hint(better.move, advice))
    yield hand_page(view, Focus(round=turn.number, since={}, hint=hint))


def longest_translation(messages):
    return max((i18n._(message) for message in messages), key=len)


def longest_warning():
    reasons = WORDS | hints.REASONS | managing.REASONS
    return "⚠️ " + longest_translation(map(unfilled, reasons.values()))


def unfilled(message):
    """Return the message if it has no placeholder to fill, and else an empty string."""
    return message if "{" not in message else ""


def of_a_table(table):
    """Yield every screen that the table has now, for its host and for the public."""
    public = view_table(table)
    mine = view_table(table, USERS[table.host])
    warning = longest_warning()

    if not table.game:
        yield lobbies.lobby_screen(public)
    yield hand_page(mine, Focus(note=warning, since={}))
    yield hand_page(public, Focus(note=warning))
    yield menus.more(mine, True, GAME_BUTTONS)
    yield menus.ending(mine, True)
    yield note(mine.name)
    for topic in ("leading", "clocks", "ratings"):
        yield rulebook.rulebook(Terms(mine.rules, table=mine), topic)

    many = [replace(mine, id=f"{number:016x}") for number in range(25)]
    yield menus.away(many)
    yield which_table("standings", many)
    yield menus.games(many, {})
    yield admin.tables(many[:15], 1, True)

    yield managing.voided(public, True)
    for feature in FEATURES:
        yield from feature.worst_screens(table)
    if not table.game:
        return
    yield from of_a_game(table, public, mine, warning)
    if table.status.is_over:
        yield from of_a_finished_game(public)


def of_a_game(table, public, mine, warning):
    yield board.board(public)
    yield board.signpost(public)
    yield notices.start(public, USERS, GAME_BUTTONS)
    yield notices.dealt(public)
    yield scores.standings(mine)
    yield hand_page(mine, Focus(HandPage.SCORES))
    for ping in Ping:
        if ping is not Ping.ENDED or table.status.is_over:
            made_for = table.seats[0].visits.made_for
            yield notices.ping(public, 0, ping, True, made_for, None, GAME_BUTTONS)
    if public.is_stalled:
        yield notices.stall(public)
    if not table.is_live:
        focus = Focus(
            HandPage.ROUNDS, note=warning, since={}, moved_in_round=len(mine.rounds)
        )
        yield hand_page(mine, focus)
        yield hand_page(mine, replace(focus, page=HandPage.TABLE))
        yield hand_page(mine, replace(focus, page=HandPage.QUESTION))
    yield paused_hand(mine, Focus())
    yield paused_hand(public, Focus())
    if not table.status.is_over and len(mine.rounds) > 1 and table.is_live:
        for view in (mine, public):
            yield hand_page(replace(view, result_ends_at=NOW), Focus(note=warning))

    for round_ in mine.rounds[-4:]:
        yield watching.one_round(public, public.rounds[round_.number - 1])
        yield bidding.bid_form(mine, round_)
        pages = [HandPage.ROUND, HandPage.ORDERS, HandPage.SUIT_ORDERS]
        if not table.is_live:
            pages.append(HandPage.RESULT if round_.scores else HandPage.OFFER)
        for page in pages:
            yield hand_page(mine, Focus(page, round_.number, warning, since={}))

    turns = [turn for turn in mine.rounds_awaiting_me if not turn.pending]
    if turns:
        yield from of_the_coach(mine, turns[-1])


def of_a_finished_game(public):
    public = replace(public, forfeits=dict(enumerate(list(Forfeit) * 2)))
    yield managing.confirm_voiding(public, NOW, True)
    for round_ in public.rounds:
        yield watching.one_round(public, round_)
    for trick in range(1, 10):
        yield history.replay(public, len(public.rounds), trick)

    participations = [
        (name, Participation(1, 1, 1, 1234, -100, list(Achievement))) for name in NAMES
    ]
    yield final.final(
        public,
        stats.awards(participations, Walkover(NAMES[0], False)),
        user_ids=USERS,
        game_buttons=GAME_BUTTONS,
    )
    yield notices.game_over(public, USERS)


def of_no_table():
    """Yield every screen that does not belong to a table."""
    points = dict.fromkeys(list(Point)[3:], 100)
    rules = replace(WHOLE, hand_sizes=(10, 9) * 10).with_points(points)
    server = LeagueSettings(
        rules.to_json(), channels=tuple(USERS), champion_role=1, podium_channel=1
    )
    seasons = [
        Season(key + 1, 1, SeasonKind.MANUAL, NOW, NOW, False, "2026-01-01 (2)", True)
        for key in range(40)
    ]

    yield settings_page(server, league_settings.settings_parts(server), "?")
    yield league_settings.ratings_page(server, "?")
    yield league_settings.title_games_form(server)
    yield league_settings.seasons_page(server, "?")
    yield league_settings.zone_form(server)
    yield managing.confirm_season_end(seasons[0])
    yield from of_the_leaderboards(server, seasons)
    yield from of_the_history()
    yield from of_the_stats(seasons[0])
    yield from of_a_persons_data()
    yield from of_learning(rules)
    yield from of_the_check()
    yield lessons.graduation([button("W" * 40, "anything:")])


def of_the_leaderboards(server, seasons):
    entries = [
        LeaderboardLine(10_000 + key, key, NAMES[key % 8], -1000, 100_000)
        for key in range(11)
    ]
    namesakes = [entry._replace(name=NAMES[1]) for entry in entries]
    formats = [
        f"modern-cannonball-{'a9' * 9}{key:02}-pack-abcdef" for key in range(11, 20)
    ]
    for metric in Metric:
        query = LeaderboardQuery(metric, 1, 1000, formats[0])
        for shown in (entries, namesakes):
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
                TitleTerms(100, 3),
                TitleTerms(99, 2),
                10**5,
            )
            yield league.leaderboard(ranks)
            yield league.shared(ranks, NAMES[1])

    empty = ranks._replace(entries=[], mine=None, recounting=False, has_games=False)
    yield league.leaderboard(empty)
    yield league.podium(seasons[0], entries[:10], TitleTerms(100, 3))
    yield league.podium(seasons[0], [], TitleTerms(100, 3))
    games = MemberGames(seasons[0], seasons, total=10**6, counting=10**5, voided=10**5)
    yield member_games.member_games(DiscordId(USERS[0]), games)


def of_the_history():
    final_scores = [FinalScore(name, -1000, True) for name in NAMES]
    games = [
        PastGame(f"{key:016x}", "Midnight Compass", NOW, True, final_scores)
        for key in range(8)
    ]
    yield history.history(games, 10**6, 1, True)
    choices = [(managing.game_label(game, "UTC"), game.table_id) for game in games]
    yield managing.which_game(choices)


def of_the_stats(season):
    profile = Profile(
        games=10**5,
        by_hand_size=dict.fromkeys(range(1, 11), (9, 9)),
        achievements=list(Achievement),
    )
    ratings = [1000, 900] * 25
    figures = Stats(profile, profile, ratings, HeadToHead(1, 2, 3), season, profile)
    for name in NAMES:
        yield stats.stats(name, figures, name)


def of_a_persons_data():
    preferences = Preferences("America/Argentina/Buenos_Aires", dms_closed=True)
    yield settings.settings(preferences, NOW)
    yield settings.zone_form(preferences)
    yield settings.ask_for_zone()
    yield settings.saved_with_continue_button("?", "hand:")
    yield download("?", "a.json", b"{}")
    yield browser.private_link("Midnight Compass", "https://cards.example/sign-in")
    yield privacy.overview(1000, True, page_is_on=True)
    yield privacy.confirm_erasure()
    yield privacy.nothing_stored()


def of_learning(house_rules):
    yield rulebook.no_such_topic("")
    for rules in (*PRESETS.values(), house_rules):
        for topic in rulebook.TOPICS:
            yield rulebook.rulebook(Terms(rules), topic)
    for key, lesson in tutorial.EVERY_LESSON.items():
        yield lessons.lesson(key, [], tutorial.replay(lesson, []))
    yield lessons.pack_graduation([])


def of_the_check():
    remedy = longest_translation(checks._ADVICE_BY_ERROR_CODE.values())
    refused = checks.Finding(False, remedy, NAMES[0] * 50)
    channels = " ".join(["<#1234567890123456789>"] * 25)
    yield checks.report(dict.fromkeys(checks.CheckStep, refused), channels, "?")
    yield checks.sample(True, "🦜")
    yield checks.sample_picture()
    yield checks.sample_ping(USERS[0])


def all_screens(tables):
    screens = list(of_no_table())
    for table in tables:
        screens += of_a_table(table)
    return screens


def screen_makers():
    """Return the code object of every function that returns a screen or a form."""
    makers = set()
    for found in pkgutil.walk_packages(cogs.__path__, "cogs."):
        if not re.search(r"\.(screens|ui)\b", found.name):
            continue
        module = importlib.import_module(found.name)
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__annotations__.get("return") in (Screen, ui.Modal):
                makers.add(function.__code__)
    return makers
