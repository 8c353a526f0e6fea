"""Takes screenshots of the real bot, on a simulated Discord.

Run it as `python -m scripts.screenshots FOLDER [SCENE ...]`.

- `__main__.py` reads the command line, and starts a bot for each scene. Start there.
- `scenes/` has the scenes, which play through the bot and say when to take a picture.
- `camera.py` photographs one message or form.
- `playing.py` has ways of playing that several scenes share.
"""
