"""What a lobby shows."""
