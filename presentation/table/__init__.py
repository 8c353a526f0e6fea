"""What a table says to its players and onlookers. Each text is drawn from a view."""
