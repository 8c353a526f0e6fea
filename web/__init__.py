"""The card table in the browser: a second front end, beside the chat in `cogs`.

A page is drawn on the server, from the same views and with the same words as a message.
It is made of regions, and a WebSocket replaces those that change. The script in
`static` only applies these updates, animates between them, and sends taps back.

Start with `server.py`, which lists the features, and `core/pages.py`, which says what a
page has to do. `table` is the card table, `replay` steps through a finished game,
`home` lists a person's games, and `signin` lets a browser in.
"""
