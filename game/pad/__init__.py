"""Scoring a game that is played with real cards, from what its players tell of each round."""
