"""The screens for dealing with a member. Start with `member.py`."""
