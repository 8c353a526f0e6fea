"""The rules of Skull King, as immutable values. No I/O, clock or global randomness."""
