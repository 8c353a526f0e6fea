"""A table from its lobby to its result: seats, clocks, orders and views. It names no feature."""
