"""Makes the weights of `hard` and the tuning of `medium`. The bot itself needs nothing from here."""

import os

# One thread for each of the two halves of training, which also makes a run repeatable.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
