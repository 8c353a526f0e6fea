"""The programs that measure the figures in `docs/benchmarks.md`.

Run one as `python -m benchmarks.NAME`. Its docstring gives its method and its flags.

These call the code directly, and start no bot: `engine` (short, and a good first read),
`computers`, `coach`, `pace`, `ratings` and `pictures`. `calls` plays through the bot on
simcord.

These start the real process against the stand-in for Discord that is in
`tests/support/loopback`: `load`, `pages`, `soak`, `faults`, `reviews`, `events`,
`league` and `downloads`. Start with `soak`, which is the simplest. They share the
following modules, which are not benchmarks themselves:

- `process.py` starts a bot, and reads its use of CPU and memory.
- `scene.py` sets up the stand-in, with the games that `seeding.py` puts in a database.
- `crowd.py` and `bursts.py` tap as the players do.
- `browsers.py` plays at the card table in the browser, without a browser.
- `traffic.py` counts the bot's calls, and sums up timings.
- `bare_bot.py` and `slow_disk.py` are other bots for `load` to start.

`for_points.py` and `rule_of_thumb.py` are computer players for `skullking arena`.
"""
