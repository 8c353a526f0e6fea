"""What a table's page does with each command, good or bad."""

import pytest

from club.preferences import set_preferences
from club.tables import lobby, pauses, play
from club.tables.change import do_nothing
from club.tables.limits import Throttle
from club.tables.pace import Pace
from club.tables.seat import Control, OrderKind, Plan
from club.tables.status import Ending
from game.cards import Suit
from game.moves import Decision
from tests.support.cards import stack_every_deal
from tests.support.club import CHANNEL, GUILD
from web.core.refusals import something_went_wrong
from web.core.site import REACTION_BURST
from web.table.commands import (
    AnswerAboutLosing,
    CancelOrders,
    ComeBack,
    Decide,
    GiveOrder,
    GivePlan,
    GoOn,
    PickCard,
    PlaceBid,
    PlayCard,
    React,
    Resume,
    ShowAllRounds,
    ShowRound,
    Unqueue,
)
from web.ui.commands import Look, OpenPanel

HUGE = 10**18

BAD_COMMANDS = [
    *("{}", "[]", "7", '{"do":"Nothing"}', '{"do":"Step","by":1}'),
    '{"do":"PlaceBid"}',
    '{"do":"PlaceBid","round":1,"tricks":"1"}',
    '{"do":"GivePlan","plan":"cheat","round":1}',
    *(PlaceBid(1, tricks) for tricks in (-1, 0, 4, HUGE)),
    *(PlaceBid(number, 1) for number in (-1, 0, 9, HUGE)),
    *(PlayCard(1, 1, card) for card in ("", "G7", "Y5", "P9", "<b>")),
    *(PlayCard(1, trick, "G2") for trick in (-1, 0, 2, HUGE)),
    *(PlayCard(number, 1, "G2") for number in (-1, 0, 9, HUGE)),
    *(Decide(1, 1, decision, "0") for decision in Decision),
    *(Decide(1, 1, decision, "<b> ²") for decision in Decision),
    *(Decide(1, trick, Decision.PLANK, "0") for trick in (-1, 0, HUGE)),
    Decide(0, 1, Decision.PLAY, "G2"),
    *(GiveOrder(1, 1, OrderKind.CARD, card) for card in ("", "G7", "Y5", "<b>")),
    *(GiveOrder(1, trick, OrderKind.LOSE) for trick in (-1, 0, 3, HUGE)),
    *(GiveOrder(number, 1, OrderKind.TAKE) for number in (-1, 0, HUGE)),
    GiveOrder(1, 1, OrderKind.BY_SUIT, "G2"),
    GiveOrder(1, 1, OrderKind.BY_SUIT, "P9", Suit.GREEN),
    *(GivePlan(Plan.LOSE, number) for number in (-1, 0, 9, HUGE)),
    *(Unqueue(number) for number in (-1, 0, 9, HUGE)),
    *(CancelOrders(number) for number in (-1, 0, 9, HUGE)),
    *(ShowRound(number) for number in (-1, 0, 9, HUGE)),
    *(PickCard(card) for card in ("", "P9", "<b>")),
    *(React(reaction) for reaction in ("", "<b>")),
]
"""These are all wrong for Ben once Ada has led a green card."""

COMMANDS_OF_A_SEAT = [
    PlaceBid(1, 0),
    PlayCard(1, 1, "G2"),
    Decide(1, 1, Decision.PLAY, "G2"),
    GiveOrder(1, 1, OrderKind.CARD, "G2"),
    Unqueue(1),
    GivePlan(Plan.LOSE, None),
    CancelOrders(None),
    AnswerAboutLosing(is_yes=True, for_all_games=True),
    ComeBack(),
    Resume(),
    PickCard("G2"),
]


@pytest.fixture(autouse=True)
def stacked_hands(monkeypatch):
    stack_every_deal(monkeypatch, "G7 Y1 B3", "G2 G9 Y5", "P9 P10 Y8")


async def deal_and_bid(parlour, pace=Pace.LIVE):
    """Deal two rounds to Ada, Ben and Cleo, who all bid 1. Ada is to lead."""
    names = ("Ada", "Ben", "Cleo")
    table = await parlour.deal(*names, hand_sizes=(3, 3), pace=pace)
    pages = [await parlour.open_page(name, table) for name in names]
    for round_ in table.game.rounds:
        for page in pages:
            await page.do(PlaceBid(round_.number, 1))
    for page in pages:
        if pace is not Pace.LIVE:
            await page.do(AnswerAboutLosing(is_yes=False))
        await page.do(ShowRound(1))
    return table, pages


async def cards_played(parlour, table):
    round_ = (await parlour.scene.latest(table)).game.round(1)
    cards = [card for trick in round_.tricks for card in trick.cards]
    return [card.id for card in (*cards, *round_.trick)]


async def assert_all_are_refused(parlour, page, commands):
    await page.catch_up()
    stored = parlour.scene.everything_stored()
    shown = dict(page.regions), page.address

    refusals = {str(command): await page.send(command) for command in commands}

    without_reason = [
        command
        for command, refusal in refusals.items()
        if refusal in ("", something_went_wrong())
    ]
    assert without_reason == []
    assert not any("<b>" in refusal for refusal in refusals.values())
    assert parlour.scene.everything_stored() == stored
    assert (page.regions, page.address) == shown


@pytest.mark.parametrize("pace", Pace)
async def test_a_bad_command_gets_a_reason_and_changes_nothing(parlour, pace):
    _table, (ada, ben, _cleo) = await deal_and_bid(parlour, pace)
    await ada.do(PlayCard(1, 1, "G7"))

    await assert_all_are_refused(parlour, ben, BAD_COMMANDS)


async def test_an_onlooker_can_do_nothing_at_the_table(parlour):
    table, (ada, _ben, _cleo) = await deal_and_bid(parlour)
    await ada.do(PlayCard(1, 1, "G7"))
    onlooker = await parlour.open_page("Olive", table)

    commands = [*COMMANDS_OF_A_SEAT, React("ahoy"), OpenPanel("hint")]
    await assert_all_are_refused(parlour, onlooker, commands)


async def test_an_onlooker_has_no_hand_and_can_look_around(parlour):
    table, _pages = await deal_and_bid(parlour, Pace.AT_ONCE)
    onlooker = await parlour.open_page("Olive", table)
    stored = parlour.scene.everything_stored()

    for command in (Look(), ShowRound(2), GoOn(), ShowAllRounds(), ShowRound(1)):
        await onlooker.do(command)
        assert not onlooker.select(".card")

    assert parlour.scene.everything_stored() == stored


async def test_a_game_that_was_ended_takes_no_more_moves(parlour):
    table, (_ada, ben, _cleo) = await deal_and_bid(parlour)

    await parlour.club.tables.change(
        table.id, lambda change: change.close(Ending.DESERTED)
    )

    await assert_all_are_refused(parlour, ben, COMMANDS_OF_A_SEAT)
    assert ben.select("#ending-title")
    assert "Final scores" not in ben.text()


async def test_a_lobby_takes_no_moves_and_becomes_the_table(parlour):
    ada_id = parlour.user_id("Ada")
    ada = await parlour.club.people.find_or_add_person(ada_id, "Ada")
    table = parlour.club.tables.new_lobby(GUILD, CHANNEL, ada)
    table = await parlour.club.tables.open(table, do_nothing)
    page = await parlour.open_page("Ada", table)
    for panel in ("trick", "scores", "rules", "orders", "undealt", "react"):
        await page.do(OpenPanel(panel))
    await assert_all_are_refused(parlour, page, [*COMMANDS_OF_A_SEAT, ShowRound(1)])

    await parlour.club.tables.change(
        table.id, lambda change: lobby.seat_and_deal(change, [ada], 2)
    )

    await page.catch_up()
    assert page.buttons("Bid 0")


async def test_a_card_that_is_sent_again_is_played_once(parlour):
    table, (ada, ben, cleo) = await deal_and_bid(parlour)
    second_tab = await parlour.open_page("Ada", table)
    lead = PlayCard(1, 1, "G7")

    await ada.do(lead)
    await ada.do(lead)
    await ben.do(PlayCard(1, 1, "G2"))
    await cleo.do(PlayCard(1, 1, "Y8"))
    await second_tab.do(lead)
    stale_refusal = await second_tab.send(PlayCard(1, 1, "Y1"))

    assert stale_refusal
    assert await cards_played(parlour, table) == ["G7", "G2", "Y8"]


# Orders


async def test_two_taps_queue_a_card_which_is_played_in_its_turn(parlour):
    table, (ada, ben, _cleo) = await deal_and_bid(parlour)

    await ben.do(PickCard("G9"))
    await ben.tap("Queue ", "hand")
    assert ben.buttons("Queued")
    await ada.do(PlayCard(1, 1, "G7"))

    assert await cards_played(parlour, table) == ["G7", "G9"]


async def test_a_third_tap_takes_a_queued_card_back(parlour):
    table, (ada, ben, _cleo) = await deal_and_bid(parlour)
    await ben.do(PickCard("G9"))
    await ben.tap("Queue ", "hand")

    await ben.tap("Queued")
    await ada.do(PlayCard(1, 1, "G7"))

    assert await cards_played(parlour, table) == ["G7"]


async def test_a_picked_card_stays_picked_when_the_page_comes_into_view(parlour):
    _table, (_ada, ben, _cleo) = await deal_and_bid(parlour)
    await ben.do(PickCard("G9"))

    await ben.do(Look())

    assert ben.buttons("Queue ")


async def test_a_picked_card_is_not_picked_in_a_later_round(parlour):
    table, (_ada, _ben, cleo) = await deal_and_bid(parlour)
    await cleo.do(PickCard("P9"))

    await parlour.play_until(table, lambda game: game.rounds[-1].number == 2)
    await parlour.play_until(table, lambda game: game.round(2).revealed)

    await cleo.catch_up()
    assert cleo.buttons(region="hand")
    assert not cleo.buttons("Queue ")


async def test_every_order_in_the_panel_can_be_given_and_cancelled(parlour):
    table, (_ada, ben, _cleo) = await deal_and_bid(parlour)
    await ben.tap("Orders")
    choices = ben.buttons(region="panel")

    for choice in choices:
        await ben.do(choice.command)
        given = [one.command for one in ben.buttons(region="panel") if one.is_pressed]
        assert given == [choice.command]

        await ben.tap("Cancel", "panel")
        assert not (await parlour.view("Ben", table)).own.has_order_in(1)
    assert len(choices) > 10


async def test_a_plan_for_every_round_plays_in_all_of_them(parlour):
    table, (_ada, _ben, cleo) = await deal_and_bid(parlour, Pace.AT_ONCE)
    await cleo.tap("Rounds")
    await cleo.tap("Orders")

    await cleo.do(GivePlan(Plan.MAKE_BID, None))
    assert len(cleo.select(".ordered")) == 2

    await cleo.tap("Cancel", "panel")
    assert (await parlour.view("Cleo", table)).own.plans == {}


async def test_the_panel_of_orders_closes_when_the_game_ends(parlour):
    table, (_ada, ben, _cleo) = await deal_and_bid(parlour)
    await ben.tap("Orders")

    await parlour.play_out(table)

    await ben.receive_until(lambda: ben.select(".ending"))
    assert ben.regions["panel"] == ""


# Async games


async def test_bids_lead_from_round_to_round_and_then_to_the_question(parlour):
    table = await parlour.deal(
        "Ada", "Ben", "Cleo", hand_sizes=(3, 3), pace=Pace.AT_ONCE
    )
    ada = await parlour.open_page("Ada", table)

    await ada.tap("Round 1")
    await ada.tap("Bid 0")
    assert ada.address.endswith("round=2")
    await ada.tap("Bid 0")
    await ada.do(AnswerAboutLosing(is_yes=True, for_all_games=True))

    view = await parlour.view("Ada", table)
    assert view.own.preferences.loses_the_rest
    assert len(ada.select(".small-table")) == 2
    assert not ada.select(".losing")


async def test_the_rounds_that_wait_for_me_come_first(parlour):
    _table, (_ada, ben, _cleo) = await deal_and_bid(parlour, Pace.AT_ONCE)

    await ben.tap("Rounds")

    assert [item["data-key"] for item in ben.select(".small-tables li")] == ["2", "1"]


@pytest.mark.parametrize("takes_it", [True, False])
async def test_an_order_is_offered_after_a_card(parlour, takes_it):
    table, (ada, _ben, _cleo) = await deal_and_bid(parlour, Pace.AT_ONCE)
    await set_preferences(parlour.club, parlour.user_id("Ada"), offers=True)
    await ada.do(PlayCard(1, 1, "G7"))
    accept, skip = ada.buttons(region="tray")

    await ada.do(accept.command if takes_it else skip.command)

    assert (await parlour.view("Ada", table)).own.has_order_in(1) is takes_it
    assert ada.select(".small-table")


async def test_a_person_takes_their_seat_back_from_the_stand_in(parlour):
    table = await parlour.deal("Ada", "Ben", "Cleo", hand_sizes=(3, 3))
    ada = await parlour.open_page("Ada", table)
    await parlour.club.tables.change(table.id, hand_over_seat_0)
    await ada.catch_up()

    await ada.tap("I'm back")

    assert (await parlour.view("Ada", table)).seats[0].control is Control.PERSON


def hand_over_seat_0(change):
    change.table.seats[0].control = Control.STAND_IN


# Hints


async def test_a_hint_marks_a_card_until_the_game_moves_on(parlour):
    _table, (ada, _ben, _cleo) = await deal_and_bid(parlour)

    await ada.tap("Hint")
    await ada.receive_until(lambda: ada.select(".hinted"))
    await ada.do(ada.select(".hinted button")[0]["data-send"])

    assert not ada.select(".hinted")
    assert not ada.buttons("Hint")


async def test_a_hint_that_is_asked_for_twice_is_not_refused(parlour):
    _table, (ada, _ben, _cleo) = await deal_and_bid(parlour)

    await ada.tap("Hint")
    await ada.tap("Hint")
    await ada.receive_until(lambda: ada.select(".hinted"))

    assert not any("refusal" in message for message in ada.messages)


async def test_a_hints_panel_closes_if_the_game_reaches_another_turn(parlour):
    table, (ada, _ben, _cleo) = await deal_and_bid(parlour)
    await ada.tap("Hint")
    await ada.receive_until(lambda: ada.select(".hinted"))

    await parlour.play_until(table, lambda game: len(game.rounds) == 2)

    await ada.receive_until(lambda: ada.buttons("Bid"))
    assert ada.regions["panel"] == ""


async def test_a_game_that_is_not_casual_gives_no_hint(parlour):
    table, (ada, _ben, _cleo) = await deal_and_bid(parlour)

    def make_serious(change):
        change.table.terms.casual = False

    await parlour.club.tables.change(table.id, make_serious)

    await assert_all_are_refused(parlour, ada, [OpenPanel("hint")])
    assert not ada.buttons("Hint")


# Reactions


async def test_a_reaction_reaches_the_table_in_each_readers_language(parlour):
    table, (ada, ben, _cleo) = await deal_and_bid(parlour)
    onlooker = await parlour.open_page("Olive", table, "de")
    other_table = await parlour.deal("Dev", "Eli", "Fay", hand_sizes=(3,))
    stranger = await parlour.open_page("Dev", other_table)
    stored = parlour.scene.everything_stored()

    await ben.tap("Reactions")
    await ben.tap(".*Well played", "panel")

    for page in (ada, onlooker, stranger):
        await page.catch_up()
    assert [heard["say"] for heard in ada.reactions] == ["Ben: Well played!"]
    assert [heard["seat"] for heard in onlooker.reactions] == [1]
    assert stranger.reactions == []
    assert parlour.scene.everything_stored() == stored


async def test_too_many_reactions_are_refused(parlour):
    _table, (ada, ben, _cleo) = await deal_and_bid(parlour)
    parlour.site.reaction_limit = Throttle(parlour.club.clock, 1, REACTION_BURST)

    refusals = [await ben.send(React("laugh")) for _ in range(REACTION_BURST + 1)]

    await ada.catch_up()
    assert refusals[-1]
    assert len(ada.reactions) == REACTION_BURST


async def test_a_game_that_has_paused_itself_says_why_and_can_be_resumed(parlour):
    table, (_ada, _ben, cleo) = await deal_and_bid(parlour)
    await parlour.club.tables.change(table.id, pauses.stall)
    await cleo.catch_up()
    notes = cleo.text("notes")

    await cleo.tap("Resume")

    assert "people seem to have gone" in notes
    assert not (await parlour.view("Cleo", table)).is_stalled
    assert cleo.text("notes") == ""


async def test_only_the_player_who_paused_is_offered_resume(parlour):
    table, (ada, ben, _cleo) = await deal_and_bid(parlour)

    await parlour.act("Ada", table, pauses.pause)
    await ada.catch_up()
    await ben.catch_up()

    assert ada.names("Resume") == ["Resume"]
    assert ben.names("Resume") == []


async def test_an_onlookers_page_never_has_anything_in_place_of_a_hand(parlour):
    table, _pages = await deal_and_bid(parlour)
    zoe = await parlour.open_page("Zoe", table)

    await parlour.play_until(table, lambda game: len(game.rounds) == 2)
    await zoe.catch_up()

    assert "result" in [beat.get("kind") for beat in zoe.beats]
    assert not any("Skip" in message for message in zoe.messages)


async def test_a_bid_that_comes_late_does_not_undo_a_newer_one(parlour):
    table = await parlour.deal("Ada", "Ben", "Cleo", hand_sizes=(3,))
    ada = await parlour.open_page("Ada", table)
    late_tap = ada.buttons("Bid 2")[0].command
    await parlour.act("Ada", table, play.bid, 1, 3)

    refusal = await ada.send(late_tap)
    bid_after_late_tap = (await parlour.view("Ada", table)).rounds[0].my_bid
    await ada.tap("Bid 1")

    assert "stands" in refusal
    assert bid_after_late_tap == 3
    assert (await parlour.view("Ada", table)).rounds[0].my_bid == 1


async def test_a_shot_that_comes_late_does_not_undo_a_newer_one(parlour):
    rules = {"hand_sizes": (3,), "rascal": True, "cannonball": True}
    table = await parlour.deal("Ada", "Ben", "Cleo", **rules)
    await parlour.play_until(table, lambda game: game.round(1).revealed)
    ada = await parlour.open_page("Ada", table)
    late_tap = ada.buttons("Grapeshot")[0].command
    await parlour.act("Ada", table, play.decide, 1, 1, Decision.SHOT, "1")

    refusal = await ada.send(late_tap)

    assert "stands" in refusal
    assert (await parlour.view("Ada", table)).rounds[0].my_shot == 1


async def test_two_taps_that_are_quicker_than_the_page_queue_a_card(parlour):
    table, (_ada, ben, _cleo) = await deal_and_bid(parlour)
    first_tap = ben.buttons("green 9")[0].command

    await ben.do(first_tap)
    await ben.do(first_tap)

    assert (await parlour.view("Ben", table)).own.orders[1].card == "G9"


async def test_the_last_live_round_is_played_out_before_the_small_tables(parlour):
    table = await parlour.deal("Ada", "Ben", "Cleo", hand_sizes=(3, 3, 3))
    await parlour.play_until(table, lambda game: game.round(1).revealed)
    for name in ("Ada", "Ben"):
        await parlour.act(name, table, pauses.vote_for_async)
    ada = await parlour.open_page("Ada", table)

    await parlour.play_until(table, lambda game: len(game.rounds) > 1)
    await ada.catch_up()

    assert "result" in [beat.get("kind") for beat in ada.beats]
    assert len(ada.select(".small-table")) == 3
