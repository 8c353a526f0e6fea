"""What every page shares.

`site` holds the services, and `guards` checks each request. `pages` says what a page
has to do, `showing` serves one, and `sockets` keeps it up to date. `open_sockets`
knows which are open. `templates`, `markup` and `assets` make the HTML and its files.
"""
