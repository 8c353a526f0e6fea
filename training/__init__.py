"""Makes the weights of `hard` and the tuning of `medium`. The bot itself needs nothing from here."""

from inspect import isfunction

from numba.extending import register_jitable

from game.computer import features, odds, position

# The bot's own functions, so that training has no copy of them to keep in step.
for _function in {
    each for module in (features, odds, position) for each in vars(module).values() if isfunction(each)
}:
    register_jitable(_function)
