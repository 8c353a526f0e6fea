"""What every page shares.

`site` holds the services, and `guards` checks each request. `pages` says what a page
has to do, `showing` serves one, and `sockets` keeps it up to date. `templates`,
`markup` and `assets` make its HTML and the files that go with it.
"""
