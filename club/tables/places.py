"""Where a table is played."""

from club.tables.change import Change


def play_in_thread(change: Change, thread_id: int | None) -> None:
    """None is the table's own channel."""
    change.table.thread_id, change.table.in_thread = thread_id, thread_id is not None


def move_to(change: Change, channel_id: int) -> None:
    change.table.channel_id = channel_id
    play_in_thread(change, None)
