"""Leaderboards, statistics and seasons."""
