"""The screens of a score pad.

`board` is its public message, and the place to start. `menus`, `rounds`, `guests` and
`lists` are private screens, and `forms` has the forms. They share the texts in
`scores`, `corrections`, `words` and `refusals`.
"""
