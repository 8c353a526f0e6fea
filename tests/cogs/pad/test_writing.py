"""A pad is set up and written in, despite slips, strangers and two people at once."""

import json

import pytest

from club.pad.typed import Misread, read_numbers
from club.refusals import Refused
from cogs.ui.forms import id_without_opening
from tests.support.pad import Pad


@pytest.mark.parametrize(
    "typed",
    [
        "2 0 1",
        "2,0,1",
        " 2, 0, 1, ",
        "2/0/1",
        "2\n0\r\n\n1",
        "2;0;1",
        "2-0-1",
        "2 - 0 - 1",
        "2.0.1.",
        "201",
        "２　０、１",
        "02 0 1",
    ],
)
def test_numbers_are_read_as_people_type_them(typed):
    assert read_numbers(typed, 3, 3) == [2, 0, 1]


def test_ten_is_one_and_none_where_it_can_be_no_bid():
    assert read_numbers("10", 9, 2) == [1, 0]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2 -1", Misread.NOT_A_NUMBER),
        ("Ada 2", Misread.NOT_A_NUMBER),
        ("½ 1", Misread.NOT_A_NUMBER),
        ("", Misread.TOO_FEW),
        ("10", Misread.TOO_FEW),
        ("1 1 1", Misread.TOO_MANY),
    ],
)
def test_what_is_unclear_is_not_guessed(typed, why):
    with pytest.raises(Refused) as refusal:
        read_numbers(typed, 10, 2)

    assert refusal.value.reason is why


async def test_players_their_order_and_the_rules_are_set_before_the_start(server):
    crew = ada, ben = server.crew(2)
    pad = await Pad.new(server, crew[:1], start=False)

    refusal = await ada.tap(pad.board, "start_pad")
    assert "needs two players" in refusal.text

    refusal = await ben.tap(pad.board, "pad_players")
    assert "and its players can write" in refusal.text
    members = [ben.actor, ada.actor]
    form = await ada.tap(pad.board, "pad_players")
    answer = await ada.submit(form, members=members, guests="a,b;c/d\ne,,f,ada,h")
    assert "I left out h." in answer.text
    assert "`1` **Ada**\n`2` **Ben**" in pad.board.text
    assert "`9` **ada (2)** · guest" in pad.board.text

    refusal = await ada.tap(pad.board, "start_pad")
    assert "Expansion Pack 9" in refusal.text

    form = await ada.tap(pad.board, "pad_players")
    await ada.submit(form, members=members, guests="c")
    page = (await ada.tap(pad.board, "pad_order")).message
    await ada.tap(page, f"pad_order:{pad.id}:2:2")
    await ada.tap(page, f"pad_order:{pad.id}:2:21")
    rules_page = await pad.set_rules()
    form = await ada.tap(rules_page, "house_points")
    await ada.submit(form, trick="25")
    await ben.tap(pad.board, "start_pad")
    assert "**Ada** deals · **c** leads" in pad.board.text

    await pad.play("1 0 0", "1 0 0")
    assert pad.totals == (25, 10, 10)

    next_pad = await Pad.new(server, crew, start=False)
    assert "trick +25" in next_pad.board.text


@pytest.mark.parametrize(
    ("verb", "typed", "cause"),
    [
        (
            "pad_bids",
            "1 2 0",
            "**Ben** cannot bid more than the cards dealt, which is 1",
        ),
        ("pad_bids", "1: x 0", 'cannot read "x"'),
        ("pad_tricks", "1 0", "Too few numbers: I need 3"),
        ("pad_tricks", "1 1 0", "add up to 2, but this round has only 1"),
        ("pad_tricks", "0/0/0", "add up to 0, but this round has 1"),
    ],
)
async def test_a_slip_is_named_and_what_was_typed_is_kept(server, verb, typed, cause):
    pad = await Pad.new(server, server.crew(3))
    if verb == "pad_tricks":
        await pad.enter("pad_bids", "1 0 0")
    before = pad.stored

    refused = await pad.enter(verb, typed)
    assert cause in refused.text
    assert refused.message.private
    assert pad.stored == before

    await server.restart()
    form = await pad.keeper.tap(refused.message, verb)
    assert f'"value": "{typed}"' in json.dumps(form.form)

    await pad.keeper.submit(form, numbers="1 0 0")
    assert pad.stored != before


async def test_cannonballs_are_ticked_with_the_tricks_and_outlast_a_slip(server):
    pad = await Pad.new(
        server, server.crew(2), box=["rascal", "cannonball", "kraken"], sizes="2, 2"
    )
    await pad.enter("pad_bids", "1 1")

    refused = await pad.enter("pad_tricks", "3 0", cannonballs=["0"])
    await pad.enter("pad_tricks", "1 0", refused.message)

    assert pad.totals == (30, 10)
    assert "1 trick destroyed" in pad.board.text


async def test_an_impossible_bonus_is_refused_and_one_can_be_taken_back(server):
    pad = await Pad.new(server, server.crew(3), sizes="2, 2")
    await pad.play("1 1 0", "1 1 0")

    page = await pad.add("fourteen 1", 2)
    assert "**Cleo** cannot have that bonus" in page.text

    await pad.add("skull_king 1", 0, page=page)
    refusal = await pad.add("pirates 1", 1, page=page)
    assert "cannot both" in refusal.text
    assert pad.totals == (60, 20, 20)

    first_round = await pad.round(1)
    refusal = await pad.enter("pad_tricks", "0 2 0", first_round)
    assert "**Ada** cannot have that bonus" in refusal.text

    rules_page = await pad.set_rules(house=["no_mermaids"])
    assert "Round 1 has bids, tricks or bonuses" in rules_page.text

    await pad.keeper.choose(page, "pad_undo", *page.options("pad_undo"))
    assert pad.totals == (20, 20, 20)


async def test_a_secret_bid_shows_nowhere_and_stands(server):
    crew = ada, ben = server.crew(2)
    pad = await Pad.new(server, crew, "Jo", sizes="9")

    async def form_of(verb):
        form = (await ada.tap(pad.board, verb)).form
        return form | {"custom_id": id_without_opening(form["custom_id"])}

    async def seen_by_ada():
        """Return all that Ada can see of the pad, as JSON."""
        board = pad.board.stored.components
        menu = (await pad.more()).stored.components
        all_bids_form = await form_of("pad_bids")
        own_bid_form = await form_of("pad_bid")
        return json.dumps([board, menu, all_bids_form, own_bid_form])

    early = await ada.tap(pad.board, "pad_bids")
    await pad.bid(ben, 3)
    seen_before = await seen_by_ada()
    await pad.bid(ben, 7)
    seen_after = await seen_by_ada()
    assert seen_after == seen_before

    refusal = await ada.forge(pad.board, f"pad_round:{pad.id}:1")
    assert "bids come first" in refusal.text

    late = await ben.tap(pad.board, "pad_bid")
    answer = await ada.submit(early, numbers="1 2 3")
    assert "**Ben**: the bid from their own phone" in answer.text

    refusal = await ben.submit(late, bid=["0"])
    assert "have been revealed" in refusal.text
    assert pad.stored.sheet.entry(1).bids == (1, 7, 3)


async def test_only_its_people_can_write(server):
    *crew, cleo = server.crew(3)
    pad = await Pad.new(server, crew)
    await pad.play("1 0", "1 0")
    before = pad.stored

    for tap_id in (
        "pad_bids:{}:2",
        "pad_bids_in:{}:0:2:01:0",
        "pad_tricks_in:{}:0:1:0",
        "pad_undo:{}:0:1",
        "pad_who:{}:0:1:0:fourteen:1:0",
        "pad_quick:{}:0:1:0:fourteen:1:0",
        "finish_pad:{}:1",
        "pad_out:{}:0",
        "pad_players:{}",
        "pad_again:{}",
        "house_edition:pad:{}",
    ):
        refusal = await cleo.forge(pad.board, tap_id.format(pad.id), ["classic"])
        assert "and its players can write" in refusal.text
    for tap_id in ("pad_bid:{}:2", "leave_pad:{}:1"):
        refusal = await cleo.forge(pad.board, tap_id.format(pad.id))
        assert "not one of this pad's players" in refusal.text

    first_round = await pad.round(1, cleo)
    verbs = {tap_id.split(":")[0] for tap_id in first_round.ids()}
    assert verbs == {"pad_round", "pad_done"}
    assert pad.stored == before


async def test_two_at_once_lose_nothing(server):
    crew = ada, ben = server.crew(2)
    pad = await Pad.new(server, crew, sizes="3, 3")
    await pad.enter("pad_bids", "2 1")
    forms = [await person.tap(pad.board, "pad_tricks") for person in (ada, ben, ben)]
    await ada.submit(forms[0], numbers="2 1")
    agreement = await ben.submit(forms[1], numbers="2,1")
    assert "⚠️" not in agreement.text

    clash = await ben.submit(forms[2], numbers="1 2")
    assert "entered this differently" in clash.text
    assert pad.totals == (40, 20)

    first_round = await pad.round(1)
    seen = first_round.ids("pad_what")[0].split(":")[-1]

    def tap(person, deed, seat):
        return person, pad.board, f"pad_who:{pad.id}:0:1:{seen}:{deed}:1:{seat}"

    answers = await server.at_once(
        tap(ada, "fourteen", 0), tap(ben, "fourteen", 0), tap(ben, "pirates", 1)
    )
    assert sum("just been added" in answer.text for answer in answers) == 1
    assert pad.totals == (50, 50)

    form = await ben.tap(clash.message, "pad_tricks")
    await ben.submit(form)
    assert pad.totals == (-10, -10)
    assert "corrected by Ben" in pad.board.text


async def test_one_keeper_cannot_open_pads_without_end(server):
    (ada,) = server.crew(1)

    for _ in range(10):
        await server.wait(10)
        home = (await ada.command("pad")).message
        form = await ada.tap(home, "new_pad")
        await ada.submit(form, guests="a, b")
    home = (await ada.command("pad")).message
    refusal = await ada.tap(home, "new_pad")

    assert "keep 10 pads open" in refusal.text
    assert len(home.ids("repost_pad")) == 10


async def test_an_open_form_does_not_bring_back_somebody_who_took_themselves_off(
    server,
):
    crew = ada, ben = server.crew(2)
    pad = await Pad.new(server, crew, "Jo")
    menu = await pad.more()
    form = await ada.tap(menu, "pad_players")

    await ben.forge(pad.board, f"leave_pad:{pad.id}:1")
    refusal = await ada.submit(form, members=[ada.actor, ben.actor])
    assert "have just changed" in refusal.text
    assert "Ben" not in pad.board.text
    assert pad.board.ids("start_pad")


async def test_new_rules_neither_drop_a_scored_round_nor_give_a_secret_bid_away(server):
    crew = _ada, ben = server.crew(2)
    pad = await Pad.new(server, crew, sizes="1, 1, 9")
    for _ in range(2):
        await pad.play("1 0", "10")
    await pad.bid(ben, 7)

    rules_page = await pad.set_rules("1")
    assert "Round 2 has been scored" in rules_page.text

    rules_page = await pad.set_rules("1, 1, 6")
    assert "⚠️" not in rules_page.text
    assert "0 of 2 have bid" in pad.board.text


async def test_the_last_rounds_bonuses_are_still_at_hand_when_the_next_bids_are_in(
    server,
):
    pad = await Pad.new(server, server.crew(2))
    await pad.play("1 0", "1 0")

    await pad.enter("pad_bids", "1 1")
    labels = [button["label"] for button in pad.board.controls("pad_round")]
    assert labels == ["Round 1 bonuses", "Round 2 bonuses"]

    first_round = (await pad.keeper.tap(pad.board, "pad_round")).message
    await pad.add("fourteen 1", 0, page=first_round)
    assert pad.totals == (30, 10)


def labelled(message, verb, label):
    """Return the id of the button with that verb whose label starts with that text."""
    controls = message.controls(verb)
    (found,) = [button for button in controls if button["label"].startswith(label)]
    return found["custom_id"]


@pytest.mark.parametrize(
    ("label", "points"),
    [
        ("Coloured 14", 10),
        ("Black 14", 20),
        ("1 Pirate", 30),
        ("2 Pirates", 60),
        ("Mermaid", 20),
        ("Skull King", 40),
    ],
)
async def test_a_common_bonus_takes_three_taps_and_leaves_nothing_to_close(
    server, label, points
):
    crew = _ada, ben, _cleo = server.crew(3)
    pad = await Pad.new(server, crew)
    await pad.play("0 1 0", "0 1 0")

    page = (await ben.tap(pad.board, "pad_round")).message
    await ben.tap(page, labelled(page, "pad_quick", f"{label} +{points}"))
    await ben.tap(page, labelled(page, "pad_quick", "Ben"))

    assert pad.totals == (10, 20 + points, 10)
    assert page.id not in server.env.backend.messages[page.channel_id]


async def test_a_common_bonus_fits_the_rules_and_is_checked_like_any_other(server):
    crew = ada, _ben = server.crew(2)
    pad = await Pad.new(server, crew, house=["no_mermaids"])
    await pad.play("1 0", "1 0")
    page = await pad.round(1)
    labels = [button["label"] for button in page.controls("pad_quick")]
    assert labels == ["Coloured 14 +10", "Black 14 +20", "1 Pirate +30"]

    await ada.tap(page, "pad_quick")
    adas_id = labelled(page, "pad_quick", "Ada")
    await ada.tap(page, labelled(page, "pad_quick", "Ben"))
    assert "**Ben** cannot have that bonus" in page.text

    await ada.forge(pad.board, adas_id)
    repeated = await ada.forge(pad.board, adas_id)
    assert "just been added" in repeated.text
    assert pad.totals == (30, 10)
