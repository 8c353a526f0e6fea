"""The Discord front end: all of the code that knows about Discord.

Start with `client`, which builds the bot and lists its features. Every feature is a
package with a `setup` function, routes (the ids of its buttons), handlers and screens.
The features share three packages:

- `core` takes each interaction to its handler, and has the ways to answer it.
- `delivery` keeps the messages in Discord up to date with what is stored.
- `ui` has the parts that screens are built from.

Nothing here holds SQL or touches the database. That is left to `club`.
"""
