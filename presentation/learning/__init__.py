"""The words that teach: the rulebook, and the hints and remarks of the coach."""
