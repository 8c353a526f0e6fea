"""The rules once more, on numpy arrays, for thousands of rounds at a time.

Training and the coach need millions of moves, which the engine cannot give. Of the powers only Harry's is
used anew, and the Plank takes the first Pirate. A test holds the rest to the engine, move by move.
"""
