"""Playing: the hand, the public table, and what else people do there."""
