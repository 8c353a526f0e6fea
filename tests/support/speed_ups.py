"""Changes that make simcord faster, and leave what it does the same.

Importing this module applies them. Most of a test's time would otherwise go into
simcord's wait for the bot to go quiet, which follows every tap.
"""

import pickle
from types import SimpleNamespace

import simcord
from simcord import env, gateway
from simcord.http import router


def _copy_quickly(payload):
    return pickle.loads(pickle.dumps(payload))


def _is_parked_unless_a_thread_is_busy(state, task, deadline):
    """Skip the costly look at each task while the bot is plainly still at work."""
    if state.work.executors:
        return False
    return _is_parked(state, task, deadline)


def _leave_real_timers_alone(_state, _tasks):
    """Skip the search for real timers to cancel, which compares every task with each.

    simcord makes the same check once more if such a timer ever goes off.
    """


# simcord would look only every 50 ms, which would make one game take a minute.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001

_is_parked = env._is_parked
env._is_parked = _is_parked_unless_a_thread_is_busy
env._virtualize_recognized_waits = _leave_real_timers_alone

# simcord copies a message four times for each edit, and every card edits every hand.
simcord.components.deepcopy = _copy_quickly
# It also copies each request and each event.
router.copy = SimpleNamespace(deepcopy=_copy_quickly)
gateway.copy = SimpleNamespace(deepcopy=_copy_quickly)
