"""Showing, exporting and deleting what is stored about a player."""
