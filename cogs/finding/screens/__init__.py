"""What someone who is looking for a game sees."""
