"""Takes screenshots of the browser's table, on two phones and a desktop.

Usage: .venv/bin/python -m scripts.page_shots FOLDER [SCENE…] [--widths 360 …]

`scenes.py` sets each situation up, and `studio.py` takes the pictures. The scene
"motion" takes a frame from the middle of each animation.
"""
