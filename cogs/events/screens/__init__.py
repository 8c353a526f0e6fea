"""What entrants and organisers see."""
