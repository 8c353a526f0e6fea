"""Taking an interaction to its handler, and answering it. No feature is named here.

A "tap" is any one interaction: a button, a menu, a form or a slash command. Start with
`tap`, which is what a handler is given, and `answer`, which has the ways to reply.
`routes` ties the ids of buttons to their handlers, `commands` does that for slash
commands, and `router` runs every handler and explains its refusals. `services` has what
the features share. The other modules are steps that several features take.
"""
