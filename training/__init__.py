"""Trains the computer players: the weights of `hard`, and the constants of `medium`.

The bot itself needs nothing from here.

`python -m training` trains the neural network of `hard` by PPO (proximal policy
optimisation). Start reading at `run.py`, which has the loop. `sparring.py` draws the
rules and the rivals of each game, `selfplay.py` plays a round at every table, and
`learner.py` learns from those decisions. The network in training is called the learner.

`python -m training.tune` fits the constants of `medium`, and needs no torch.
"""

import os

# Playing and learning each get one thread, which also makes a run repeatable.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
