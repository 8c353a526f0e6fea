"""The screens of the panel.

`panel.py` has the panel itself, `help.py` what the help adds below it, and
`managing.py` the managers' list of posted panels.
"""
