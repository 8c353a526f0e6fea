"""Finished games: the list, replays and records."""
