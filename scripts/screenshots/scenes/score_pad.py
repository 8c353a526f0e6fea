"""The scene of the score pad, which works with any `--language`."""

from club.clocks.units import DAY
from scripts.screenshots.camera import Camera
from tests.support.pad import Pad
from tests.support.server import Member, Server

ADAS_SEAT, BENS_SEAT, CLEOS_SEAT, GUESTS_SEAT = range(4)


async def pad(server: Server, camera: Camera) -> None:
    """Show an evening with real cards. Ada keeps the score of five rounds."""
    crew = server.crew(3)
    ada, ben, _cleo = crew
    score_pad = await _show_setup(server, camera, crew)

    await score_pad.play(bids="1 0 0 0 1", tricks="1 0 0 0 0")
    await score_pad.play(bids="0 1 1 0 0", tricks="0 1 0 1 0")
    await _show_third_round(camera, score_pad, ben)

    # Ada corrects the second round.
    second_round = await score_pad.round(2)
    await score_pad.enter("pad_tricks", "0 1 1 0 0", second_round)
    await camera.shoot("pad-scored", ben, score_pad.board)
    more = await ben.tap(score_pad.board, "pad")
    await camera.shoot("pad-more", ben, more)

    # Ben drops out after the fourth round.
    await score_pad.play(bids="1 1 0 2 0", tricks="1 0 0 2 0")
    bens_menu = await score_pad.more(ben)
    await ben.choose(bens_menu, "pad_out", str(BENS_SEAT))
    await score_pad.play(bids="2 1 1 1", tricks="3 1 0 1")
    await camera.shoot("pad-all-in", ada, score_pad.board)
    await ada.tap(score_pad.board, "finish_pad")
    await camera.shoot("pad-final", ben, score_pad.board)

    spreadsheets = await ben.tap(score_pad.board, "pad_csv")
    await camera.shoot("pad-spreadsheets", ben, spreadsheets)
    await _show_second_evening(server, camera, crew)
    await _show_past_pads(camera, ben)

    ruling = await ben.command("judge", cards="Ada: green 7, Ben: pirate")
    await camera.shoot("ruling", ben, ruling)
    shared_ruling = await ben.tap(ruling.message, "share_ruling")
    await camera.shoot("ruling-shared", ada, shared_ruling)


async def _show_setup(server: Server, camera: Camera, crew: list[Member]) -> Pad:
    """Show how a pad for the crew and two guests is set up, and return it started."""
    ada, ben = crew[:2]
    home = await ada.command("pad")
    await camera.shoot("pad-home", ada, home)
    players_form = await ada.tap(home.message, "new_pad")
    await camera.shoot("pad-who", ada, players_form)

    score_pad = await Pad.new(server, crew, guests="Grandma Jo, さくら 🌸", start=False)
    await score_pad.set_rules(box=["kraken", "loot", "powers"], sizes="1-5")
    await camera.shoot("pad-setup", ben, score_pad.board)
    seat_order = await ada.tap(score_pad.board, "pad_order")
    await camera.shoot("pad-order", ada, seat_order)

    await ada.tap(score_pad.board, "start_pad")
    return score_pad


async def _show_third_round(camera: Camera, score_pad: Pad, bidder: Member) -> None:
    """Show each step of a round in which one person bids on their own phone."""
    keeper = score_pad.keeper
    await score_pad.bid(bidder, 2)
    await camera.shoot("pad-bidding", keeper, score_pad.board)
    own_bid_form = await bidder.tap(score_pad.board, "pad_bid")
    await camera.shoot("pad-own-bid", bidder, own_bid_form)
    bids_form = await keeper.tap(score_pad.board, "pad_bids")
    await camera.shoot("pad-bids", keeper, bids_form)
    await score_pad.enter("pad_bids", "1 0 0 1")  # These are the four other bids.
    await camera.shoot("pad-revealed", bidder, score_pad.board)

    # The keeper first enters four tricks, which is one too many.
    tricks_form = await keeper.tap(score_pad.board, "pad_tricks")
    await camera.shoot("pad-tricks", keeper, tricks_form)
    refusal = await score_pad.enter("pad_tricks", "1 2 0 0 1")
    await camera.shoot("pad-refused", keeper, refusal)
    await score_pad.enter("pad_tricks", "1 2 0 0 0")

    await score_pad.add("pirates 2", BENS_SEAT)
    # Cleo played Loot in a trick that Ada took.
    round_page = await score_pad.add("loot 1", CLEOS_SEAT, ADAS_SEAT)
    await camera.shoot("pad-round", keeper, round_page)
    question = await keeper.tap(round_page, "pad_quick")
    await camera.shoot("pad-who-did", keeper, question)


async def _show_second_evening(
    server: Server, camera: Camera, crew: list[Member]
) -> None:
    """Show a pad with a misspelt guest and a change of rules, which is given up."""
    ada, ben = crew[:2]
    await server.wait(DAY)
    score_pad = await Pad.new(server, crew, guests="Granny Jo")
    await score_pad.play(bids="1 0 0 0", tricks="1 0 0 0")

    guest_page = await score_pad.guest(GUESTS_SEAT)
    await camera.shoot("pad-guest", ada, guest_page)
    name_form = await ada.tap(guest_page, "rename_guest")
    await camera.shoot("pad-guest-name", ada, name_form)
    await ada.choose(guest_page, "join_guests", guest_page.options("join_guests")[0])
    await camera.shoot("pad-guest-join", ada, guest_page)
    await ada.tap(guest_page, "join_guests")
    await camera.shoot("pad-guest-joined", ada, guest_page)

    points_form = await ada.tap(await score_pad.set_rules(), "house_points")
    await ada.submit(points_form, trick="30")
    await camera.shoot("pad-rules-changed", ben, score_pad.board)
    await ada.tap(await score_pad.more(), "finish_pad")
    await camera.shoot("pad-abandoned", ben, score_pad.board)


async def _show_past_pads(camera: Camera, person: Member) -> None:
    home = await person.command("pad")
    history = await person.tap(home.message, "past_pads")
    await camera.shoot("pad-history", person, history)

    home = await person.command("pad")
    statistics = await person.tap(home.message, "pad_stats")
    await camera.shoot("pad-statistics", person, statistics)
