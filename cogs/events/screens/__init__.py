"""The screens of events.

Everyone sees `board`, which is the place to start, the notices in `notices`, and the
podium in `standings`. `personal` has an entrant's private screens. An organiser's are
in `panel`, `forms` and `questions`, and a manager's in `managing`. They share the texts
in `words`, `own_status`, `ties` and `refusals`.

An event that repeats adds `series` for everyone, `repeating` for its organiser, and the
texts in `series_words`.
"""
