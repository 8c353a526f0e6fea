"""What is stored about a player: reading it out, and erasing it."""
