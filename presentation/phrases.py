"""Short phrases about bids and progress, which tables, pages and score pads share."""

from presentation.i18n import _


def round_of(number: int, total: int) -> str:
    return _("Round {number} of {total}", number=number, total=total)


def trick_of(number: int, total: int) -> str:
    return _("Trick {number} of {total}", number=number, total=total)


def a_bid_of(bid: int) -> str:
    return _("a bid of {bid}", bid=bid)


def bid_and_won(bid: int | str, won: int | str) -> str:
    return _("bid {bid}, won {won}", bid=bid, won=won)


def bids_made(made_count: int, bid_count: int) -> str:
    return _("made {made} of {bids}", made=made_count, bids=bid_count)


def how_many_have_bid(count: int, seat_count: int) -> str:
    return _("{count} of {all} have bid", count=count, all=seat_count)


def still_to_bid(names: str) -> str:
    return _("Still to bid: {names}", names=names)


def no_cards_left() -> str:
    return _("Your cards are all played.")
