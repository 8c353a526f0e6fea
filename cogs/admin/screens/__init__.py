"""The screens of `/skullking-admin`, for those who manage a server.

Start with `settings`, which has the page of a server's settings. `tables` has the list
of its open tables. `check` has the report on a channel, and the test messages that the
check posts there.

These functions only build screens. `cogs.admin.handlers` and `cogs.admin.check` load
the data and send them.
"""
