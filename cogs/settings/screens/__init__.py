"""The screens for a player's settings, and for choosing a time zone."""
